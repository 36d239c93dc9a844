// Changes to the map's shape, which everything that lies or stands on the map must follow.

import { limits, type Scene, type Tile, type Unit } from "tilereach";
import { pastLimit, rowMaker } from "tilereach/internal";
import { isNeighbour } from "../terrain/edges.ts";
import { heightAt, heightsFrom } from "../terrain/heights.ts";
import { fitsOn } from "../units/footprint.ts";
import { withOwnTeamOf } from "../units/team-edits.ts";
import { inFull } from "../units/traits.ts";
import { geometryOf } from "./geometry.ts";
import { isInside, type Size, sizeOf, swapped, swappedSize } from "./tiles.ts";

export interface Reshaping {
  size: Size;
  /** Where a tile goes, and where one came from. Either may be off the map. */
  to(tile: Tile): Tile;
  from(tile: Tile): Tile;
}

const same = (tile: Tile) => tile;
const nowhere = -1;

/** The top left corner stays where it is. */
export const cropping = (size: Size): Reshaping => ({ size, to: same, from: same });

const swapping = (size: Size): Reshaping => ({ size: swappedSize(size), to: swapped, from: swapped });

/** The index at which lines were inserted or removed, if nothing else changed. */
function spliceBetween(before: readonly string[], after: readonly string[]): number | undefined {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  for (let tail = 1; tail <= shorter - head; tail++) if (before.at(-tail) !== after.at(-tail)) return undefined;
  return head;
}

const rowsOf = ({ map }: Scene) => map.map((row) => [...row].join("\n"));

function columnsOf(scene: Scene): string[] {
  const rows = scene.map.map((row) => [...row]);
  return (rows[0] ?? []).map((_, x) => rows.map((row) => row[x]).join("\n"));
}

/** Follows rows or columns that were typed into a map or cut out of it, so that what was on a tile stays on it. */
export function splicing(before: Scene, after: Scene): Reshaping {
  const [old, size] = [sizeOf(before), sizeOf(after)];
  if ((old.width === size.width) === (old.height === size.height)) return cropping(size);
  const axis = old.width === size.width ? "y" : "x";
  const [lines, newLines] = [before, after].map(axis === "y" ? rowsOf : columnsOf) as [string[], string[]];
  const at = spliceBetween(lines, newLines);
  if (at === undefined) return cropping(size);
  const shift = (by: number) => (tile: Tile) => {
    const line = tile[axis];
    return line < at ? tile : { ...tile, [axis]: line + by < at ? nowhere : line + by };
  };
  return { size, to: shift(newLines.length - lines.length), from: shift(lines.length - newLines.length) };
}

/** The scene on another grid, without the edges whose two tiles are no longer neighbours. */
export function withGrid(scene: Scene, grid: Scene["grid"]): Scene {
  const edges = scene.edges?.filter((edge) => !isNeighbour(scene.grid, edge) || isNeighbour(grid, edge));
  return { ...scene, grid, edges: edges?.length === scene.edges?.length ? scene.edges : edges };
}

/** Each of the scene's units where it goes; `null` if it no longer fits. */
export function unitsMoved({ units, grid, classes }: Scene, { size, to }: Reshaping): (Unit | null)[] {
  return units.map((unit) => {
    const moved = { ...unit, ...to({ x: unit.x, y: unit.y }) };
    return fitsOn(size, geometryOf(grid), inFull(moved, { classes })) ? moved : null;
  });
}

/** The view, for a scene whose units have changed their indices. `indexNow` gives -1 for one that has gone. */
export function withUnitsRenumbered(view: Scene["view"], indexNow: (index: number) => number): Scene["view"] {
  const renumbered = (index: number | undefined) =>
    index === undefined || indexNow(index) < 0 ? undefined : indexNow(index);
  return (
    view && {
      ...view,
      unit: renumbered(view.unit),
      ally: renumbered(view.ally),
      kept: view.kept?.flatMap((index) => renumbered(index) ?? []),
    }
  );
}

/** Moves every coordinate in a scene but the tiles' own. What leaves the map is left out. */
export function withPlacesMoved(scene: Scene, reshaping: Reshaping): Scene {
  const { size, to, from } = reshaping;
  const old = sizeOf(scene);
  if (to === same && old.width === size.width && old.height === size.height) return scene;
  const moved = (tile: Tile) => (isInside(size, to(tile)) ? to(tile) : undefined);
  const places = unitsMoved(scene, reshaping);
  const units = places.filter((unit) => unit !== null);
  const view = withUnitsRenumbered(scene.view, (index) => units.indexOf(places[index] as Unit));
  const edges = scene.edges?.flatMap((edge) => {
    const next = { ...edge, from: to(edge.from), to: to(edge.to) };
    const holds =
      isInside(size, next.from) &&
      isInside(size, next.to) &&
      (isNeighbour(scene.grid, next) || !isNeighbour(scene.grid, edge));
    return holds ? [next] : [];
  });
  return {
    ...scene,
    units,
    edges,
    heights: scene.heights && heightsFrom(size, (tile) => heightAt(scene, from(tile))),
    objectives: scene.objectives?.flatMap((tile) => moved(tile) ?? []),
    // A comparison is tile by tile, which holds only while tiles stay where they are.
    view: view && {
      ...view,
      target: view.target && moved(view.target),
      compare: to === same ? view.compare : undefined,
    },
  };
}

const swappedGrids: Partial<Record<string, Scene["grid"]>> = {
  "hex-odd-r": "hex-odd-q",
  "hex-even-r": "hex-even-q",
  "hex-odd-q": "hex-odd-r",
  "hex-even-q": "hex-even-r",
};

/** All but the tiles, with rows for columns. Hexes that have edges turn too, so that neighbours stay neighbours. */
export function withPlacesSwapped(scene: Scene): Scene {
  const grid = (scene.edges?.length && swappedGrids[scene.grid ?? ""]) || scene.grid;
  const edges = scene.edges?.map((edge) => ({ ...edge, from: swapped(edge.from), to: swapped(edge.to) }));
  return { ...withPlacesMoved({ ...scene, grid, edges: undefined }, swapping(sizeOf(scene))), edges };
}

/** Keeps the top left corner, and fills new ground with `key`. */
export function resized(scene: Scene, { width, height }: Size, key: string): Scene {
  if (width > limits.side || height > limits.side) throw pastLimit("limit.side");
  const makeRow = rowMaker([key]);
  const ground = new Array<string>(width).fill(key);
  const groundRow = makeRow(ground);
  const map = Array.from({ length: height }, (_, y) => {
    const row = scene.map[y];
    if (row === undefined) return groundRow;
    const keys = [...row].concat(ground).slice(0, width);
    return typeof row === "string" ? makeRow(keys) : keys;
  });
  return withOwnTeamOf(scene, { ...withPlacesMoved(scene, cropping({ width, height })), map });
}
