// The selected unit's MP and class, and how many tiles it reaches.
import { range } from "../state/answers.ts";
import { withUnit, withUnitClass } from "../state/edits.ts";
import { commit, preview, scene, selected, selectedUnit } from "../state/store.ts";
import { shownName, words } from "../wording/index.ts";
import { row, select } from "./controls.ts";
import { h, part } from "./dom.ts";
import { mpBounds, numberField } from "./fields.ts";

const sliderMost = 30;

function classMenu(): HTMLElement {
  const names = () => Object.keys(scene.value.classes ?? {});
  // A class may have any name, so its option has a mark that "no class" lacks.
  const current = () => (selectedUnit.value?.class === undefined ? "" : `=${selectedUnit.value.class}`);
  const choose = (value: string) =>
    commit(withUnitClass(scene.value, selected.value ?? 0, value ? value.slice(1) : undefined));
  return part(
    () => JSON.stringify(names()),
    () => {
      const options = [
        { value: "", label: () => words().classes.none },
        ...names().map((name) => ({ value: `=${name}`, label: () => shownName(name) })),
      ];
      return (
        names().length > 0 &&
        select(options, current, choose, {
          "aria-label": () => words().classes.choose,
          disabled: () => selected.value === null,
        })
      );
    },
  );
}

export function movementPanel(): HTMLElement {
  const withMp = (mp: number) => withUnit(scene.value, selected.value ?? 0, { mp, mpLeft: undefined });
  const disabled = () => selected.value === null;
  const slider = h("input", {
    type: "range",
    max: sliderMost,
    value: () => String(selectedUnit.value?.mp ?? 0),
    disabled,
    "aria-label": () => words().mpSlider,
    on: { input: () => preview(withMp(slider.valueAsNumber)), change: () => commit(scene.value, "slider") },
  });
  const count = () => (range.value ? words().tilesInReach(range.value.count) : words().units.none);
  return h(
    "section",
    { class: "movement" },
    h("label", { for: "mp", class: "title" }, () => words().movementPoints),
    row(
      slider,
      numberField(() => selectedUnit.value?.mp, mpBounds, withMp, { id: "mp", disabled }),
    ),
    row(classMenu(), h("p", { class: "count" }, count)),
  );
}
