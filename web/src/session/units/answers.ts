// What the solver says about the selected unit, whichever view is on show.
import { computed } from "@preact/signals-core";
import type { Reason, Route, Tile } from "tilereach";
import { sameTile } from "../../model/geometry/tiles.ts";
import type { Store } from "../document/store.ts";
import type { AnswerTo } from "../support/jobs/answer.ts";
import type { Job } from "../support/jobs/job.ts";
import type { ToolState } from "../tools/tool-state.ts";
import { cheapestStep, largePath, largeReach, mayBeLarge, type Reach, reachOf } from "./large-range.ts";

/** Why the unit cannot stop on a tile, and how it could get there. */
const explain: Job<{ unit: number; tile: Tile }, { reason: Reason | null; route: Route | null }> = {
  name: "explain",
  run(board, { unit, tile }) {
    const reason = board.range(unit).whyNot(tile.x, tile.y);
    const mayHaveRoute = reason?.reason === "shortOfMp" || reason?.reason === "zone" || reason?.reason === "blocked";
    return { reason, route: mayHaveRoute ? board.route(unit, tile.x, tile.y) : null };
  },
};

export const answerJobs: readonly Job[] = [explain, largeReach, largePath];

export type Answers = ReturnType<typeof createAnswers>;

export function createAnswers(store: Store, { focus, isBusy, steered }: ToolState, answerTo: AnswerTo) {
  const { board, selected, selectedUnit, terrains, classes } = store;
  const edgeKinds = computed(() => store.scene.value.edgeKinds);
  const leastCost = computed(() =>
    cheapestStep(terrains.value, { classes: classes.value, edgeKinds: edgeKinds.value }),
  );
  /** A lesson needs the range itself, however long that takes. */
  const isLarge = computed(
    () =>
      !store.learnMode.value &&
      selectedUnit.value !== undefined &&
      mayBeLarge(board.value, selectedUnit.value, leastCost.value),
  );

  /** The range, solved on this thread however large it is. It is for commands, such as copying its table. */
  const wholeRange = computed(() => (selected.value === null ? null : board.value.range(selected.value)));
  /** `null` if no unit is selected, or if a worker solves the range. */
  const range = computed(() => (isLarge.value ? null : wholeRange.value));

  const posted = answerTo(() => (isLarge.value ? { job: largeReach, question: selected.value } : null));
  const isSolving = computed(() => posted.value.progress !== undefined);
  const postedReach = computed(() => {
    const latest = posted.value.value ?? posted.value.outdated;
    return latest?.unit === selected.value ? latest : undefined;
  });
  /** The range, of any size. While a worker is busy, this is the previous range or `null`. */
  const reach = computed((): Reach | null => range.value ?? (postedReach.value ? reachOf(postedReach.value) : null));

  const postedPath = answerTo(() => {
    const tile = focus.value;
    const isWanted = tile && isLarge.value && !isBusy.value && !isSolving.value;
    return isWanted && reach.value?.remaining(tile.x, tile.y) !== null
      ? { job: largePath, question: { unit: selected.value, tile } }
      : null;
  });

  /** A cheapest path. In a large range only the one to the tile in focus is known. */
  function pathTo(tile: Tile): Tile[] | null {
    if (range.value) return range.value.pathTo(tile.x, tile.y);
    const known = postedPath.value.value;
    return known && sameTile(known.at(-1), tile) ? known : null;
  }

  /** The path being steered, or else the one to the tile in focus. */
  const path = computed(() => steered.value ?? (focus.value && !isBusy.value ? pathTo(focus.value) : null));

  const walk = computed(() =>
    path.value && selected.value !== null ? board.value.walk(selected.value, path.value) : null,
  );

  const explanation = answerTo(() => {
    const tile = focus.value;
    if (!tile || isBusy.value || isSolving.value || !reach.value || reach.value.canStop(tile.x, tile.y)) return null;
    return { job: explain, question: { unit: reach.value.unit, tile } };
  });

  return {
    range,
    reach,
    wholeRange,
    isSolving,
    problem: computed(() => posted.value.error),
    pathTo,
    path,
    walk,
    explanation,
  };
}
