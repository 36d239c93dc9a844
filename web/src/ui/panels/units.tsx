// The list of units, and the selected one's settings.
import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { limits, type Scene, type Unit } from "tilereach";
import { geometryOf } from "../../model/geometry/geometry.ts";
import { sizeOf } from "../../model/geometry/tiles.ts";
import { extraBounds, mpBounds, optionalNumber } from "../../model/support/typed-numbers.ts";
import { anchorOnMap, withRoomFor } from "../../model/units/footprint.ts";
import { withoutUnit, withUnit } from "../../model/units/unit-edits.ts";
import { unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, IconButton, Labelled, Row, Select } from "../parts/controls.tsx";
import { NumberField, TextField } from "../parts/fields.tsx";
import { ClassEditor } from "./classes.tsx";

const distanceBounds = { least: 0, most: limits.attackDistance, isWhole: true };
const sizeBounds = { least: 1, most: 8, isWhole: true };
const teamBounds = { least: 0, most: 9999, isWhole: true };

function UnitMenu() {
  const { store, unitCommands } = usePage();
  const units = useComputed(() => store.committed.value.units).value;
  const say = words().units;
  const options = useMemo(
    () =>
      units.map((unit, index) => ({
        value: String(index),
        label: `${say.team} ${unit.team ?? 0} · ${unitLabel(unit, index)}`,
      })),
    [units, say],
  );
  return (
    <Row>
      <Select
        label={say.selected}
        options={options}
        value={String(store.selected.value)}
        onChange={(index) => unitCommands.selectUnit(Number(index))}
      />
      <IconButton
        icon="bin"
        label={words().remove}
        onClick={() => store.commit(withoutUnit(store.scene.value, store.selected.value ?? 0))}
      />
    </Row>
  );
}

/** Each end of the distance pushes the other along, so that the two can be typed in either order. */
function AttackFields({ index, reach }: { index: number; reach: readonly [number, number] }) {
  const reachIn = (scene: Scene) => scene.units[index]?.attack ?? reach;
  const withLeast = (least: number, scene: Scene) =>
    withUnit(scene, index, { attack: [least, Math.max(least, reachIn(scene)[1])] });
  const withMost = (most: number, scene: Scene) =>
    withUnit(scene, index, { attack: [Math.min(most, reachIn(scene)[0]), most] });
  const say = words().units;
  return (
    <div class="labelled">
      <span>{say.attackDistance}</span>
      <NumberField label={say.attackMin} value={reach[0]} bounds={distanceBounds} edit={withLeast} />
      –
      <NumberField label={say.attackMax} value={reach[1]} bounds={distanceBounds} edit={withMost} />
    </div>
  );
}

function PlaceField({ index, unit, axis }: { index: number; unit: Unit; axis: "x" | "y" }) {
  const { width, height } = usePage().store.board.value;
  const moved = (value: number, scene: Scene) => withRoomFor(withUnit(scene, index, { [axis]: value }), index);
  return (
    <NumberField
      label={axis}
      value={unit[axis]}
      bounds={{ least: 0, most: (axis === "x" ? width : height) - 1, isWhole: true }}
      edit={moved}
    />
  );
}

/** A unit that would hang off the map steps back onto it. */
function withSize(scene: Scene, index: number, size: number): Scene {
  const unit = { ...(scene.units[index] as Unit), size: size === 1 ? undefined : size };
  return withRoomFor(
    withUnit(scene, index, { ...unit, ...anchorOnMap(sizeOf(scene), geometryOf(scene.grid), unit, unit) }),
    index,
  );
}

function ClimbFields({ index, unit }: { index: number; unit: Unit }) {
  const say = words().heights;
  return (["climb", "drop", "climbCost"] as const).map((name) => (
    <Labelled key={name} label={say[name]}>
      <TextField
        class="number"
        placeholder={name === "climbCost" ? "0" : "∞"}
        value={String(unit[name] ?? "")}
        edit={(text, scene) => withUnit(scene, index, { [name]: optionalNumber(text, extraBounds) })}
      />
    </Labelled>
  ));
}

function UnitEditor() {
  const { scene, selected, selectedUnit, commit } = usePage().store;
  const unit = selectedUnit.value;
  const index = selected.value;
  if (!unit || index === null) return null;
  const changed = (change: Partial<Unit>, before = scene.value) => withUnit(before, index, change);
  const say = words().units;
  const flag = (name: "indirect" | "skirmisher" | "zoc" | "passEnemies") => (
    <Checkbox
      label={{ ...say, ...words().moreRules }[name]}
      checked={unit[name] ?? name === "zoc"}
      onChange={(isOn) => commit(changed({ [name]: isOn }))}
    />
  );
  return (
    <>
      <Labelled label={say.name}>
        <TextField value={unit.name ?? ""} edit={(name, before) => changed({ name: name || undefined }, before)} />
      </Labelled>
      <Labelled label={say.team}>
        <NumberField value={unit.team ?? 0} bounds={teamBounds} edit={(team, before) => changed({ team }, before)} />
      </Labelled>
      <div class="labelled">
        <span>{say.place}</span>
        <PlaceField index={index} unit={unit} axis="x" />,<PlaceField index={index} unit={unit} axis="y" />
      </div>
      <Labelled label={say.mpLeft}>
        <TextField
          class="number"
          placeholder={String(unit.mp)}
          value={String(unit.mpLeft ?? "")}
          edit={(text, before) => changed({ mpLeft: optionalNumber(text, mpBounds) }, before)}
        />
      </Labelled>
      <Checkbox
        label={say.canAttack}
        checked={unit.attack !== undefined}
        onChange={(can) => commit(changed({ attack: can ? [1, 1] : undefined }))}
      />
      {unit.attack && <AttackFields index={index} reach={unit.attack} />}
      {unit.attack && flag("indirect")}
      {flag("zoc")}
      {flag("skirmisher")}
      {(unit.passEnemies || scene.value.units.some(({ team = 0 }) => team !== (unit.team ?? 0))) && flag("passEnemies")}
      <Labelled label={words().moreRules.size}>
        <NumberField
          value={unit.size ?? 1}
          bounds={sizeBounds}
          edit={(size, before) => withSize(before, index, size)}
        />
      </Labelled>
      {scene.value.heights && <ClimbFields index={index} unit={unit} />}
    </>
  );
}

export function UnitsPanel() {
  const { store, unitCommands, messages } = usePage();
  return (
    <>
      <Row>
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("ally"))}>{words().units.addAlly}</Button>
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("enemy"))}>{words().units.addEnemy}</Button>
      </Row>
      {store.selected.value !== null && (
        <>
          <UnitMenu />
          <UnitEditor />
          <ClassEditor />
        </>
      )}
    </>
  );
}
