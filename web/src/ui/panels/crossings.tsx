// Crossings, listed under the kinds of edge: which kind lies on the steps from some terrains to others.
import { type Signal, useComputed, useSignal } from "@preact/signals";
import type { Crossing } from "tilereach";
import { own } from "../../model/support/records.ts";
import { withCrossings } from "../../model/terrain/crossings.ts";
import { edgeKindLabel, terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Hint, Labelled, Row, Select } from "../parts/controls.tsx";
import { Icon } from "../parts/icons.tsx";
import { EdgeSwatch, Swatch } from "../parts/swatch.tsx";
import { bringIntoView } from "../rendering.ts";
import { EdgeEffects } from "./edge-details.tsx";

const ends = ["from", "to"] as const;
const mostNamed = 3;
const terrainsAPage = 30;

/** The index of the crossing whose details are open. */
export type OpenCrossing = Signal<number | null>;

interface CrossingProps {
  crossings: readonly Crossing[];
  index: number;
  open: OpenCrossing;
}

function TerrainTicks({ crossing, set }: { crossing: Crossing; set: (change: Partial<Crossing>) => void }) {
  const terrains = usePage().store.listedTerrains.value;
  const count = useSignal(terrainsAPage);
  const say = words().crossings;
  function tick(end: (typeof ends)[number], key: string, isOn: boolean): void {
    const others = crossing[end].filter((other) => other !== key);
    set({ [end]: isOn ? [...others, key] : others });
  }
  return (
    <>
      <table class="ticks">
        <thead>
          <tr>
            <td />
            {ends.map((end) => (
              <th key={end} scope="col">
                {say.ends[end]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {terrains.slice(0, count.value).map((terrain) => (
            <tr key={terrain.key}>
              <th scope="row">
                <Row>
                  <Swatch terrain={terrain} />
                  {terrainLabel(terrain)}
                </Row>
              </th>
              {ends.map((end) => (
                <td key={end}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={say[end](terrainLabel(terrain))}
                      checked={crossing[end].includes(terrain.key)}
                      onChange={(event) => tick(end, terrain.key, event.currentTarget.checked)}
                    />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {count.value < terrains.length && (
        <Button class="link" onClick={() => (count.value += terrainsAPage)}>
          {words().terrain.more(terrains.length - count.value)}
        </Button>
      )}
    </>
  );
}

function CrossingDetails({ crossings, index, open }: CrossingProps) {
  const { store, messages } = usePage();
  const crossing = crossings[index] as Crossing;
  const kinds = useComputed(() => store.committed.value.edgeKinds).value ?? {};
  const commit = (next: readonly Crossing[]) =>
    messages.attempt(() => store.commit(withCrossings(store.scene.value, next)));
  const set = (change: Partial<Crossing>) => commit(crossings.with(index, { ...crossing, ...change }));
  function moveUp(): void {
    commit(crossings.toSpliced(index, 1).toSpliced(index - 1, 0, crossing));
    open.value = index - 1;
  }
  function remove(): void {
    open.value = null;
    commit(crossings.toSpliced(index, 1));
  }
  const say = words().crossings;
  return (
    <div class="stack boxed" ref={bringIntoView}>
      <TerrainTicks crossing={crossing} set={set} />
      <Labelled label={say.kind}>
        <Select
          options={Object.entries(kinds).map(([key, kind]) => ({ value: key, label: edgeKindLabel(key, kind) }))}
          value={crossing.kind}
          onChange={(kind) => set({ kind })}
        />
      </Labelled>
      <EdgeEffects name={crossing.kind} kind={own(kinds, crossing.kind) ?? {}} />
      <Hint>{crossings.length > 1 ? say.order : say.oneWay}</Hint>
      <Row>
        {index > 0 && (
          <Button class="link" onClick={moveUp}>
            {say.moveUp}
          </Button>
        )}
        <Button class="link" onClick={remove}>
          {say.remove}
        </Button>
      </Row>
    </div>
  );
}

function CrossingRow({ crossings, index, open }: CrossingProps) {
  const { store, tools } = usePage();
  const { kind: name, from, to } = crossings[index] as Crossing;
  const kind = own(store.committed.value.edgeKinds, name) ?? {};
  const isOpen = open.value === index && tools.taken.value?.edgeKind === undefined;
  const say = words().crossings;
  const named = (keys: readonly string[]) =>
    say.terrains(
      keys.length,
      keys.slice(0, mostNamed).map((key) => terrainLabel(store.terrainsByKey.value.get(key) ?? { key })),
    );
  function toggle(): void {
    // A kind of edge in hand shows the same fields.
    if (tools.taken.value?.edgeKind !== undefined) tools.take(null);
    open.value = isOpen ? null : index;
  }
  return (
    <>
      <Button class="crossing" aria-expanded={isOpen} onClick={toggle}>
        <EdgeSwatch name={name} kind={kind} />
        <span>{say.summary(edgeKindLabel(name, kind), named(from), named(to))}</span>
        <Icon name={isOpen ? "up" : "down"} />
      </Button>
      {isOpen && <CrossingDetails crossings={crossings} index={index} open={open} />}
    </>
  );
}

export function CrossingRows({ open }: { open: OpenCrossing }) {
  const { committed } = usePage().store;
  const crossings = useComputed(() => committed.value.crossings).value ?? [];
  return (
    <>
      {crossings.map((_, index) => (
        <CrossingRow key={index} crossings={crossings} index={index} open={open} />
      ))}
    </>
  );
}
