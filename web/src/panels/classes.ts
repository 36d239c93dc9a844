// The selected unit's class: its name, MP and own costs.
import { withClass, withClassCost, withClassRenamed, withUnitClass } from "../state/edits.ts";
import { attempt, Mistake } from "../state/messages.ts";
import { own } from "../state/records.ts";
import { classCost, commit, scene, selected, selectedUnit } from "../state/store.ts";
import { shownName, terrainLabel, words } from "../wording/index.ts";
import { button, hint, labelled, row } from "./controls.ts";
import { type Child, h, when } from "./dom.ts";
import { costFrom, costText, mpBounds, numberFrom, textField } from "./fields.ts";
import { lookOf, swatch } from "./swatch.ts";
import { pagedTerrains } from "./terrain.ts";

const name = () => selectedUnit.value?.class ?? "";
const unitClass = () => own(scene.value.classes, name());
const isTaken = (other: string) => own(scene.value.classes, other) !== undefined;

function addClass(): void {
  let number = 1;
  while (isTaken(words().classes.numbered(number))) number++;
  const added = words().classes.numbered(number);
  attempt(() => commit(withUnitClass(withClass(scene.value, added, {}), selected.value ?? 0, added)));
}

function renamed(newName: string) {
  if (newName.trim() === "" || (newName !== name() && isTaken(newName)))
    throw new Mistake(() => words().classes.needName);
  return withClassRenamed(scene.value, name(), newName);
}

function withMp(text: string) {
  const next = withClass(scene.value, name(), { mp: text.trim() === "" ? undefined : numberFrom(text, mpBounds) });
  return withUnitClass(next, selected.value ?? 0, name());
}

function costRow(key: string): HTMLElement {
  const withCost = (text: string) =>
    withClassCost(scene.value, name(), key, text.trim() === "" ? undefined : costFrom(text));
  const label = () => terrainLabel(lookOf(key));
  const attributes = {
    class: "number",
    placeholder: () => costText(lookOf(key).cost),
    "aria-label": () => words().classes.cost(shownName(name()), label()),
  };
  return h(
    "div",
    { class: "labelled" },
    swatch(key),
    h("span", {}, label),
    textField(() => costText(classCost(key)), withCost, attributes),
  );
}

export function classEditor(): Child {
  const hasClass = () => selectedUnit.value?.class !== undefined;
  return [
    h("h3", { class: "title" }, () => words().classes.title),
    when(hasClass, () => [
      labelled(
        () => words().classes.name,
        textField(() => shownName(name()), renamed),
      ),
      labelled(
        () => words().classes.mp,
        textField(() => String(unitClass()?.mp ?? ""), withMp, { class: "number", inputmode: "decimal" }),
      ),
      pagedTerrains(costRow),
    ]),
    hint(() => (hasClass() ? words().classes.costHint : words().classes.about)),
    row(
      button(() => words().classes.add, addClass),
      button(
        () => words().classes.remove,
        () => commit(withClassRenamed(scene.value, name(), undefined)),
        { hidden: () => !hasClass() },
      ),
    ),
  ];
}
