// Edits to units and their classes. Each returns a new scene.

import type { Board, Cost, Scene, Tile, Unit, UnitClass } from "tilereach";
import { withUnitsRenumbered } from "../geometry/reshape.ts";
import { onMap, tilesRound } from "../geometry/tiles.ts";
import { own, without } from "../support/records.ts";
import { among, inFull } from "./traits.ts";

export function withUnit(scene: Scene, index: number, change: Partial<Unit>): Scene {
  return { ...scene, units: scene.units.map((unit, at) => (at === index ? { ...unit, ...change } : unit)) };
}

export function withoutUnit(scene: Scene, index: number): Scene {
  return {
    ...scene,
    units: scene.units.filter((_, at) => at !== index),
    view: {
      ...withUnitsRenumbered(scene.view, (at) => (at === index ? -1 : at - Number(at > index))),
      unit: Math.max(index - 1, 0),
    },
  };
}

const farthestFreeTile = 63;

/** The free tile nearest `centre`, passable if any is. */
function freeTileNear(board: Board, centre: Tile, className?: string): Tile | undefined {
  let fallback: Tile | undefined;
  for (const { x, y } of tilesRound(centre, farthestFreeTile)) {
    if (board.key(x, y) === null || board.unitAt(x, y) !== null) continue;
    if (board.cost(x, y, className) !== null) return { x, y };
    fallback ??= { x, y };
  }
  return fallback;
}

/** Adds a unit as near to its own tile as is free. `null` if the map is full there. */
export function withNewUnit(scene: Scene, board: Board, unit: Unit): Scene | null {
  const tile = freeTileNear(board, onMap(board, unit), unit.class);
  if (!tile) return null;
  return { ...scene, units: [...scene.units, { ...unit, ...tile }] };
}

/** Refills the units whose index passes the test. */
export function withFullMp(scene: Scene, refills: (index: number) => boolean = () => true): Scene {
  if (scene.units.every(({ mpLeft }, index) => mpLeft === undefined || !refills(index))) return scene;
  const full = ({ mpLeft: _spent, ...unit }: Unit) => unit;
  return { ...scene, units: scene.units.map((unit, index) => (refills(index) ? full(unit) : unit)) };
}

export function withClass(scene: Scene, name: string, change: Partial<UnitClass>): Scene {
  return { ...scene, classes: { ...scene.classes, [name]: { costs: {}, ...own(scene.classes, name), ...change } } };
}

/** With no cost, the class pays the terrain's own. */
export function withClassCost(scene: Scene, name: string, key: string, cost: Cost | undefined): Scene {
  const costs = own(scene.classes, name)?.costs;
  return withClass(scene, name, { costs: cost === undefined ? without(costs, key) : { ...costs, [key]: cost } });
}

/** With no new name the class is removed, and its units keep its traits as their own. */
export function withClassRenamed(scene: Scene, name: string, newName: string | undefined): Scene {
  const entries = Object.entries(scene.classes ?? {}).flatMap(([other, unitClass]) => {
    const kept = other === name ? newName : other;
    return kept === undefined ? [] : [[kept, unitClass] as const];
  });
  const units = scene.units.map((unit) => {
    if (unit.class !== name) return unit;
    return newName === undefined ? among({}, unit, inFull(unit, scene)) : { ...unit, class: newName };
  });
  return { ...scene, classes: Object.fromEntries(entries), units };
}

/** Sets a class's MP, and that of its units unless they were given their own. The unit `always` gets it in any case. */
export function withClassMp(scene: Scene, name: string, mp: number | undefined, always: number | null): Scene {
  const before = own(scene.classes, name)?.mp;
  const follows = (unit: Unit, index: number) =>
    unit.class === name && (index === always || before === undefined || unit.mp === before);
  const units = scene.units.map((unit, index) =>
    mp !== undefined && follows(unit, index) ? { ...unit, mp, mpLeft: undefined } : unit,
  );
  return { ...withClass(scene, name, { mp }), units };
}
