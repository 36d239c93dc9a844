// "Check my table": the pasted table and how it compares.
import { computed, signal } from "@preact/signals-core";
import type { Solver, Tile } from "tilereach";
import { compareTable, type NamedCause } from "../../model/learn/check/compare.ts";
import { rightValue } from "../../model/learn/check/differences.ts";
import { readPrinted } from "../../model/learn/check/read.ts";
import { withUnit } from "../../model/units/unit-edits.ts";
import type { Store } from "../document/store.ts";
import type { Answers } from "../units/answers.ts";

export function createCheck(solver: Solver, { scene, board, selected, commit, learnMode }: Store, { range }: Answers) {
  const pastedTable = signal("");
  // Apart, so that a drag does not read the table again.
  const width = computed(() => board.value.width);
  const height = computed(() => board.value.height);

  const read = computed(() =>
    pastedTable.value.trim() === ""
      ? null
      : readPrinted(pastedTable.value, { width: width.value, height: height.value }),
  );
  const fault = computed(() => (Array.isArray(read.value) ? null : read.value));

  const comparison = computed(() => {
    if (learnMode.value !== "check" || !Array.isArray(read.value) || !range.value) return null;
    const question = { scene: scene.value, board: board.value, range: range.value, boardOf: solver.board.bind(solver) };
    return compareTable(question, read.value);
  });

  /** What the table should hold on a tile, in its own style. */
  const rightAt = (tile: Tile): number | null =>
    range.value && rightValue(board.value, range.value, comparison.value?.style ?? "left", tile);

  /** The first tile that differs, and the right path to it if it is in reach. */
  const firstDifference = computed(() => {
    const [tile] = comparison.value?.differences ?? [];
    return tile && { tile, right: rightAt(tile), path: range.value?.pathTo(tile.x, tile.y) ?? [] };
  });

  /** Makes the page ask the question that the table answers. */
  function adopt({ start, mp }: NamedCause): void {
    const unit = start?.unit ?? selected.value ?? 0;
    const change = { ...(start && { x: start.x, y: start.y }), ...(mp !== undefined && { mp, mpLeft: undefined }) };
    commit({ ...withUnit(scene.value, unit, change), view: { ...scene.value.view, unit } });
  }

  return {
    pastedTable,

    adopt,
    fault,
    comparison,
    rightAt,
    firstDifference,
  };
}
