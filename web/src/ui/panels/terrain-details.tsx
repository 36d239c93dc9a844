// What else can be done with the terrain in hand: its colour, what it does to units and to sight, and removing it.
import { useSignal } from "@preact/signals";
import { limits, type Scene, type TerrainEffect } from "tilereach";
import { lookOf } from "../../drawing/terrain-look.ts";
import { own } from "../../model/support/records.ts";
import { ownCost } from "../../model/terrain/cost-table.ts";
import { ownEffect, withClassEffect } from "../../model/terrain/effects.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { shownName, terrainLabel, UserError, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, ColourField, Form, Labelled, Row, Select } from "../parts/controls.tsx";
import { OptionalNumberField } from "../parts/fields.tsx";

const harmBounds = { least: 0, most: limits.harm, isWhole: true };

interface EffectProps {
  effect: TerrainEffect;
  changed: (change: TerrainEffect, scene: Scene) => Scene;
  /** Puts a class's name before each label. */
  whose?: string;
}

function EffectFields({ effect, changed, whose }: EffectProps) {
  const { scene, commit } = usePage().store;
  const say = words().moreRules.terrain;
  const named = (label: string) => (whose === undefined ? label : words().edges.forClass(whose, label));
  return (
    <>
      {(["stops", "passOnly"] as const).map((flag) => (
        <Checkbox
          key={flag}
          label={named(say[flag])}
          checked={effect[flag] ?? false}
          onChange={(isOn) => commit(changed({ [flag]: isOn || undefined }, scene.value))}
        />
      ))}
      <Labelled label={named(say.harm)}>
        <OptionalNumberField
          placeholder="0"
          value={effect.harm}
          bounds={harmBounds}
          edit={(harm, before) => changed({ harm }, before)}
        />
      </Labelled>
    </>
  );
}

/** For the selected unit's class, if it can enter the terrain. */
function ClassEffect({ terrain: { key, cost } }: { terrain: NamedTerrain }) {
  const { scene, classes, selectedUnit, commit } = usePage().store;
  const name = selectedUnit.value?.class;
  if (name === undefined) return null;
  const effect = ownEffect({ classes: classes.value }, name, key);
  const classCost = ownCost({ classes: classes.value }, name, key);
  if (!effect && (classCost === undefined ? cost : classCost) === null) return null;
  return (
    <div class="stack">
      <Checkbox
        label={words().edges.differs(shownName(name))}
        checked={effect !== undefined}
        onChange={(isOn) => commit(withClassEffect(scene.value, name, key, isOn ? {} : undefined))}
      />
      {effect && (
        <div class="stack inset">
          <EffectFields
            whose={shownName(name)}
            effect={effect}
            changed={(change, before) => withClassEffect(before, name, key, change)}
          />
        </div>
      )}
    </div>
  );
}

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
  const entry = own(store.committed.value.terrain, key);
  const { classes = {} } = store.committed.value;
  const isEntered = terrain.cost !== null || Object.keys(classes).some((name) => ownCost({ classes }, name, key));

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
      {(["opaque", "hides"] as const).map((flag) => (
        <Checkbox
          key={flag}
          label={words().moreRules.terrain[flag]}
          checked={entry?.[flag] ?? false}
          onChange={(isOn) => store.commit(withTerrain(store.scene.value, [key], { [flag]: isOn || undefined }))}
        />
      ))}
      {isEntered && (
        <EffectFields effect={entry ?? {}} changed={(change, scene) => withTerrain(scene, [key], change)} />
      )}
      <ClassEffect terrain={terrain} />
      <Button class="link" onClick={() => messages.attempt(remove)}>
        {words().remove}
      </Button>
    </div>
  );
}
