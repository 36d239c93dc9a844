// A game's terrains, and what its classes and crossings say of them, under a scene's own keys.
import type { Preset, Scene, Terrain } from "tilereach";
import { shownName } from "../../wording/index.ts";
import { changed, changedFields, mapValues, own } from "../support/records.ts";
import { gameOf } from "./game-points.ts";
import { groundIn, groundOf, isWater, type Matches, matchOf } from "./preset-matches.ts";
import { freeKey } from "./terrain-edits.ts";
import { type NamedTerrain, named } from "./terrain-names.ts";

const effectsOf = ({ cost: _cost, name: _name, ...effects }: Partial<Terrain> = {}) => effects;

/** For the second terrain that stands for one of the game's. */
const toldApart = (name: string | undefined, key: string) => `${shownName(name ?? "")} (${key})`;

/**
 * Whether a terrain takes the name of its new match. It does if it has none, or only that of its last match. From game
 * to game a forest stays Forest though it counts as difficult ground, so that it is known again on the way back.
 */
function takesName(scene: Scene, terrain: NamedTerrain, game: Preset, theirs: string): boolean {
  const { key, name } = terrain;
  if (groundIn(game, theirs) === "wall" && (name === "Wall" || name === undefined)) return false;
  if (!own(scene.terrain, key)?.name) return name === undefined || name === "Wall" || name === "Floor";
  const last = matchOf(scene, key)?.name;
  const isFromLast = last !== undefined && (name === last || name === toldApart(last, key));
  const [from, to] = [groundOf(terrain), groundIn(game, theirs)];
  return isFromLast && (game === gameOf(scene) || (from === to && to !== "wall"));
}

/**
 * The scene's terrains, where each of `terrains` has the cost and effects of its match in place of its last match's.
 * One with no match has the cost that is given for it. `wanted` are keys of the game's that the scene must have a
 * terrain for, and which are added if it has none.
 */
export function matchedTerrain(
  scene: Scene,
  terrains: readonly NamedTerrain[],
  game: Preset,
  matches: Matches,
  wanted: readonly string[],
): Record<string, Terrain> {
  const entries = new Map(Object.entries(scene.terrain ?? {}));
  const toName: [key: string, theirs: string][] = [];
  for (const terrain of terrains) {
    const { key } = terrain;
    const standsFor = matches.get(key);
    const match = standsFor === undefined ? undefined : own(game.scene.terrain, standsFor);
    const isRenamed = standsFor !== undefined && takesName(scene, terrain, game, standsFor);
    if (isRenamed) toName.push([key, standsFor]);
    const cost = match ? match.cost : terrain.cost;
    // A stock name follows from the cost, so it is written down when the cost changes.
    const stock = named(key, { cost }).name;
    const name = isRenamed
      ? undefined
      : (entries.get(key)?.name ?? (terrain.name === stock ? undefined : terrain.name));
    const effects = { ...changedFields(effectsOf(matchOf(scene, key)), {}), ...effectsOf(match) };
    entries.set(key, changed(entries.get(key), { ...effects, cost, name, standsFor }));
  }

  const names = new Set([...entries.values()].map(({ name }) => name));
  const isOwnKey = ([key, theirs]: [string, string]) => Number(key === theirs);
  for (const [key, theirs] of toName.sort((a, b) => isOwnKey(b) - isOwnKey(a))) {
    const { name } = game.scene.terrain[theirs] as Terrain;
    const other = theirs === "." ? undefined : toldApart(name, key);
    entries.set(key, changed(entries.get(key), { name: names.has(name) ? other : name }));
    names.add(name);
  }

  const present = new Set([...entries.values()].map(({ standsFor }) => standsFor));
  const isTaken = (key: string) => entries.has(key) || scene.map.some((row) => row.includes(key));
  for (const standsFor of wanted.filter((theirs) => !present.has(theirs))) {
    const key = isTaken(standsFor) ? freeKey({ has: (key) => isTaken(key) || wanted.includes(key) }) : standsFor;
    entries.set(key, { ...(game.scene.terrain[standsFor] as Terrain), standsFor });
  }
  return Object.fromEntries(entries);
}

/**
 * The game's classes and crossings, by the keys of the terrains that stand for its own. Land that it does not know
 * counts as open ground in its crossings, and is barred to its ships.
 */
export function underKeys({ scene }: Preset, terrain: Record<string, Terrain>) {
  const entries = Object.entries(terrain);
  const otherLand = entries
    .filter(([key, one]) => one.standsFor === undefined && one.cost !== null && !isWater(groundOf(named(key, one))))
    .map(([key]) => key);
  const keysOf = (theirs: string) => entries.flatMap(([key, { standsFor }]) => (standsFor === theirs ? [key] : []));
  const keyed = <Value>(record: Record<string, Value>) =>
    Object.fromEntries(Object.entries(record).flatMap(([theirs, value]) => keysOf(theirs).map((key) => [key, value])));
  const barred = Object.fromEntries(otherLand.map((key) => [key, null]));
  const end = (keys: readonly string[]) => [...keys.flatMap(keysOf), ...(keys.includes(".") ? otherLand : [])];
  return {
    classes: mapValues(scene.classes, (one) => ({
      ...one,
      costs: { ...keyed(one.costs), ...(one.costs["."] === null && barred) },
      ...(one.terrain && { terrain: keyed(one.terrain) }),
    })),
    crossings: (scene.crossings ?? []).map(({ kind, from, to }) => ({ kind, from: end(from), to: end(to) })),
  };
}
