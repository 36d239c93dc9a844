// Giving a scene the grid, rules, costs and classes of a style of game.

import { type Crossing, type Preset, type PresetName, presets, type Scene, type Unit } from "tilereach";
import { traitNames } from "tilereach/internal";
import { namedByPlan, withReferencesFollowed } from "../document/references.ts";
import { withGrid } from "../geometry/reshape.ts";
import { castOf } from "../plan/cast.ts";
import { changed, own, sameData } from "../support/records.ts";
import { hasRoomFor } from "../units/footprint.ts";
import { classOf, fullUnitAt, type TraitName } from "../units/traits.ts";
import { withEachUnit, withUnit } from "../units/unit-edits.ts";
import { withCrossings } from "./crossings.ts";
import { gameOf, scaled, scaledEdge, stepIn } from "./game-points.ts";
import { type ClassMatches, classInGame, keptClasses, stays } from "./preset-classes.ts";
import { type Matching, stepOf } from "./preset-matches.ts";
import { matchedTerrain, underKeys } from "./preset-terrain.ts";
import { withoutTerrain } from "./terrain-edits.ts";

/** A unit keeps the traits that it had of its own, and begins a new turn. */
function inGame(unit: Unit, before: Scene, game: Preset, matches: ClassMatches, factor: number): Unit {
  const rested = changed(unit, {
    mp: scaled(unit.mp, factor),
    climbCost: scaled(unit.climbCost, factor),
    mpLeft: undefined,
    moved: undefined,
    oddDiagonal: undefined,
  });
  if (stays(unit.class, matches)) return rested;
  const name = classInGame(unit, game, matches);
  const [from, to] = [classOf(unit, before), classOf({ class: name }, game.scene)];
  // In older scenes a class holds only MP, and its units hold the rest for it.
  const holdsClassTraits = traitNames.every((trait) => trait === "mp" || from?.[trait] === undefined);
  const likes = [
    from,
    to,
    ...(holdsClassTraits ? Object.values(presets).map(({ scene }) => classOf(unit, scene)) : []),
  ];
  const goes = (trait: TraitName) =>
    trait === "mp" ||
    likes.some((one) => sameData(one?.[trait], unit[trait])) ||
    (holdsClassTraits && to?.[trait === "indirect" ? "attack" : trait] !== undefined);
  return changed(rested, {
    ...Object.fromEntries(traitNames.filter(goes).map((trait) => [trait, undefined])),
    class: name,
  });
}

/** The user's kinds of edge are scaled. The last game's go, unless they were drawn or changed. */
function edgeKindsIn(before: Scene, crossings: readonly Crossing[], game: Preset, factor: number): Scene["edgeKinds"] {
  const inUse = new Set([
    ...[...(before.edges ?? []), ...crossings].map(({ kind }) => kind),
    ...namedByPlan(before).kinds,
  ]);
  const kept = Object.entries(before.edgeKinds ?? {})
    .filter(([key, kind]) => inUse.has(key) || !sameData(kind, own(gameOf(before)?.scene.edgeKinds, key)))
    .map(([key, kind]) => [key, scaledEdge(kind, factor)] as const);
  const given = Object.entries(game.scene.edgeKinds).map(
    ([key, kind]) => [key, changed(kind, { color: own(before.edgeKinds, key)?.color })] as const,
  );
  return kept.length + given.length > 0 ? Object.fromEntries([...kept, ...given]) : undefined;
}

/** Whatever the game does not know is scaled to its points. Its terrains that none stands for are added, to paint with. */
export function withPreset(
  scene: Scene,
  name: PresetName,
  { terrains, spares, matches }: Matching,
  classMatches: ClassMatches,
): Scene {
  const game: Preset = presets[name];
  const factor = stepIn(game) / stepOf(scene, terrains);
  const before = spares.reduce(withoutTerrain, scene);
  const kept = terrains.flatMap((one) => (spares.includes(one.key) ? [] : { ...one, cost: scaled(one.cost, factor) }));
  const terrain = matchedTerrain(before, kept, game, matches, Object.keys(game.scene.terrain));
  const { classes, crossings } = underKeys(game, terrain);
  const replaced = [...crossings, ...(gameOf(before)?.scene.crossings ?? [])].map(({ kind }) => kind);
  const ownCrossings = (before.crossings ?? []).filter(({ kind }) => !replaced.includes(kind));
  const edgeKinds = edgeKindsIn(before, ownCrossings, game, factor);
  const ground: Scene = {
    ...withCrossings(withGrid(before, game.scene.grid), [...ownCrossings, ...crossings]),
    preset: name,
    rules: game.scene.rules,
    terrain,
    edgeKinds,
    classes: { ...classes, ...keptClasses({ classes: before.classes, edgeKinds }, classMatches, factor) },
  };
  const recast = withEachUnit(ground, (unit) => inGame(unit, before, game, classMatches, factor));
  let next = withReferencesFollowed(before, recast);
  for (const index of castOf(next).keys()) {
    const [was, is] = [before, next].map((one) => fullUnitAt(one, index).size ?? 1) as [number, number];
    if (is > was && !hasRoomFor(next, index)) next = withUnit(next, index, { size: was });
  }
  return next;
}
