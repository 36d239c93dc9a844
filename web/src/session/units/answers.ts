// What the solver says about the selected unit, whichever view is on show.
import { computed } from "@preact/signals-core";
import type { Tile } from "tilereach";
import { sameTile } from "../../model/geometry/tiles.ts";
import { placesCovering } from "../../model/units/footprint.ts";
import { areEnemies } from "../../model/units/teams.ts";
import type { Store } from "../document/store.ts";
import type { AnswerTo } from "../support/jobs/answer.ts";
import type { Job } from "../support/jobs/job.ts";
import type { ToolState } from "../tools/tool-state.ts";
import { explain } from "./explanation.ts";
import { cheapestStep, largePath, largeReach, mayBeLarge, type Reach, reachOf } from "./large-range.ts";
import { type Way, waysTo } from "./paths.ts";

export const answerJobs: readonly Job[] = [explain, largeReach, largePath];

export type Answers = ReturnType<typeof createAnswers>;

export function createAnswers(store: Store, { focus, isBusy, steered }: ToolState, answerTo: AnswerTo) {
  const { board, selected, selectedUnit, terrains, classes } = store;
  const edgeKinds = computed(() => store.shown.value.edgeKinds);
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

  /**
   * Where the unit would go for a tile: the tile itself, unless it cannot stop there but is large enough to cover it from
   * another. Of those it takes the one that leaves the most MP.
   */
  function placeFor(tile: Tile): Tile {
    const [known, unit] = [reach.value, selectedUnit.value];
    if (!known || !unit || known.canStop(tile.x, tile.y)) return tile;
    const left = ({ x, y }: Tile) => known.remaining(x, y) ?? 0;
    const places = placesCovering(store.geometry.value, unit, tile).filter(({ x, y }) => known.canStop(x, y));
    return places.sort((a, b) => left(b) - left(a))[0] ?? tile;
  }
  const place = computed(() => focus.value && placeFor(focus.value));

  const postedPath = answerTo(() => {
    const tile = place.value;
    const isWanted = tile && isLarge.value && !isBusy.value && !isSolving.value;
    return isWanted && reach.value?.remaining(tile.x, tile.y) !== null
      ? { job: largePath, question: { unit: selected.value, tile } }
      : null;
  });

  const takesSafest = computed(() => store.shown.value.view?.safest ?? false);

  /** The way that the unit would take comes first. In a large range only those to the tile in focus are known. */
  function ways(tile: Tile): Way[] {
    const found = range.value
      ? waysTo(board.value, range.value, tile)
      : (postedPath.value.value ?? []).filter(({ path }) => sameTile(path.at(-1), tile));
    return takesSafest.value ? found.toReversed() : found;
  }
  const wayTo = (tile: Tile): Way | undefined => ways(tile)[0];

  const waysToFocus = computed(() => (place.value && !isBusy.value ? ways(place.value) : []));
  /** The path being steered, or else the one to the tile in focus. */
  const path = computed(() => steered.value ?? waysToFocus.value[0]?.path ?? null);

  const walk = computed(() =>
    path.value && selected.value !== null ? board.value.walk(selected.value, path.value) : null,
  );

  const explanation = answerTo(() => {
    const tile = place.value;
    if (!tile || isBusy.value || isSolving.value || !reach.value || reach.value.canStop(tile.x, tile.y)) return null;
    return { job: explain, question: { unit: reach.value.unit, tile } };
  });

  /** Whether pointing at a unit asks how to hit it: an enemy, or in Attack an ally too. */
  function canAimAt(index: number): boolean {
    if (!selectedUnit.value?.attack || index === selected.value) return false;
    return (
      store.shownView.value === "attack" || areEnemies(selectedUnit.value, store.units.value[index], store.shown.value)
    );
  }

  return {
    range,
    reach,
    wholeRange,
    isSolving,
    problem: computed(() => posted.value.error),
    takesSafest,
    /** Where the unit would go for the tile in focus. */
    place,
    wayTo,
    /** A large unit's may end on another tile, from which it covers this one. */
    pathTo: (tile: Tile): Tile[] | null => wayTo(placeFor(tile))?.path ?? null,
    /** The safest way to the tile in focus if the cheapest is on show, and the other way round. */
    otherWay: computed((): Way | undefined => waysToFocus.value[1]),
    canAimAt,
    path,
    walk,
    explanation,
  };
}
