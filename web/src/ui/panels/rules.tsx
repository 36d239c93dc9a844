// The grid, the rules and the map's size.
import { useComputed } from "@preact/signals";
import { useRef } from "preact/hooks";
import { defaultRules, gridKinds, lastStepRules, limits, type Rules, zocRules } from "tilereach";
import { extraBounds, numberFrom } from "../../model/support/typed-numbers.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, Form, Hint, Labelled, optionsOf, Row, Select } from "../parts/controls.tsx";
import { NumberField } from "../parts/fields.tsx";
import { useWatch } from "../rendering.ts";

const sideBounds = { least: 1, most: limits.side, isWhole: true };
const diagonalBounds = { least: 1, most: 2 };

function SizeControls() {
  const { store, groundCommands, documents, messages } = usePage();
  const fields = { width: useRef<HTMLInputElement>(null), height: useRef<HTMLInputElement>(null) };
  const sides = {
    width: useComputed(() => store.board.value.width),
    height: useComputed(() => store.board.value.height),
  };
  useWatch(() => {
    for (const side of ["width", "height"] as const)
      (fields[side].current as HTMLInputElement).value = String(sides[side].value);
  });
  const typed = (side: "width" | "height") => numberFrom(fields[side].current?.value ?? "", sideBounds);
  const size = () => ({ width: typed("width"), height: typed("height") });
  const say = words().rules;
  const field = (side: "width" | "height") => (
    <input ref={fields[side]} type="number" min={1} max={limits.side} aria-label={say[side]} />
  );
  return (
    <Form class="stack" onSubmit={() => messages.attempt(() => groundCommands.resize(size()))}>
      <div class="labelled">
        <span>{say.size}</span>
        {field("width")}×{field("height")}
      </div>
      <Row>
        <button type="submit">{say.resize}</button>
        <Button onClick={() => messages.attempt(() => documents.beginBlank(size()))}>{say.blank}</Button>
      </Row>
    </Form>
  );
}

export function RulesPanel() {
  const { store, groundCommands, messages } = usePage();
  const { scene, commit } = store;
  const { grid = "square", rules } = scene.value;
  const rule = <Name extends keyof Rules>(name: Name) => (rules?.[name] ?? defaultRules[name]) as Required<Rules>[Name];
  const withRules = (change: Rules, before = scene.value) => ({ ...before, rules: { ...before.rules, ...change } });
  const { rules: say, moreRules: more } = words();
  const switches = { ...say, ...more };
  const switchFor = (name: "cutCorners" | "passAllies" | "attackNeedsMp" | "heightBlocksSight") => (
    <>
      <Checkbox label={switches[name]} checked={rule(name)} onChange={(isOn) => commit(withRules({ [name]: isOn }))} />
      <Hint>{switches[`${name}Note`]}</Hint>
    </>
  );
  const menuFor = (name: "zoc" | "lastStep", options: { value: string; label: string }[], note: string) => (
    <>
      <Labelled label={say[name]}>
        <Select options={options} value={rule(name)} onChange={(value) => commit(withRules({ [name]: value }))} />
      </Labelled>
      <Hint>{note}</Hint>
    </>
  );
  const numberFor = (name: "diagonalCost" | "secondDiagonal" | "passCost", label: string, note: string) => (
    <>
      <Labelled label={label}>
        <NumberField
          value={rule(name)}
          bounds={name === "diagonalCost" ? diagonalBounds : extraBounds}
          edit={(value, before) => withRules({ [name]: value }, before)}
        />
      </Labelled>
      <Hint>{note}</Hint>
    </>
  );
  return (
    <>
      <Labelled label={say.grid}>
        <Select
          options={optionsOf(say.grids, gridKinds)}
          value={grid}
          onChange={(chosen) => messages.attempt(() => groundCommands.setGrid(chosen))}
        />
      </Labelled>
      <Hint>{say.gridNotes[grid]}</Hint>
      {grid === "square8" && (
        <>
          {numberFor("diagonalCost", say.diagonalCost, say.diagonalNote)}
          {numberFor("secondDiagonal", more.secondDiagonal, more.secondDiagonalNote)}
          {switchFor("cutCorners")}
        </>
      )}
      {menuFor("zoc", optionsOf(say.zocs, zocRules), say.zocNotes[rule("zoc")])}
      {menuFor("lastStep", optionsOf(say.lastSteps, lastStepRules), say.lastStepNotes[rule("lastStep")])}
      {switchFor("passAllies")}
      {(scene.value.units.length > 1 || rule("passCost") > 0) &&
        numberFor("passCost", more.passCost, more.passCostNote)}
      {(store.units.value.some(({ attack }) => attack) || rule("attackNeedsMp")) && switchFor("attackNeedsMp")}
      {(scene.value.heights || rule("heightBlocksSight")) && switchFor("heightBlocksSight")}
      <SizeControls />
    </>
  );
}
