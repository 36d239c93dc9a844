// How far a map's cells are still in place in another. A map is known by its small picture, so that all the saved
// work can be compared at once.

import type { Scene } from "tilereach";
import { sampledLines, type Thumbnail, thumbnailOf } from "../document/thumbnail.ts";
import { type Size, sizeOf } from "../geometry/tiles.ts";
import { commonest } from "../support/lists.ts";

/** From this likeness on it is the same map. */
export const sameFrom = 0.75;
/** From this one on it may be. */
export const similarFrom = 0.4;

export type Sketch = Size & { picture: Thumbnail };

/**
 * Any two fields share their grass, any two rooms their outer wall, and any two mazes the posts on every second line.
 * So a cell is a feature only if it is not the usual one for such a place.
 */
function samplesOf({ width, height, picture }: Sketch) {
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
  return samples.map((sample) => ({ ...sample, isFeature: sample.key !== usual[sample.place] }));
}

/** The places at which lines may have been put in or taken out. */
const splits = (before: number, after: number) =>
  before === after ? [0] : [0, 0.25, 0.5, 0.75, 1].map((share) => share * before);

/** From 0 to 1: of the cells that are features or have changed, the share that is still in place. */
export function likeness(sketch: Sketch, scene: Scene, formerKeys?: ReadonlyMap<string, string>): number {
  const size = sizeOf(scene);
  const area = sketch.width * sketch.height;
  const shared = Math.min(sketch.width, size.width) * Math.min(sketch.height, size.height);
  if (2 * shared <= Math.max(area, size.width * size.height)) return 0;
  const samples = samplesOf(sketch);
  // A bare field is still itself after a few strokes.
  const allowance = (Math.max(3, 0.75 * Math.sqrt(area)) * samples.length) / area;
  const rows: (readonly string[])[] = [];
  const rowAt = (y: number) => (rows[y] ??= [...(scene.map[y] ?? "")].map((key) => formerKeys?.get(key) ?? key));

  function likenessAt(left: number, top: number): number {
    let [kept, changed] = [allowance, 0];
    for (const { x, y, key, isFeature } of samples) {
      const now = rowAt(y < top ? y : y + size.height - sketch.height)[x < left ? x : x + size.width - sketch.width];
      if (now === key) kept += Number(isFeature);
      else if (isFeature || now !== undefined) changed++;
    }
    return 2 * changed < samples.length ? kept / (kept + changed) : 0;
  }

  const tops = splits(sketch.height, size.height);
  return Math.max(...splits(sketch.width, size.width).flatMap((left) => tops.map((top) => likenessAt(left, top))));
}

/** On a map with fewer cells, a small edit changes most of them. */
const fewestToJudge = 25;

/** Whether hardly anything of a map is left in the one that takes its place. */
export function isUnlike(before: Scene, after: Scene, formerKeys?: ReadonlyMap<string, string>): boolean {
  const sketch = { ...sizeOf(before), picture: thumbnailOf(before) };
  return sketch.width * sketch.height >= fewestToJudge && likeness(sketch, after, formerKeys) < similarFrom;
}
