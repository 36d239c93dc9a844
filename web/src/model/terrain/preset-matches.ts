// Which of a game's terrains each of a scene's stands for.
import type { Preset, Scene, Terrain } from "tilereach";
import { own, sameData } from "../support/records.ts";
import { gameOf, scaled, stepIn } from "./game-points.ts";
import { impliedCost, kindOf, type NamedTerrain, type TerrainKind } from "./terrain-names.ts";

/** By a terrain's key in the scene, the key of the game's terrain. A terrain that is left out keeps its own cost. */
export type Matches = ReadonlyMap<string, string>;

export interface Matching {
  /** All of the scene's. */
  terrains: readonly NamedTerrain[];
  /** The keys of those that the last game added, and that were never used. They have no say in the matches. */
  spares: readonly string[];
  matches: Matches;
}

/** The drawing tells these apart, and no game does. */
const alike: Partial<Record<TerrainKind, TerrainKind>> = { floor: "grass", bridge: "road" };

export function groundOf(terrain: NamedTerrain): TerrainKind | undefined {
  const kind = kindOf(terrain);
  return kind && (alike[kind] ?? kind);
}

/** A game's terrain goes by its name alone, since a reef is no wall though infantry cannot enter it. */
export const groundIn = ({ scene }: Preset, key: string): TerrainKind | undefined =>
  key === "#" ? "wall" : groundOf({ key: "", cost: 2, name: scene.terrain[key]?.name, color: undefined });

export const isWater = (kind: TerrainKind | undefined): boolean => kind === "water" || kind === "sea";

/** The game's terrain that this one stands for now. */
export function matchOf(scene: Scene, key: string): Terrain | undefined {
  const theirs = own(scene.terrain, key)?.standsFor;
  return theirs === undefined ? undefined : own(gameOf(scene)?.scene.terrain, theirs);
}

/** Whether a terrain is just as a game added it to paint with. It has no use once it is on no tile. */
export function isSpare(scene: Scene, key: string): boolean {
  const { standsFor: _, ...entry } = own(scene.terrain, key) ?? {};
  return impliedCost(key) === null && sameData(entry, matchOf(scene, key));
}

/** What a step on open ground costs. A scene that names no game may still be in feet or in tens. */
export function stepOf(scene: Scene, terrains: readonly NamedTerrain[]): number {
  if (gameOf(scene)) return stepIn(gameOf(scene));
  const byCost = terrains.filter(({ cost }) => cost !== null).sort((a, b) => Number(a.cost) - Number(b.cost));
  const open = byCost.find((terrain) => groundOf(terrain) === "grass");
  return (open ?? byCost.slice(0, 1).find((terrain) => !groundOf(terrain)))?.cost ?? 1;
}

/** The first of these that finds one counts. Only its name or the user opens ground that is impassable. */
function suggestedMatch(scene: Scene, terrain: NamedTerrain, game: Preset, factor: number): string | undefined {
  const { key, cost } = terrain;
  const kind = groundOf(terrain);
  const all = Object.entries(game.scene.terrain).map(([key, entry]) => ({ ...entry, key, kind: groundIn(game, key) }));
  const named = (name: string | undefined) => all.find((one) => one.name?.toLowerCase() === name?.trim().toLowerCase());
  const possible = all.filter((one) =>
    cost === null ? one.kind === "wall" || one.kind === "sea" : one.kind !== "wall" || kind === "wall",
  );
  const ofKind = (wanted: TerrainKind | undefined) => possible.find((one) => wanted && one.kind === wanted);
  const isCommon = (one: (typeof all)[number]) => one.kind === "grass" || one.kind === "forest" || one.kind === "sand";
  const match =
    // A wall that was opened is still called one.
    (kind === "grass" && named(terrain.name)?.kind === "wall" ? undefined : named(terrain.name)) ??
    possible.find((one) => one.key === key && (!terrain.name || (isWater(kind) && isWater(one.kind)))) ??
    ofKind(cost === null && kind === "water" ? "sea" : kind) ??
    named(matchOf(scene, key)?.name) ??
    possible.find((one) => !isWater(kind) && isCommon(one) && one.cost === scaled(cost, factor));
  return match?.key;
}

/** For the scene's own game these are the matches that it has. `terrains` are all of the scene's. */
export function suggestedMatches(scene: Scene, terrains: readonly NamedTerrain[], game: Preset): Map<string, string> {
  const factor = stepIn(game) / stepOf(scene, terrains);
  const matchFor = (terrain: NamedTerrain) =>
    game === gameOf(scene)
      ? matchOf(scene, terrain.key) && own(scene.terrain, terrain.key)?.standsFor
      : suggestedMatch(scene, terrain, game, factor);
  const pairs = terrains.map((terrain) => [terrain.key, matchFor(terrain)] as const);
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
