// Changing what some terrains stand for in the scene's game, with every other edit left as it is.
import type { Crossing, Preset, Scene, UnitClass } from "tilereach";
import { own, sameData } from "../support/records.ts";
import { gameOf } from "./game-points.ts";
import type { Matching } from "./preset-matches.ts";
import { matchedTerrain, underKeys } from "./preset-terrain.ts";
import { withoutTerrain } from "./terrain-edits.ts";

const overlap = (a: readonly string[], b: readonly string[]) => a.some((key) => b.includes(key));

/** The scene must have a game. */
export function withMatches(scene: Scene, { terrains, spares, matches }: Matching): Scene {
  const game = gameOf(scene) as Preset;
  const lastMatch = (key: string) => own(scene.terrain, key)?.standsFor;
  const moved = terrains.filter(({ key }) => !spares.includes(key) && matches.get(key) !== lastMatch(key));
  if (moved.length === 0) return scene;
  // A spare gives way to a terrain that now stands for the same, and one is added for what none stands for any more.
  const displaced = spares.filter((spare) => moved.some(({ key }) => matches.get(key) === lastMatch(spare)));
  const left = Object.keys(game.scene.terrain).filter((theirs) => moved.some(({ key }) => lastMatch(key) === theirs));
  const before = displaced.reduce(withoutTerrain, scene);
  const terrain = matchedTerrain(before, moved, game, matches, left);

  const [was, now] = [underKeys(game, scene.terrain ?? {}), underKeys(game, terrain)];
  const outdated = new Set([...moved.map(({ key }) => key), ...displaced]);
  const isNew = (key: string) => outdated.has(key) || !own(scene.terrain, key);
  const mergedKeys = (old: readonly string[], model: readonly string[] = []) => [
    ...old.filter((key) => !outdated.has(key)),
    ...model.filter(isNew),
  ];
  const merged = <Value>(old: Record<string, Value> = {}, model: Record<string, Value> = {}) =>
    Object.fromEntries([
      ...Object.entries(old).filter(([key]) => !outdated.has(key)),
      ...Object.entries(model).filter(([key]) => isNew(key)),
    ]);

  function classNow(name: string, one: UnitClass): UnitClass {
    // A class that was renamed or copied is known by its costs.
    const isLike = (other: string) => sameData(was.classes[other]?.costs, own(scene.classes, name)?.costs);
    const model = own(now.classes, name) ?? own(now.classes, Object.keys(was.classes).find(isLike) ?? "");
    if (!model) return one;
    const effects = model.terrain && { terrain: merged(one.terrain, model.terrain) };
    return { ...one, costs: merged(one.costs, model.costs), ...effects };
  }

  function crossingNow({ kind, from, to }: Crossing): Crossing {
    const isLike = (other: Crossing) => other.kind === kind && overlap(other.from, from) && overlap(other.to, to);
    const model = now.crossings[was.crossings.findIndex(isLike)];
    const kept = (keys: readonly string[]) => keys.filter((key) => !displaced.includes(key));
    return model
      ? { kind, from: mergedKeys(from, model.from), to: mergedKeys(to, model.to) }
      : { kind, from: kept(from), to: kept(to) };
  }

  const classes = Object.entries(before.classes ?? {}).map(([name, one]) => [name, classNow(name, one)]);
  return { ...before, terrain, classes: Object.fromEntries(classes), crossings: scene.crossings?.map(crossingNow) };
}
