// What else can be done with the terrain in hand: its colour, barring it, and removing it.
import { useSignal } from "@preact/signals";
import { lookOf } from "../../drawing/terrain-look.ts";
import { own } from "../../model/support/records.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { terrainLabel, UserError, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, ColourField, Form, Row, Select } from "../parts/controls.tsx";

const terrainFlags = ["stops", "passOnly", "opaque"] as const;

function Replacement({ terrain, onCancel }: { terrain: NamedTerrain; onCancel: () => void }) {
  const { store, costs, messages } = usePage();
  const others = store.listedTerrains.value.filter(({ key }) => key !== terrain.key);
  const chosen = useSignal(others[0]?.key ?? "");
  const say = words().terrain;
  return (
    <Form class="stack boxed" onSubmit={() => messages.attempt(() => costs.removeTerrain(terrain.key, chosen.value))}>
      <p>{say.inUse(terrainLabel(terrain), store.counts.value.get(terrain.key) ?? 0)}</p>
      <Select
        label={say.replacement}
        options={others.map((other) => ({ value: other.key, label: terrainLabel(other) }))}
        value={chosen.value}
        onChange={(key) => (chosen.value = key)}
      />
      <Row>
        <button type="submit">{say.replace}</button>
        <Button onClick={onCancel}>{words().cancel}</Button>
      </Row>
    </Form>
  );
}

export function TerrainDetails({ terrain }: { terrain: NamedTerrain }) {
  const { store, costs, messages } = usePage();
  const isReplacing = useSignal(false);
  const { key } = terrain;

  function remove(): void {
    if (store.terrains.value.length === 1) throw new UserError(() => words().terrain.isLast);
    if (store.counts.value.get(key)) isReplacing.value = true;
    else costs.removeTerrain(key);
  }

  if (isReplacing.value) return <Replacement terrain={terrain} onCancel={() => (isReplacing.value = false)} />;
  return (
    <div class="row details">
      <ColourField
        value={lookOf(terrain).colour}
        onInput={(color) => store.commit(withTerrain(store.scene.value, [key], { color }), `colour ${key}`)}
      />
      <Checkbox
        label={words().terrain.impassable}
        checked={terrain.cost === null}
        onChange={(isOn) => messages.attempt(() => costs.setImpassable(key, isOn))}
      />
      {terrainFlags
        .filter((flag) => flag === "opaque" || terrain.cost !== null)
        .map((flag) => (
          <Checkbox
            key={flag}
            label={words().moreRules.terrain[flag]}
            checked={own(store.committed.value.terrain, key)?.[flag] ?? false}
            onChange={(isOn) => store.commit(withTerrain(store.scene.value, [key], { [flag]: isOn || undefined }))}
          />
        ))}
      <Button class="link" onClick={() => messages.attempt(remove)}>
        {words().remove}
      </Button>
    </div>
  );
}
