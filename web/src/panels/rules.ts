// The grid, the rules and the map's size.
import { defaultRules, gridKinds, lastStepRules, limits, type Rules, zocRules } from "tilereach";
import { frameMap } from "../drawing/camera.ts";
import { blankMap } from "../state/examples.ts";
import { attempt, tell } from "../state/messages.ts";
import { resized } from "../state/painting.ts";
import { board, commit, scene } from "../state/store.ts";
import { paintKey } from "../state/tools.ts";
import { openKept } from "../storage/resume.ts";
import { words } from "../wording/index.ts";
import { button, checkbox, fold, hint, labelled, optionsOf, row, select } from "./controls.ts";
import { type Child, h, when } from "./dom.ts";
import { numberField, numberFrom } from "./fields.ts";
import { terrainOrder } from "./terrain.ts";

const rule = <Name extends keyof Rules>(name: Name) =>
  (scene.value.rules?.[name] ?? defaultRules[name]) as Required<Rules>[Name];
const withRules = (change: Rules) => ({ ...scene.value, rules: { ...scene.value.rules, ...change } });
const grid = () => scene.value.grid ?? "square";
const say = () => words().rules;

const switchFor = (name: "cutCorners" | "passAllies") => [
  checkbox(
    () => say()[name],
    () => rule(name),
    (isOn) => commit(withRules({ [name]: isOn })),
  ),
  hint(() => say()[`${name}Note`]),
];

function sizeControls(): Child {
  const side = (name: "width" | "height") =>
    h("input", {
      type: "number",
      min: 1,
      max: limits.side,
      value: () => String(board.value[name]),
      "aria-label": () => say()[name],
    });
  const [width, height] = [side("width"), side("height")];
  const read = ({ value }: HTMLInputElement) => numberFrom(value, { least: 1, most: limits.side, isWhole: true });
  const resize = () => {
    const before = scene.value;
    commit(resized(before, read(width), read(height), paintKey.value ?? terrainOrder.value[0] ?? "."));
    frameMap();
    const lost = before.units.length - scene.value.units.length;
    if (lost > 0) tell({ text: () => say().unitsLost(lost) }, 8);
  };
  return [
    h(
      "div",
      { class: "labelled" },
      h("span", {}, () => say().size),
      width,
      "×",
      height,
    ),
    row(
      button(
        () => say().resize,
        () => attempt(resize),
      ),
      button(
        () => say().blank,
        () => attempt(() => openKept({ ...blankMap(read(width), read(height)), grid: grid() })),
      ),
    ),
  ];
}

export function rulesSection(): HTMLElement {
  return fold(
    () => say().title,
    () => [
      labelled(
        () => say().grid,
        select(
          optionsOf(gridKinds, () => say().grids),
          grid,
          (chosen) => commit({ ...scene.value, grid: chosen }),
        ),
      ),
      hint(() => say().gridNotes[grid()]),
      when(
        () => grid() === "square8",
        () => [
          labelled(
            () => say().diagonalCost,
            numberField(
              () => rule("diagonalCost"),
              { least: 1, most: 2 },
              (diagonalCost) => withRules({ diagonalCost }),
            ),
          ),
          hint(() => say().diagonalNote),
          switchFor("cutCorners"),
        ],
      ),
      labelled(
        () => say().zoc,
        select(
          optionsOf(zocRules, () => say().zocs),
          () => rule("zoc"),
          (zoc) => commit(withRules({ zoc })),
        ),
      ),
      hint(() => say().zocNotes[rule("zoc")]),
      labelled(
        () => say().lastStep,
        select(
          optionsOf(lastStepRules, () => say().lastSteps),
          () => rule("lastStep"),
          (lastStep) => commit(withRules({ lastStep })),
        ),
      ),
      hint(() => say().lastStepNotes[rule("lastStep")]),
      switchFor("passAllies"),
      sizeControls(),
    ],
  );
}
