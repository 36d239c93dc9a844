// Changes to the map's shape, which everything that lies or stands on the map must follow.

import { limits, type Scene, type Step, type Tile, type Unit } from "tilereach";
import { pastLimit, rowMaker } from "tilereach/internal";
import { withReferencesFollowed } from "../document/references.ts";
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

/** A line that was cut out lies off the map, at a number from which it is known again. It is its own inverse. */
const cutOut = (line: number) => -1 - line;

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
    const isBack = cutOut(line) >= at && cutOut(line) < at + by;
    if (line < at) return isBack ? { ...tile, [axis]: cutOut(line) } : tile;
    return { ...tile, [axis]: line + by < at ? cutOut(line) : line + by };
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

const placed = <Thing extends Tile>(thing: Thing, { to }: Reshaping): Thing => ({
  ...thing,
  ...to({ x: thing.x, y: thing.y }),
});

/** A step that falls off the map stays, and is skipped. */
function stepMoved(step: Step, reshaping: Reshaping): Step {
  const { to } = reshaping;
  switch (step.do) {
    case "move":
      return { ...step, path: step.path.map(to) };
    case "arrive":
      return { ...step, unit: placed(step.unit, reshaping) };
    case "paint":
      return { ...step, tiles: step.tiles.map(to) };
    case "door":
      return { ...step, from: to(step.from), to: to(step.to) };
    default:
      return step;
  }
}

/** Moves every coordinate in a scene but those of its tiles and its own units. What leaves the map is left out. */
export function withMarksMoved(scene: Scene, reshaping: Reshaping): Scene {
  const { size, to, from } = reshaping;
  const { view, plan } = scene;
  const old = sizeOf(scene);
  if (to === same && old.width === size.width && old.height === size.height) return scene;
  const moved = (tile: Tile) => (isInside(size, to(tile)) ? to(tile) : undefined);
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
    edges,
    plan: to === same ? plan : plan?.map((step) => stepMoved(step, reshaping)),
    notes: scene.notes?.flatMap((note) => (moved(note) ? placed(note, reshaping) : [])),
    heights: scene.heights && heightsFrom(size, (tile) => heightAt(scene, from(tile))),
    objectives: scene.objectives?.flatMap((tile) => moved(tile) ?? []),
    // A comparison is tile by tile, which holds only while tiles stay where they are.
    view: view && {
      ...view,
      target: view.target && moved(view.target),
      compare: to === same ? view.compare : view.compare && { class: view.compare.class },
    },
  };
}

/** Moves the units too, and leaves out those that no longer fit. `map` has the tiles in their new places. */
export function withPlacesMoved(scene: Scene, reshaping: Reshaping, map: Scene["map"]): Scene {
  const places = unitsMoved(scene, reshaping);
  const units = places.filter((unit) => unit !== null);
  const unitNow = (index: number) => units.indexOf(places[index] as Unit);
  return withReferencesFollowed(scene, { ...withMarksMoved(scene, reshaping), map, units }, { unitNow });
}

const swappedGrids: Partial<Record<string, Scene["grid"]>> = {
  "hex-odd-r": "hex-odd-q",
  "hex-even-r": "hex-even-q",
  "hex-odd-q": "hex-odd-r",
  "hex-even-q": "hex-even-r",
};

/** With rows for columns, as `map` has them. Hexes that have edges or paths turn too, so that neighbours stay so. */
export function withPlacesSwapped(scene: Scene, map: Scene["map"]): Scene {
  const needsNeighbours = scene.edges?.length || scene.plan?.some((step) => step.do === "move");
  const grid = (needsNeighbours && swappedGrids[scene.grid ?? ""]) || scene.grid;
  const edges = scene.edges?.map((edge) => ({ ...edge, from: swapped(edge.from), to: swapped(edge.to) }));
  return { ...withPlacesMoved({ ...scene, grid, edges: undefined }, swapping(sizeOf(scene)), map), edges };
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
  return withOwnTeamOf(scene, withPlacesMoved(scene, cropping({ width, height }), map));
}
