// What the solver says about the open scene.
import { computed } from "@preact/signals-core";
import { answerTo } from "../jobs/answer.ts";
import { board, selected, selectedUnit, shownOverlay } from "./store.ts";
import { carriedAt, focus, paintKey, steered } from "./tools.ts";

const team = computed(() => selectedUnit.value?.team ?? 0);
const isBusy = computed(() => carriedAt.value !== null || steered.value !== null || paintKey.value !== null);

export const range = computed(() => (selected.value === null ? null : board.value.range(selected.value)));

/** The table of the view, unless that is the range. */
export const overlay = answerTo(() => {
  const kind = shownOverlay.value;
  return kind === "range" || selected.value === null ? null : { kind, unit: selected.value, team: team.value };
});

/** The path being steered, or else the one to the tile in focus. */
export const path = computed(() => {
  if (steered.value) return steered.value;
  const tile = focus.value;
  return tile && !isBusy.value ? (range.value?.pathTo(tile.x, tile.y) ?? null) : null;
});

export const walk = computed(() =>
  path.value && selected.value !== null ? board.value.walk(selected.value, path.value) : null,
);

/** Why the unit cannot stop on the tile in focus, and how it could get there. */
export const explanation = answerTo(() => {
  const tile = focus.value;
  if (!tile || isBusy.value || !range.value || range.value.canStop(tile.x, tile.y)) return null;
  return { kind: "explain", unit: range.value.unit, tile } as const;
});

export const threats = answerTo(() => {
  const tile = focus.value;
  return tile && !isBusy.value && shownOverlay.value === "danger"
    ? ({ kind: "threats", team: team.value, tile } as const)
    : null;
});
