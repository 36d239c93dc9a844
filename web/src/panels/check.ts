// The controls of "Check my table".
import { comparison, firstDifference, isCheckOpen, parsedTable, pastedTable } from "../learn/check.ts";
import type { Comparison } from "../learn/compare-table.ts";
import { board, selected } from "../state/store.ts";
import { describeError, words } from "../wording/index.ts";
import { fold, hint } from "./controls.ts";
import { type Child, h, when } from "./dom.ts";

const say = () => words().check;

function verdict({ style, differences, slips, width, height }: Comparison): Child {
  const first = firstDifference.value;
  const hasOtherSize = !slips.includes("swapped") && (width !== board.value.width || height !== board.value.height);
  return [
    h(
      "p",
      {},
      h("b", {}, () => (first ? say().differ(differences.length) : say().matches)),
    ),
    slips.map((slip) => h("p", { class: "boxed" }, () => say().slips[slip])),
    first &&
      h("p", {}, () =>
        say().first(`(${first.tile.x}, ${first.tile.y})`, first.tile.theirs.slice(0, 20) || "-", first.right),
      ),
    hint(() => say().styles[style]),
    hasOtherSize && hint(() => say().otherSize(width, height)),
  ];
}

export function checkSection(): HTMLElement {
  const update = ({ target }: Event) => {
    pastedTable.value = (target as HTMLTextAreaElement).value;
    (target as HTMLElement).parentElement?.scrollIntoView({ block: "nearest" });
  };
  return fold(
    () => say().title,
    () => [
      h("textarea", {
        rows: 6,
        wrap: "off",
        spellcheck: "false",
        value: () => pastedTable.value,
        "aria-label": () => say().yours,
        placeholder: () => say().placeholder,
        on: { input: update },
      }),
      when(
        () => parsedTable.value.error,
        (error) => h("p", { class: "error", role: "alert" }, () => describeError(error)),
      ),
      h(
        "div",
        { class: "stack", "aria-live": "polite" },
        when(() => comparison.value, verdict),
        () => (selected.value === null ? words().units.none : ""),
      ),
    ],
    isCheckOpen,
  );
}
