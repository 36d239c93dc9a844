// The list of units, and the selected one's settings.
import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type FullUnit, limits, type Scene, type Unit } from "tilereach";
import { weaponsOf } from "tilereach/internal";
import { extraBounds, mpBounds } from "../../model/support/typed-numbers.ts";
import { steppedOntoMap, withRoomFor } from "../../model/units/footprint.ts";
import { fullUnitAt } from "../../model/units/traits.ts";
import { withoutUnit, withUnit } from "../../model/units/unit-edits.ts";
import { unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, IconButton, Labelled, Row, Select } from "../parts/controls.tsx";
import { NumberField, OptionalNumberField, TextField } from "../parts/fields.tsx";
import { ClassEditor } from "./classes.tsx";

const distanceBounds = { least: 0, most: limits.attackDistance, isWhole: true };
const sizeBounds = { least: 1, most: 8, isWhole: true };
const teamBounds = { least: 0, most: 9999, isWhole: true };

function UnitMenu({ index }: { index: number }) {
  const { store, unitCommands } = usePage();
  const units = useComputed(() => store.committed.value.units).value;
  const say = words().units;
  const options = useMemo(
    () => units.map((unit, value) => ({ value, label: `${say.team} ${unit.team ?? 0} · ${unitLabel(unit, value)}` })),
    [units, say],
  );
  return (
    <Row>
      <Select label={say.selected} options={options} value={index} onChange={unitCommands.selectUnit} />
      <IconButton
        icon="bin"
        label={words().remove}
        onClick={() => store.commit(withoutUnit(store.scene.value, index))}
      />
    </Row>
  );
}

/** Each end of the distance pushes the other along, so that the two can be typed in either order. */
function AttackFields({ index, reach }: { index: number; reach: readonly [number, number] }) {
  const reachIn = (scene: Scene) => weaponsOf(fullUnitAt(scene, index).attack)[0] ?? reach;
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

function PlaceField({ index, unit, axis }: { index: number; unit: FullUnit; axis: "x" | "y" }) {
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

const withSize = (scene: Scene, index: number, size: number): Scene =>
  withRoomFor(steppedOntoMap(withUnit(scene, index, { size }), index), index);

function ClimbFields({ index, unit }: { index: number; unit: FullUnit }) {
  const say = words().heights;
  return (["climb", "drop", "climbCost"] as const).map((name) => (
    <Labelled key={name} label={say[name]}>
      <OptionalNumberField
        placeholder={name === "climbCost" ? "0" : "∞"}
        value={unit[name]}
        bounds={extraBounds}
        edit={(value, scene) => withUnit(scene, index, { [name]: value })}
      />
    </Labelled>
  ));
}

function UnitEditor({ index, unit }: { index: number; unit: FullUnit }) {
  const { scene, commit } = usePage().store;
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
        <OptionalNumberField
          placeholder={String(unit.mp)}
          value={unit.mpLeft}
          bounds={mpBounds}
          edit={(mpLeft, before) => changed({ mpLeft }, before)}
        />
      </Labelled>
      <Checkbox
        label={say.canAttack}
        checked={unit.attack !== undefined}
        onChange={(can) => commit(changed({ attack: can ? [1, 1] : undefined }))}
      />
      {unit.attack && <AttackFields index={index} reach={weaponsOf(unit.attack)[0] ?? [1, 1]} />}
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
  const [index, unit] = [store.selected.value, store.selectedUnit.value];
  return (
    <>
      <Row>
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("ally"))}>{words().units.addAlly}</Button>
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("enemy"))}>{words().units.addEnemy}</Button>
      </Row>
      {index !== null && unit && (
        <>
          <UnitMenu index={index} />
          <UnitEditor index={index} unit={unit} />
          <ClassEditor />
        </>
      )}
    </>
  );
}
