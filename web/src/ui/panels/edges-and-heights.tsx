// Edges, crossings and heights, listed under the terrains once the scene has them.
import { useComputed } from "@preact/signals";
import type { EdgeKind } from "tilereach";
import { shore } from "../../model/terrain/crossings.ts";
import { stockEdgeKinds, usualWay, withEdgeKind } from "../../model/terrain/edges.ts";
import { edgeTool } from "../../session/tools/drawing-edges.ts";
import { edgeKindLabel, shownName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Hint, PickButton } from "../parts/controls.tsx";
import { TextField } from "../parts/fields.tsx";
import { EdgeSwatch, HeightSwatch } from "../parts/swatch.tsx";
import { bringIntoView } from "../rendering.ts";
import { CrossingRows, type OpenCrossing } from "./crossings.tsx";
import { EdgeDetails } from "./edge-details.tsx";

const stockKeys = Object.keys(stockEdgeKinds) as (keyof typeof stockEdgeKinds)[];

/** What can be added. `onDone` closes it. */
export function EdgeAndHeightMenu({ openCrossing, onDone }: { openCrossing: OpenCrossing; onDone: () => void }) {
  const { groundCommands, messages } = usePage();
  function add(run: () => void): void {
    messages.attempt(run);
    onDone();
  }
  return (
    <div class="feature-menu boxed" ref={bringIntoView}>
      {stockKeys.map((key) => (
        <Button key={key} class="item" onClick={() => add(() => groundCommands.addEdgeKind(key))}>
          <EdgeSwatch name={key} kind={stockEdgeKinds[key]} />
          <span>
            {shownName(stockEdgeKinds[key].name)}
            <small>{words().edges.stock[key]}</small>
          </span>
        </Button>
      ))}
      <Button class="item" onClick={() => add(() => (openCrossing.value = groundCommands.addCrossing()))}>
        <EdgeSwatch name="shore" kind={shore} />
        <span>
          {words().crossings.title}
          <small>{words().crossings.about}</small>
        </span>
      </Button>
      <Button class="item" onClick={() => add(groundCommands.pickHeights)}>
        <HeightSwatch />
        <span>
          {words().heights.title}
          <small>{words().heights.about}</small>
        </span>
      </Button>
    </div>
  );
}

function effectOf({ cost, extra, stops }: EdgeKind): string {
  const say = words().edges.effects;
  if (cost === null) return say.bars;
  return [cost !== undefined && say.costs(cost), extra && `+${extra}`, stops && say.stops].filter(Boolean).join(", ");
}

function EdgeKindRow({ name, kind }: { name: string; kind: EdgeKind }) {
  const { store, tools } = usePage();
  const isInHand = tools.taken.value?.edgeKind === name;
  const label = edgeKindLabel(name, kind);
  const take = () => tools.take(edgeTool({ store, tools }, name, usualWay(store.scene.value, name)));
  return (
    <>
      <div class="row feature">
        <PickButton label={words().edges.draw(label)} isInHand={isInHand} take={take}>
          <EdgeSwatch name={name} kind={kind} />
        </PickButton>
        <TextField
          class="name"
          label={words().edges.name(name)}
          placeholder={label}
          value={shownName(kind.name ?? "")}
          edit={(text, scene) => withEdgeKind(scene, name, { name: text || undefined })}
        />
        <span class="hint">{effectOf(kind)}</span>
      </div>
      {isInHand && <EdgeDetails name={name} kind={kind} />}
    </>
  );
}

function HeightsRow() {
  const { tools, groundCommands, messages } = usePage();
  const isInHand = tools.taken.value?.name === "height";
  const say = words().heights;
  return (
    <>
      <div class="row feature">
        <PickButton label={say.paint} isInHand={isInHand} take={groundCommands.pickHeights}>
          <HeightSwatch />
        </PickButton>
        <span class="name">{say.title}</span>
        {isInHand && (
          <Button class="link" onClick={() => messages.attempt(groundCommands.removeHeights)}>
            {say.remove}
          </Button>
        )}
      </div>
      {isInHand && <Hint>{say.hint}</Hint>}
    </>
  );
}

export function EdgeAndHeightRows({ openCrossing }: { openCrossing: OpenCrossing }) {
  const { committed } = usePage().store;
  const kinds = useComputed(() => committed.value.edgeKinds).value;
  const hasHeights = useComputed(() => committed.value.heights !== undefined).value;
  return (
    <>
      {Object.entries(kinds ?? {}).map(([name, kind]) => (
        <EdgeKindRow key={name} name={name} kind={kind} />
      ))}
      <CrossingRows open={openCrossing} />
      {hasHeights && <HeightsRow />}
    </>
  );
}
