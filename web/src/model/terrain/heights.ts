// The map's heights. A row is a string of digits where it can be, and else a list of numbers.
import type { HeightRow, Scene, Tile } from "tilereach";
import { type Size, sizeOf } from "../geometry/tiles.ts";
import type { Region } from "../tools/painting.ts";

type Heights = readonly HeightRow[];

export const heightsInRow = (row: HeightRow | undefined, width: number): number[] =>
  row === undefined ? new Array<number>(width).fill(0) : Array.from(row as ArrayLike<string | number>, Number);

export const heightAt = ({ heights }: Pick<Scene, "heights">, { x, y }: Tile): number => Number(heights?.[y]?.[x] ?? 0);

const rowOf = (values: number[]): HeightRow =>
  values.every((value) => Number.isInteger(value) && value >= 0 && value <= 9) ? values.join("") : values;

export const heightsFrom = ({ width, height }: Size, at: (tile: Tile) => number): Heights =>
  Array.from({ length: height }, (_, y) => rowOf(Array.from({ length: width }, (_, x) => at({ x, y }))));

/** The scene with heights, all 0 if it had none. */
export function withFlatHeights(scene: Scene): Scene {
  const { width, height } = sizeOf(scene);
  return scene.heights ? scene : { ...scene, heights: new Array<string>(height).fill("0".repeat(width)) };
}

export function withHeights(before: Scene, region: Region, value: number): Scene {
  const scene = withFlatHeights(before);
  const heights = (scene.heights as Heights).map((row, y) => {
    const columns = region(y)?.filter((x) => row[x] !== undefined && Number(row[x]) !== value) ?? [];
    if (columns.length === 0) return row;
    const values = heightsInRow(row, 0);
    for (const x of columns) values[x] = value;
    return rowOf(values);
  });
  return heights.some((row, y) => row !== scene.heights?.[y]) ? { ...scene, heights } : scene;
}
