// "Check my table": the pasted table and how it compares.
import { computed, signal } from "@preact/signals-core";
import type { Scene, Solver, Tile } from "tilereach";
import { compareTable, type NamedCause } from "../../model/learn/check/compare.ts";
import { rightValue } from "../../model/learn/check/differences.ts";
import { readPrinted } from "../../model/learn/check/read.ts";
import { boardInFog } from "../../model/units/fog.ts";
import { withUnit } from "../../model/units/unit-edits.ts";
import type { Store } from "../document/store.ts";
import type { Answers } from "../units/answers.ts";

export function createCheck(
  solver: Solver,
  { scene, board, fog, selected, commit, learnMode }: Store,
  { range }: Answers,
) {
  const pastedTable = signal("");
  // These are signals of their own, so that a drag does not parse the table again.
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
    const boardOf = (other: Scene) =>
      boardInFog(solver.board(other), fog.value && { ...fog.value, held: range.value?.unit });
    const context = { scene: scene.value, board: board.value, range: range.value, boardOf };
    return compareTable(context, read.value);
  });

  /** What the table should hold on a tile, in its own style. */
  const rightAt = (tile: Tile): number | null =>
    range.value && rightValue(board.value, range.value, comparison.value?.style ?? "left", tile);

  /** The first tile that differs, and the right path to it if it is in reach. */
  const firstDifference = computed(() => {
    const [tile] = comparison.value?.differences ?? [];
    return tile && { tile, right: rightAt(tile), path: range.value?.pathTo(tile.x, tile.y) ?? [] };
  });

  /** Gives the unit the start and the MP that the pasted table was made for. */
  function adopt({ start, mp }: NamedCause): void {
    const unit = start?.unit ?? selected.value ?? 0;
    const change = { ...(start && { x: start.x, y: start.y }), ...(mp !== undefined && { mp, mpLeft: undefined }) };
    commit({ ...withUnit(scene.value, unit, change), view: { ...scene.value.view, unit } });
  }

  return { pastedTable, adopt, fault, comparison, rightAt, firstDifference };
}
