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
  const say = words().rules;
  const switchFor = (name: "cutCorners" | "passAllies") => (
    <>
      <Checkbox label={say[name]} checked={rule(name)} onChange={(isOn) => commit(withRules({ [name]: isOn }))} />
      <Hint>{say[`${name}Note`]}</Hint>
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
  const extraFor = (name: "secondDiagonal" | "passCost") => (
    <>
      <Labelled label={words().moreRules[name]}>
        <NumberField
          value={rule(name)}
          bounds={extraBounds}
          edit={(extra, before) => withRules({ [name]: extra }, before)}
        />
      </Labelled>
      <Hint>{words().moreRules[`${name}Note`]}</Hint>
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
          <Labelled label={say.diagonalCost}>
            <NumberField
              value={rule("diagonalCost")}
              bounds={{ least: 1, most: 2 }}
              edit={(diagonalCost, before) => withRules({ diagonalCost }, before)}
            />
          </Labelled>
          <Hint>{say.diagonalNote}</Hint>
          {extraFor("secondDiagonal")}
          {switchFor("cutCorners")}
        </>
      )}
      {menuFor("zoc", optionsOf(say.zocs, zocRules), say.zocNotes[rule("zoc")])}
      {menuFor("lastStep", optionsOf(say.lastSteps, lastStepRules), say.lastStepNotes[rule("lastStep")])}
      {switchFor("passAllies")}
      {(scene.value.units.length > 1 || rule("passCost") > 0) && extraFor("passCost")}
      <SizeControls />
    </>
  );
}
