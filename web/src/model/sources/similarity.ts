// How similar two maps are. One of them is given only by its thumbnail, so that all the saved
// work can be compared at once.
import type { Scene } from "tilereach";
import { sampledLines, type Thumbnail, thumbnailOf } from "../document/thumbnail.ts";
import { type Size, sizeOf } from "../geometry/tiles.ts";
import { commonest } from "../support/lists.ts";

/** From this similarity up, it is the same map. */
export const sameFrom = 0.75;
/** From this similarity up, it may be the same map. */
export const similarFrom = 0.4;

export type MapSample = Size & { picture: Thumbnail };

/**
 * Any two fields share their grass, any two rooms their outer wall, and any two mazes the posts on every second line.
 * So a cell counts as distinctive only if it is not the usual one for such a place.
 */
function samplesOf({ width, height, picture }: MapSample) {
  const { columns, rows } = sampledLines({ width, height });
  const rim = 4;
  const samples = rows.flatMap((y, row) =>
    columns.map((x, column) => ({
      x,
      y,
      key: picture.terrains[picture.rows[row]?.[column] ?? 0]?.key ?? "",
      place: x === 0 || y === 0 || x === width - 1 || y === height - 1 ? rim : (x % 2) + 2 * (y % 2),
    })),
  );
  const usual = [0, 1, 2, 3, rim].map((place) =>
    commonest(samples.filter((sample) => sample.place === place).map(({ key }) => key)),
  );
  return samples.map((sample) => ({ ...sample, isDistinctive: sample.key !== usual[sample.place] }));
}

/** The places at which lines may have been put in or taken out. */
const splits = (before: number, after: number) =>
  before === after ? [0] : [0, 0.25, 0.5, 0.75, 1].map((share) => share * before);

/** From 0 to 1: the share of unchanged cells, among those that are distinctive or have changed. */
export function similarity(sketch: MapSample, scene: Scene, formerKeys?: ReadonlyMap<string, string>): number {
  const size = sizeOf(scene);
  const area = sketch.width * sketch.height;
  const shared = Math.min(sketch.width, size.width) * Math.min(sketch.height, size.height);
  if (2 * shared <= Math.max(area, size.width * size.height)) return 0;
  const samples = samplesOf(sketch);
  // Credit for a few cells, so that a featureless map still matches after a few strokes.
  const allowance = (Math.max(3, 0.75 * Math.sqrt(area)) * samples.length) / area;
  const rows: (readonly string[])[] = [];
  const rowAt = (y: number) => (rows[y] ??= [...(scene.map[y] ?? "")].map((key) => formerKeys?.get(key) ?? key));

  function similarityAt(left: number, top: number): number {
    let [kept, changed] = [allowance, 0];
    for (const { x, y, key, isDistinctive } of samples) {
      const now = rowAt(y < top ? y : y + size.height - sketch.height)[x < left ? x : x + size.width - sketch.width];
      if (now === key) kept += Number(isDistinctive);
      else if (isDistinctive || now !== undefined) changed++;
    }
    return 2 * changed < samples.length ? kept / (kept + changed) : 0;
  }

  const tops = splits(sketch.height, size.height);
  return Math.max(...splits(sketch.width, size.width).flatMap((left) => tops.map((top) => similarityAt(left, top))));
}

/** On a map with fewer cells, a small edit changes most of them. */
const fewestToJudge = 25;

/** Whether a map has almost nothing in common with the one that replaces it. */
export function isUnlike(before: Scene, after: Scene, formerKeys?: ReadonlyMap<string, string>): boolean {
  const sketch = { ...sizeOf(before), picture: thumbnailOf(before) };
  return sketch.width * sketch.height >= fewestToJudge && similarity(sketch, after, formerKeys) < similarFrom;
}
