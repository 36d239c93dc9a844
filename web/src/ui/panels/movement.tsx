// The selected unit's MP and class, and how many tiles it reaches.
import { mpBounds } from "../../model/support/typed-numbers.ts";
import { withUnitTrait } from "../../model/units/class-edits.ts";
import { describeError, unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, classOptions, Select } from "../parts/controls.tsx";
import { NumberField } from "../parts/fields.tsx";
import { UnitBadge } from "../parts/icons.tsx";

const sliderMost = 30;

function ClassMenu() {
  const { store, unitCommands } = usePage();
  const { scene, selected, selectedUnit } = store;
  const options = classOptions(scene.value.classes, words().classes.none);
  if (options.length === 1) return <b>{selected.value !== null && unitLabel(selectedUnit.value, selected.value)}</b>;
  return (
    <Select
      label={words().classes.choose}
      options={options}
      value={selectedUnit.value?.class}
      disabled={selected.value === null}
      onChange={unitCommands.setClass}
    />
  );
}

/** Outside Play, nothing else says why the range is smaller than the MP. */
function SpentMp() {
  const { store, unitCommands } = usePage();
  const { mp, mpLeft } = store.selectedUnit.value ?? {};
  if (mp === undefined || mpLeft === undefined || mpLeft === mp || store.isPlaying.value) return null;
  return (
    <p class="hint spent">
      {words().units.spent(mpLeft, mp)}{" "}
      <Button class="link" onClick={unitCommands.refill}>
        {words().units.refill}
      </Button>
    </p>
  );
}

function Count() {
  const { reach, isSolving, problem } = usePage().answers;
  if (problem.value) return <p role="alert">{describeError(problem.value)}</p>;
  if (isSolving.value) return <p class="count">{words().working}</p>;
  return <p class="count">{reach.value ? words().tilesInReach(reach.value.count) : words().units.none}</p>;
}

export function MovementPanel() {
  const { store } = usePage();
  const unit = store.selectedUnit.value;
  const withMp = (mp: number, scene = store.scene.value) => withUnitTrait(scene, store.selected.value ?? 0, "mp", mp);
  return (
    <section class="movement">
      {unit && <UnitBadge unit={unit} />}
      <div class="who">
        <ClassMenu />
        <Count />
      </div>
      <div class="row mp">
        <span aria-hidden="true" title={words().movementPoints}>
          {words().layout.mp}
        </span>
        <NumberField label={words().movementPoints} value={unit?.mp} bounds={mpBounds} edit={withMp} disabled={!unit} />
      </div>
      <input
        type="range"
        max={sliderMost}
        value={unit?.mp ?? 0}
        disabled={!unit}
        aria-label={words().mpSlider}
        onInput={(event) => store.preview(withMp(event.currentTarget.valueAsNumber))}
        onChange={() => store.commit(store.scene.value, "slider")}
      />
      <SpentMp />
    </section>
  );
}
