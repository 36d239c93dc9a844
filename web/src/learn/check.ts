// "Check my table": the pasted table and how it compares.
import { computed, signal } from "@preact/signals-core";
import { solver } from "../solver.ts";
import { range } from "../state/answers.ts";
import { board } from "../state/store.ts";
import { compareTable } from "./compare-table.ts";

export const isCheckOpen = signal(false);
export const pastedTable = signal("");

export const parsedTable = computed(() => {
  if (pastedTable.value.trim() === "") return {};
  try {
    return { table: solver.parseCells(pastedTable.value) };
  } catch (error) {
    return { error };
  }
});

export const comparison = computed(() => {
  const { table } = parsedTable.value;
  return isCheckOpen.value && table && range.value ? compareTable(board.value, range.value, table) : null;
});

/** The first tile that differs, and the right path to it if it is in reach. */
export const firstDifference = computed(() => {
  const [tile] = comparison.value?.differences ?? [];
  return (
    tile && {
      tile,
      right: range.value?.remaining(tile.x, tile.y) ?? null,
      path: range.value?.pathTo(tile.x, tile.y) ?? [],
    }
  );
});
