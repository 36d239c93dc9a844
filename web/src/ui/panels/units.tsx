// The list of units, and who and where the selected one is.
import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { FullUnit, Scene, Unit } from "tilereach";
import { castOf } from "../../model/plan/cast.ts";
import { mpBounds } from "../../model/support/typed-numbers.ts";
import { withRoomFor } from "../../model/units/footprint.ts";
import { freeTeam } from "../../model/units/team-edits.ts";
import { allTeams, teamOf } from "../../model/units/teams.ts";
import { fullUnitAt } from "../../model/units/traits.ts";
import { withTurnSoFar, withUnit, withUnitId } from "../../model/units/unit-edits.ts";
import { teamName, unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { passKeysToMap } from "../input/focus.ts";
import { Button, Checkbox, Fold, IconButton, Labelled, Row, Select } from "../parts/controls.tsx";
import { NumberField, OptionalNumberField, TextField } from "../parts/fields.tsx";
import { ClassEditor } from "./classes.tsx";
import { TeamEditor } from "./teams.tsx";

interface Selected {
  index: number;
  unit: FullUnit;
}

function UnitMenu({ index }: { index: number }) {
  const { store, unitCommands, messages } = usePage();
  const units = useComputed(() => castOf(store.committed.value)).value;
  const teams = store.teams.value;
  const say = words().units;
  const labelOf = (unit: Unit, at: number) => `${teamName(teamOf(unit), { teams })} · ${unitLabel(unit, at)}`;
  const options = useMemo(
    () => units.map((unit, value) => ({ value, label: labelOf(unit, value) })),
    [units, teams, say],
  );
  return (
    <Row>
      <Select
        label={say.selected}
        options={
          store.fog.value || store.isPlaying.value
            ? options.filter(({ value }) => store.isKnown(value))
            : options.slice(0, store.units.value.length)
        }
        value={index}
        onChange={unitCommands.selectUnit}
      />
      <IconButton
        icon="bin"
        label={store.isPlaying.value ? words().plan.defeat : words().remove}
        onClick={() => messages.attempt(() => unitCommands.removeUnit(index))}
      />
    </Row>
  );
}

function TeamMenu({ index, unit }: Selected) {
  const { committed, commit } = usePage().store;
  const scene = committed.value;
  const options = allTeams(scene).map((value) => ({ value, label: teamName(value, scene) }));
  return (
    <Select
      label={words().units.team}
      options={[...options, { value: freeTeam(scene), label: words().teams.another }]}
      value={teamOf(unit)}
      onChange={(team) => commit(withUnit(scene, index, { team }))}
    />
  );
}

function PlaceField({ index, unit, axis }: Selected & { axis: "x" | "y" }) {
  const { width, height } = usePage().store.board.value;
  const moved = (value: number, scene: Scene) => withRoomFor(withUnit(scene, index, { [axis]: value }), index);
  return (
    <NumberField
      key={index}
      label={axis}
      value={unit[axis]}
      bounds={{ least: 0, most: (axis === "x" ? width : height) - 1, isWhole: true }}
      edit={moved}
    />
  );
}

function RareFields({ index, unit }: Selected) {
  const { scene, commit } = usePage().store;
  const say = words().units;
  return (
    <>
      <Labelled label={say.mpLeft}>
        <OptionalNumberField
          placeholder={String(unit.mp)}
          value={unit.mpLeft}
          bounds={mpBounds}
          edit={(mpLeft, before) => withTurnSoFar(before, index, { mpLeft })}
        />
      </Labelled>
      <Checkbox
        label={say.moved}
        checked={unit.moved ?? false}
        onChange={(moved) => commit(withTurnSoFar(scene.value, index, { moved }))}
      />
      {(unit.oddDiagonal || Boolean(scene.value.rules?.secondDiagonal)) && (
        <Checkbox
          label={say.oddDiagonal}
          checked={unit.oddDiagonal ?? false}
          onChange={(isOn) => commit(withUnit(scene.value, index, { oddDiagonal: isOn || undefined }))}
        />
      )}
      <Labelled label={say.id}>
        <TextField value={unit.id ?? ""} edit={(id, before) => withUnitId(before, index, id || undefined)} />
      </Labelled>
    </>
  );
}

function UnitFields({ index, unit }: Selected) {
  const say = words().units;
  return (
    <>
      <Labelled label={say.name}>
        <TextField
          value={unit.name ?? ""}
          edit={(name, before) => withUnit(before, index, { name: name || undefined })}
        />
      </Labelled>
      <Labelled label={say.team}>
        <TeamMenu index={index} unit={unit} />
      </Labelled>
      <div class="labelled">
        <span>{say.place}</span>
        <PlaceField index={index} unit={unit} axis="x" />,<PlaceField index={index} unit={unit} axis="y" />
      </div>
      <div class="folds">
        <Fold title={words().teams.title}>
          <TeamEditor />
        </Fold>
        <Fold title={say.more}>
          <RareFields index={index} unit={unit} />
        </Fold>
      </div>
    </>
  );
}

export function UnitsPanel() {
  const { store, unitCommands, messages } = usePage();
  const index = store.selected.value;
  // These fields are the level's, whatever step is on show.
  const unit = index === null ? undefined : fullUnitAt(store.scene.value, index);
  function takeStamp(): void {
    unitCommands.takeStamp();
    passKeysToMap();
  }
  return (
    <>
      <div class="row buttons">
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("ally"))}>{words().units.addAlly}</Button>
        <Button onClick={() => messages.attempt(() => unitCommands.addUnit("enemy"))}>{words().units.addEnemy}</Button>
        <Button onClick={takeStamp}>{words().stamp.take}</Button>
      </div>
      {index !== null && unit && (
        <>
          <UnitMenu index={index} />
          <UnitFields index={index} unit={unit} />
          <ClassEditor index={index} />
        </>
      )}
    </>
  );
}
