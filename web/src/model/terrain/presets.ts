// Giving a scene the grid, rules, costs and classes of a style of game.
import { type Preset, presets, type Scene, type Unit, type UnitTemplate } from "tilereach";
import { withGrid } from "../geometry/reshape.ts";
import { changedFields, mapValues, own } from "../support/records.ts";
import { hasRoomFor } from "../units/footprint.ts";
import { withUnit } from "../units/unit-edits.ts";
import { freeKey, withTerrain } from "./terrain-edits.ts";
import { kindOf, type NamedTerrain, named } from "./terrain-names.ts";

/** By a terrain's key in the scene, the key of the preset's terrain that it stands for. */
export type StandsFor = ReadonlyMap<string, string>;

const terrainsOf = (preset: Preset) =>
  Object.entries(preset.scene.terrain).map(([key, terrain]) => named(key, terrain));

/** The same name comes first, and then the same kind of ground, as Wood is to Forest and 森林. */
export function matchedByName(terrains: readonly NamedTerrain[], preset: Preset): Map<string, string> {
  const theirs = terrainsOf(preset);
  // To the drawing these are two kinds, but every game has one open ground.
  const kind = (terrain: NamedTerrain) => (kindOf(terrain) === "floor" ? "grass" : kindOf(terrain));
  return new Map(
    terrains.flatMap((terrain) => {
      const match =
        theirs.find(({ name }) => name?.toLowerCase() === terrain.name?.trim().toLowerCase()) ??
        theirs.find((other) => kind(terrain) !== undefined && kind(other) === kind(terrain));
      return match ? [[terrain.key, match.key] as const] : [];
    }),
  );
}

/** For a terrain that no name matches: the preset's terrain whose cost is closest, relative to the cheapest. */
export function nearestInCost(
  { cost }: NamedTerrain,
  terrains: readonly NamedTerrain[],
  preset: Preset,
): string | undefined {
  if (cost === null) return undefined;
  const cheapest = (all: readonly NamedTerrain[]) =>
    Math.min(...all.map((terrain) => terrain.cost ?? Number.POSITIVE_INFINITY));
  const theirs = terrainsOf(preset).filter((terrain) => terrain.cost !== null);
  const wanted = (cost / cheapest(terrains)) * cheapest(theirs);
  const away = (terrain: NamedTerrain) => Math.abs((terrain.cost ?? 0) - wanted);
  return theirs.toSorted((a, b) => away(a) - away(b))[0]?.key;
}

/** The preset's classes, with their costs under the scene's keys. */
export const classesFor = (preset: Preset, standsFor: StandsFor): Preset["scene"]["classes"] =>
  mapValues(preset.scene.classes, (unitClass) => {
    const costs = [...standsFor].filter(([, theirs]) => Object.hasOwn(unitClass.costs, theirs));
    return {
      ...unitClass,
      costs: Object.fromEntries(costs.map(([key, theirs]) => [key, unitClass.costs[theirs] ?? null])),
    };
  });

/** Gives a unit a class's traits. Those from its previous class go, and those that the user set stay. */
function withTemplate(scene: Scene, index: number, template: UnitTemplate, last: Partial<UnitTemplate> = {}): Scene {
  const unit = scene.units[index] as Unit;
  const isOwn = (trait: keyof UnitTemplate) => unit[trait] !== undefined && String(unit[trait]) !== String(last[trait]);
  const traits = Object.entries(changedFields(last, template)).filter(([trait]) => !isOwn(trait as keyof UnitTemplate));
  const { class: name, mp } = template;
  const next = withUnit(scene, index, { ...Object.fromEntries(traits), class: name, mp, mpLeft: undefined });
  return next.units[index]?.size === unit.size || hasRoomFor(next, index)
    ? next
    : withUnit(next, index, { size: unit.size });
}

/** The preset that a scene's grid and classes are all from, if there is one. */
function presetOf({ grid = "square", classes = {} }: Scene): Preset | undefined {
  return Object.values<Preset>(presets).find(
    ({ scene }) => scene.grid === grid && Object.keys(classes).every((name) => own(scene.classes, name)),
  );
}

/** `terrains` are the scene's. Those of the preset that none stands for are added, to paint with. */
export function withPreset(before: Scene, terrains: readonly NamedTerrain[], preset: Preset, chosen: StandsFor): Scene {
  const standsFor = new Map(chosen);
  const keys = new Set(terrains.map(({ key }) => key));
  let scene = withGrid(before, preset.scene.grid);
  for (const [theirs, entry] of Object.entries(preset.scene.terrain)) {
    const { name, cost, opaque, stops, passOnly } = entry;
    const matched = terrains.filter(({ key }) => chosen.get(key) === theirs);
    for (const terrain of matched) {
      const keptName = own(before.terrain, terrain.key)?.name ?? name;
      scene = withTerrain(scene, [terrain.key], { cost, opaque, stops, passOnly, name: keptName });
    }
    if (matched.length > 0) continue;
    const key = keys.has(theirs) ? freeKey(keys) : theirs;
    keys.add(key);
    standsFor.set(key, theirs);
    scene = withTerrain(scene, [key], entry);
  }
  const edgeKinds = { ...before.edgeKinds, ...preset.scene.edgeKinds };
  scene = {
    ...scene,
    rules: preset.scene.rules,
    edgeKinds: Object.keys(edgeKinds).length > 0 ? edgeKinds : undefined,
    classes: classesFor(preset, standsFor),
  };
  const [first] = Object.values(preset.units) as [UnitTemplate];
  const lastTemplates = presetOf(before)?.units;
  for (const [index, unit] of before.units.entries()) {
    const name = unit.class ?? "";
    scene = withTemplate(scene, index, own(preset.units, name) ?? first, own(lastTemplates, name));
  }
  return scene;
}
