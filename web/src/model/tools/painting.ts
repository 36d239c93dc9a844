// The tiles that a tool covers, and painting them. Each edit returns a scene that shares the rows it did not change.
import type { Board, Box, Scene, Tile } from "tilereach";
import { rowMaker } from "tilereach/internal";
import type { Geometry } from "../geometry/geometry.ts";
import type { Size } from "../geometry/tiles.ts";

/** For a row, the columns that are covered. They may lie off the map. */
export type Region = (y: number) => readonly number[] | undefined;

export function regionOfTiles(tiles: readonly Tile[]): Region {
  const columns = new Map<number, number[]>();
  for (const { x, y } of tiles) {
    const inRow = columns.get(y) ?? [];
    inRow.push(x);
    columns.set(y, inRow);
  }
  return (y) => columns.get(y);
}

export function regionOfBox(box: Box): Region {
  const columns = Array.from({ length: box.width }, (_, offset) => box.x + offset);
  return (y) => (y >= box.y && y < box.y + box.height ? columns : undefined);
}

function columnsWhere(width: number, isCovered: (x: number) => unknown): number[] | undefined {
  const columns: number[] = [];
  for (let x = 0; x < width; x++) if (isCovered(x)) columns.push(x);
  return columns.length > 0 ? columns : undefined;
}

/** The tiles of one value that join `start` edge to edge. */
export function regionOfFill(
  geometry: Geometry,
  { width, height }: Size,
  start: Tile,
  rowAt: (y: number) => ArrayLike<number>,
): Region {
  const rows = Array.from({ length: height }, (_, y) => rowAt(y));
  const value = rows[start.y]?.[start.x];
  const isFilled = new Uint8Array(width * height);
  const waiting = [start.y * width + start.x];
  isFilled[start.y * width + start.x] = 1;
  for (let index = waiting.pop(); index !== undefined; index = waiting.pop()) {
    const x = index % width;
    const y = (index - x) / width;
    for (const side of geometry.sides(x, y)) {
      const next = index + side.y * width + side.x;
      if (rows[y + side.y]?.[x + side.x] !== value || isFilled[next]) continue;
      isFilled[next] = 1;
      waiting.push(next);
    }
  }
  return (y) => columnsWhere(width, (x) => isFilled[y * width + x]);
}

/** Every tile of one terrain. */
export function regionOfKey(board: Board, key: string): Region {
  const index = board.terrains().findIndex((terrain) => terrain.key === key);
  return (y) => {
    const row = board.terrainRow(y);
    return columnsWhere(board.width, (x) => row[x] === index);
  };
}

export function withTiles(scene: Scene, region: Region, key: string): Scene {
  const makeRow = rowMaker([key]);
  const map = scene.map.map((row, y) => {
    const columns = region(y);
    if (!columns) return row;
    const keys = [...row];
    const changing = columns.filter((x) => keys[x] !== undefined && keys[x] !== key);
    if (changing.length === 0) return row;
    for (const x of changing) keys[x] = key;
    return typeof row === "string" ? makeRow(keys) : keys;
  });
  return map.some((row, y) => row !== scene.map[y]) ? { ...scene, map } : scene;
}
