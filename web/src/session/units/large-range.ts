// A range that is too large to solve between two frames. A worker solves it, and posts its table.
import type { Board, FullUnit, Range, Scene, Tile } from "tilereach";
import type { Size } from "../../model/geometry/tiles.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import type { Job } from "../support/jobs/job.ts";
import { type Way, waysTo } from "./paths.ts";

/** What can be read of a range wherever it was solved. */
export type Reach = Pick<Range, "unit" | "count" | "start" | "mp" | "bounds" | "remaining" | "canStop">;

export interface PostedReach extends Omit<Reach, "remaining" | "canStop"> {
  /** For each tile of `bounds`: 0 out of reach, else twice (the hundredths left + 1), plus 1 if the unit can stop. */
  codes: Uint32Array;
}

/** The general search takes about a frame for this many tiles. */
const mostTilesAtOnce = 40_000;

/** No step in the scene costs less. */
export function cheapestStep(
  terrains: readonly NamedTerrain[],
  { classes = {}, edgeKinds = {} }: Pick<Scene, "classes" | "edgeKinds">,
): number {
  const ownCosts = Object.values(classes).flatMap(({ costs = {}, edges = {} }) => [
    ...Object.values(costs),
    ...Object.values(edges).map(({ cost }) => cost),
  ]);
  const costs = [...[...terrains, ...Object.values(edgeKinds)].map(({ cost }) => cost), ...ownCosts];
  return costs.reduce<number>((least, cost) => Math.min(least, cost ?? least), Number.POSITIVE_INFINITY);
}

export function mayBeLarge({ width, height }: Size, { mp, mpLeft = mp }: FullUnit, leastCost: number): boolean {
  const side = leastCost > 0 ? 2 * (mpLeft / leastCost) + 1 : Number.POSITIVE_INFINITY;
  return Math.min(side, width) * Math.min(side, height) > mostTilesAtOnce;
}

export function postedReach(board: Board, unit: number): PostedReach {
  const range = board.range(unit);
  const { count, start, mp, bounds } = range;
  const codes = new Uint32Array(bounds.width * bounds.height);
  range.forEach((x, y, remaining) => {
    codes[(y - bounds.y) * bounds.width + x - bounds.x] =
      2 * Math.round(remaining * 100) + 2 + Number(range.canStop(x, y));
  });
  return { unit, count, start, mp, bounds, codes };
}

export const largeReach: Job<number, PostedReach> = { name: "reach", isWorthFinishing: true, run: postedReach };

export function reachOf({ codes, ...facts }: PostedReach): Reach {
  const { x: left, y: top, width, height } = facts.bounds;
  const codeAt = (x: number, y: number) =>
    x < left || y < top || x >= left + width || y >= top + height ? 0 : (codes[(y - top) * width + x - left] as number);
  return {
    ...facts,
    remaining(x, y) {
      const code = codeAt(x, y);
      return code === 0 ? null : ((code >>> 1) - 1) / 100;
    },
    canStop: (x, y) => (codeAt(x, y) & 1) === 1,
  };
}

/** The pointer asks for one path after another in the same range. */
const lastRanges = new WeakMap<Board, Range>();

export const largePath: Job<{ unit: number; tile: Tile }, Way[]> = {
  name: "path",
  isWorthFinishing: true,
  run(board, { unit, tile }) {
    if (lastRanges.get(board)?.unit !== unit) lastRanges.set(board, board.range(unit));
    return waysTo(board, lastRanges.get(board) as Range, tile);
  },
};
