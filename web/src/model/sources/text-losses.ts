// What a scene has that its exported text lacks. It is found by reading the text back.

import { defaultRules, type Scene, type Solver, type Terrain, type Unit } from "tilereach";
import { tileId } from "../geometry/tiles.ts";
import { own, sameData } from "../support/records.ts";
import { isStock, stockName } from "../terrain/terrain-names.ts";
import { fullUnits, plainAttack } from "../units/traits.ts";

type Part = Exclude<keyof Scene, "version" | "view" | "map" | "terrain" | "units" | "edgeKinds" | "preset" | "title">;
export type TextLoss =
  Part | Exclude<keyof Terrain, "cost" | "standsFor"> | "unusedTerrain" | "units" | "mp" | "traits";

/** Drops the fields that are empty or have their default, so that a default which is written out is no difference. */
function said(fields: object | undefined, defaults: Record<string, unknown> = {}): Record<string, unknown> {
  const saysSomething = ([name, value]: [string, unknown]) =>
    value !== undefined &&
    !sameData(value, defaults[name] ?? false) &&
    !(typeof value === "object" && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(Object.entries(fields ?? {}).filter(saysSomething));
}

function namesOfDifferences(ours: Record<string, unknown>, theirs: Record<string, unknown>): string[] {
  return Object.keys({ ...ours, ...theirs }).filter((name) => !sameData(ours[name], theirs[name]));
}

function partsOf({ version, view, map, terrain, units, edgeKinds, preset, title, rules, ...parts }: Scene) {
  return said({ ...parts, rules: said(rules, defaultRules) }, { grid: "square" });
}

function terrainLosses(scene: Scene, read: Scene): TextLoss[] {
  return Object.entries(scene.terrain ?? {}).flatMap(([key, entry]) => {
    const back = own(read.terrain, key);
    if (!back) return isStock(key, entry) ? [] : ["unusedTerrain" as const];
    const traits = ({ cost, name, standsFor, ...rest }: Terrain) =>
      said({ ...rest, name: name || stockName(key, cost) }, { harm: 0 });
    const ours = traits(entry);
    return namesOfDifferences(ours, traits(back)).filter((name) => name in ours) as TextLoss[];
  });
}

function unitLosses(scene: Scene, read: Scene): TextLoss[] {
  const units = fullUnits(scene);
  const places = (army: readonly Unit[]) => army.map(tileId).sort();
  const hasTraits = ({ x, y, mp, mpLeft, ...traits }: Unit) =>
    Object.keys(said(traits, { team: 0, zoc: true, size: 1, climbCost: 0, attack: plainAttack })).length > 0;
  const usualMp = read.units[0]?.mp;
  const losses: [TextLoss, boolean][] = [
    ["units", units.length > 0 && !sameData(places(units), places(read.units))],
    ["mp", units.some(({ mp, mpLeft = mp }) => mp !== usualMp || mpLeft !== usualMp)],
    ["traits", units.some(hasTraits)],
  ];
  return losses.flatMap(([loss, isLost]) => (isLost ? loss : []));
}

/** The tiles and their costs always come back. It throws if the text is too long to be opened. */
export function textLosses(solver: Solver, scene: Scene): TextLoss[] {
  const read = solver.parseMap(solver.writeMapWithCosts(scene)).scene;
  const parts = namesOfDifferences(partsOf(scene), partsOf(read)) as Part[];
  return [...new Set([...unitLosses(scene, read), ...parts, ...terrainLosses(scene, read)])];
}
