// What the solver says about the selected unit, whichever view is on show.
import { computed } from "@preact/signals-core";
import type { Reason, Route, Tile } from "tilereach";
import { sameTile } from "../../model/geometry/tiles.ts";
import { harmsTo } from "../../model/terrain/effects.ts";
import { areEnemies } from "../../model/units/teams.ts";
import type { Store } from "../document/store.ts";
import type { AnswerTo } from "../support/jobs/answer.ts";
import type { Job } from "../support/jobs/job.ts";
import type { ToolState } from "../tools/tool-state.ts";
import { cheapestStep, largePath, largeReach, mayBeLarge, type Reach, reachOf } from "./large-range.ts";
import { harmOfRoute, type Way, waysTo } from "./paths.ts";

interface Explanation {
  reason: Reason | null;
  route: Route | null;
  /** Of the route. */
  harm: number;
}

/** Why the unit cannot stop on a tile, and how it could get there. */
const explain: Job<{ unit: number; tile: Tile }, Explanation> = {
  name: "explain",
  run(board, { unit, tile }, _onProgress, { scene }) {
    const reason = board.range(unit).whyNot(tile.x, tile.y);
    const mayHaveRoute = reason?.reason === "shortOfMp" || reason?.reason === "zone" || reason?.reason === "blocked";
    const route = mayHaveRoute ? board.route(unit, tile.x, tile.y) : null;
    const mayHarm = route && harmsTo(scene, scene.units[unit]?.class).size > 0;
    return { reason, route, harm: mayHarm ? harmOfRoute(board, unit, route) : 0 };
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

  const takesSafest = computed(() => store.scene.value.view?.safest ?? false);

  /** The way that the unit would take comes first. In a large range only those to the tile in focus are known. */
  function ways(tile: Tile): Way[] {
    const found = range.value
      ? waysTo(board.value, range.value, tile)
      : (postedPath.value.value ?? []).filter(({ path }) => sameTile(path.at(-1), tile));
    return takesSafest.value ? found.toReversed() : found;
  }
  const wayTo = (tile: Tile): Way | undefined => ways(tile)[0];

  const waysToFocus = computed(() => (focus.value && !isBusy.value ? ways(focus.value) : []));
  /** The path being steered, or else the one to the tile in focus. */
  const path = computed(() => steered.value ?? waysToFocus.value[0]?.path ?? null);

  const walk = computed(() =>
    path.value && selected.value !== null ? board.value.walk(selected.value, path.value) : null,
  );

  const explanation = answerTo(() => {
    const tile = focus.value;
    if (!tile || isBusy.value || isSolving.value || !reach.value || reach.value.canStop(tile.x, tile.y)) return null;
    return { job: explain, question: { unit: reach.value.unit, tile } };
  });

  /** Whether pointing at a unit asks how to hit it: an enemy, or in Attack an ally too. */
  function canAimAt(index: number): boolean {
    if (!selectedUnit.value?.attack || index === selected.value) return false;
    return (
      store.shownView.value === "attack" || areEnemies(selectedUnit.value, store.units.value[index], store.scene.value)
    );
  }

  return {
    range,
    reach,
    wholeRange,
    isSolving,
    problem: computed(() => posted.value.error),
    takesSafest,
    wayTo,
    pathTo: (tile: Tile): Tile[] | null => wayTo(tile)?.path ?? null,
    /** The safest way to the tile in focus if the cheapest is on show, and the other way round. */
    otherWay: computed((): Way | undefined => waysToFocus.value[1]),
    canAimAt,
    path,
    walk,
    explanation,
  };
}
