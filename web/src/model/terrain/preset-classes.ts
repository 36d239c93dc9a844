// Which of a game's classes each of a scene's becomes, and what is left of those that stay.

import type { Preset, Scene, Unit, UnitClass } from "tilereach";
import { castOf } from "../plan/cast.ts";
import { changed, mapValues, own } from "../support/records.ts";
import { gameOf, scaled, scaledEdge } from "./game-points.ts";

/** By a class's name in the scene, the name of the game's class. With `undefined` it stays. One that is left out goes. */
export type ClassMatches = ReadonlyMap<string, string | undefined>;

/**
 * A class becomes the game's of the same name. Failing that it stays if it is the user's work, and else becomes the
 * game's first. `areEdited` is false while the classes are as an example gave them.
 */
export function suggestedClasses(scene: Scene, game: Preset, areEdited: boolean): Map<string, string | undefined> {
  const { classes } = game.scene;
  const inUse = new Set(castOf(scene).map((unit) => unit.class));
  const isOwn = (name: string) => areEdited && !own(gameOf(scene)?.scene.classes, name);
  const otherwise = (name: string) => (isOwn(name) ? undefined : Object.keys(classes)[0]);
  const asked = Object.keys(scene.classes ?? {}).filter((name) => inUse.has(name) || isOwn(name));
  return new Map(asked.map((name) => [name, own(classes, name) ? name : otherwise(name)]));
}

export const stays = (name: string | undefined, matches: ClassMatches): boolean =>
  name !== undefined && matches.has(name) && matches.get(name) === undefined;

/** A unit with no class takes the one that is named like it, or the first. */
export function classInGame(unit: Unit, { scene }: Preset, matches: ClassMatches): string | undefined {
  const match = unit.class === undefined ? unit.name : matches.get(unit.class);
  return own(scene.classes, match ?? "") ? match : Object.keys(scene.classes)[0];
}

/** The classes that stay, counted in the game's points. What they say of a kind of edge goes with that kind. */
export function keptClasses(
  { classes = {}, edgeKinds }: Pick<Scene, "classes" | "edgeKinds">,
  matches: ClassMatches,
  factor: number,
): Record<string, UnitClass> {
  const kept = Object.entries(classes).filter(([name]) => stays(name, matches));
  return mapValues(Object.fromEntries(kept), (one) => {
    const edges = Object.entries(one.edges ?? {}).filter(([kind]) => own(edgeKinds, kind));
    return changed(one, {
      mp: scaled(one.mp, factor),
      climbCost: scaled(one.climbCost, factor),
      costs: mapValues(one.costs, (cost) => scaled(cost, factor)),
      edges: one.edges && mapValues(Object.fromEntries(edges), (edge) => scaledEdge(edge, factor)),
    });
  });
}
