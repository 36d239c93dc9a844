// What the user has set, kept apart from what was read or guessed. It is noted from each edit's before and after,
// so a new kind of edit needs no code here.

import type { Box, Rules, Scene, Terrain, Traits, Unit } from "tilereach";
import { boxRound, changedBox, sameSize, sameTile, sizeOf } from "../geometry/tiles.ts";
import { changedFields, changedNames, own } from "../support/records.ts";
import { isStock } from "../terrain/terrain-names.ts";
import { fullUnits } from "../units/traits.ts";
import { inRenamedClass, renamedBetween, standsForGone } from "./references.ts";
import { changedParts } from "./scene-board.ts";

/** A unit that the latest version of the source had no place for. It comes back when there is one. */
export interface WaitingUnit {
  unit: Unit;
  /** With its class's, since the class may go while it waits. */
  traits?: Traits;
  waitsFor: "tile" | "marker";
  /** What the plan's steps call it meanwhile. */
  name?: string;
}

export interface Settings {
  /** By key, the fields that were set. */
  terrain?: Record<string, Partial<Terrain>>;
  /** By key, what a terrain cost before it was made impassable. */
  passableCosts?: Record<string, number>;
  rules?: Rules;
  /** The grid and rules that were chosen on this page, and did not just come with a link. */
  game?: Pick<Scene, "grid" | "rules">;
  /** The box round the tiles that were painted or typed here, and so are in no file or clipboard. */
  ownTiles?: Box;
  /** The other parts of the scene that were changed, such as its grid or its classes. */
  parts?: readonly (keyof Scene)[];
  /** Whether a unit was moved, added or removed. */
  hasUnitPlaces?: boolean;
  /** Whether a unit was given MP, a class, a name or the like. */
  hasUnitDetails?: boolean;
  waitingUnits?: readonly WaitingUnit[];
  /** The plans and notes of the source's other levels, by level. */
  plansAside?: Record<string, Scene>;
}

/** Whether a merge keeps or replaces this part of a scene whole, and not field by field. */
export const isWholePart = (part: keyof Scene): boolean =>
  !["version", "map", "terrain", "units", "rules", "view", "title", "notes", "plan"].includes(part);

function withTerrainEdits(settings: Settings, before: Scene, after: Scene): Settings {
  const terrain = new Map<string, Partial<Terrain>>();
  const passableCosts = new Map(Object.entries(settings.passableCosts ?? {}));
  for (const [key, entry] of Object.entries(after.terrain ?? {})) {
    const old = own(before.terrain, key);
    const set = { ...own(settings.terrain, key), ...changedFields(old, entry) };
    if (Object.keys(set).length > 0) terrain.set(key, set);
    if (entry.cost === null && old?.cost) passableCosts.set(key, old.cost);
  }
  return { ...settings, terrain: Object.fromEntries(terrain), passableCosts: Object.fromEntries(passableCosts) };
}

function withUnitEdits(settings: Settings, before: readonly Unit[], after: readonly Unit[]): Settings {
  if (before.length !== after.length) return { ...settings, hasUnitPlaces: true, hasUnitDetails: true };
  const differsInDetail = (unit: Unit, index: number) =>
    changedNames(before[index], unit).some((field) => field !== "x" && field !== "y");
  return {
    ...settings,
    hasUnitPlaces: settings.hasUnitPlaces || after.some((unit, index) => !sameTile(unit, before[index])),
    hasUnitDetails: settings.hasUnitDetails || after.some(differsInDetail),
  };
}

export function withTileEdits(settings: Settings, before: Scene, after: Scene): Settings {
  const box = changedBox(before, after);
  return box ? { ...settings, ownTiles: boxRound(box, settings.ownTiles) } : settings;
}

/** A waiting unit follows its class, and keeps its name in the plan only while a step uses that. */
function waitingAfter(waitingUnits: readonly WaitingUnit[], before: Scene, after: Scene): WaitingUnit[] {
  const renamed = renamedBetween(before, after);
  return waitingUnits.map(({ unit, name, ...rest }) => ({
    ...rest,
    unit: inRenamedClass(unit, renamed),
    name: name !== undefined && standsForGone(after, name) ? name : undefined,
  }));
}

/** The settings after an edit of the user's own. */
export function settingsAfter(settings: Settings, before: Scene, after: Scene): Settings {
  const parts = changedParts(before, after);
  let next: Settings = { ...settings, parts: [...new Set([...(settings.parts ?? []), ...parts.filter(isWholePart)])] };
  if (parts.includes("terrain")) next = withTerrainEdits(next, before, after);
  if (parts.includes("units") || parts.includes("classes"))
    next = withUnitEdits(next, fullUnits(before), fullUnits(after));
  if (parts.includes("map")) next = withTileEdits(next, before, after);
  if (parts.includes("grid")) next.game = { ...next.game, grid: after.grid };
  if (parts.includes("rules")) {
    const changed = changedFields(before.rules, after.rules);
    next.rules = { ...settings.rules, ...changed };
    next.game = { ...next.game, rules: { ...next.game?.rules, ...changed } };
  }
  if (next.waitingUnits) next.waitingUnits = waitingAfter(next.waitingUnits, before, after);
  // After the user resizes the map, units that had no place do not come back.
  if (!sameSize(before, after)) next.waitingUnits = [];
  return next;
}

/** Settings as if the user had set everything in the scene, except terrains that are the default for their key. */
export function settingsOf(scene: Scene): Settings {
  const terrain = Object.entries(scene.terrain ?? {}).filter(([key, entry]) => !isStock(key, entry));
  return {
    terrain: Object.fromEntries(terrain),
    rules: scene.rules,
    parts: changedParts({}, scene).filter(isWholePart),
    ownTiles: { x: 0, y: 0, ...sizeOf(scene) },
    hasUnitPlaces: true,
    hasUnitDetails: true,
  };
}
