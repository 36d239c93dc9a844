// Edits to terrains and their costs. Each returns a new scene.

import type { Cost, EdgeEffect, Scene, Terrain, UnitClass } from "tilereach";
import { mapValues, own, without } from "../support/records.ts";
import { inHundredths } from "../support/typed-numbers.ts";
import { withEachUnit } from "../units/unit-edits.ts";
import { impliedCost, stockName } from "./terrain-names.ts";

function withEntries(scene: Scene, keys: readonly string[], changed: (key: string, entry: Terrain) => Terrain): Scene {
  const entries = keys.map((key) => [key, changed(key, own(scene.terrain, key) ?? { cost: impliedCost(key) })]);
  return { ...scene, terrain: { ...scene.terrain, ...Object.fromEntries(entries) } };
}

export function withTerrain(scene: Scene, keys: readonly string[], change: Partial<Terrain>): Scene {
  return withEntries(scene, keys, (key, entry) => {
    const next = { ...entry, ...change };
    // A stock name follows from the cost, so it is written down before the cost changes. Walls come and go by cost alone.
    const name = entry.cost === null ? undefined : stockName(key, entry.cost);
    const keepsName =
      name && next.name === undefined && next.cost !== entry.cost && !(name === "Floor" && next.cost === null);
    return keepsName ? { ...next, name } : next;
  });
}

/** Sets a cost and drops the names Wall and Floor, so that the terrain takes the look of its new cost. */
export const withCostAlone = (scene: Scene, key: string, cost: Cost): Scene =>
  withEntries(scene, [key], (_key, { name, ...entry }) => ({
    ...entry,
    cost,
    ...(name !== "Wall" && name !== "Floor" && { name }),
  }));

/** Multiplies every cost and every MP, which changes no range. */
export function withPointsScaled(
  scene: Scene,
  terrains: readonly { key: string; cost: Cost }[],
  factor: number,
): Scene {
  const scaled = <Points extends number | null | undefined>(points: Points) =>
    (points && inHundredths(points * factor)) as Points;
  const scaledEdge = <Effect extends EdgeEffect>(edge: Effect): Effect => ({
    ...edge,
    cost: scaled(edge.cost),
    extra: scaled(edge.extra),
  });
  const scaledClass = (unitClass: UnitClass): UnitClass => ({
    ...unitClass,
    mp: scaled(unitClass.mp),
    climbCost: scaled(unitClass.climbCost),
    costs: mapValues(unitClass.costs, scaled),
    edges: unitClass.edges && mapValues(unitClass.edges, scaledEdge),
  });
  const { classes, edgeKinds, rules } = scene;
  const ground = {
    ...terrains.reduce((sofar, { key, cost }) => withTerrain(sofar, [key], { cost: scaled(cost) }), scene),
    // The points are no longer those of its game.
    preset: undefined,
    classes: classes && mapValues(classes, scaledClass),
    edgeKinds: edgeKinds && mapValues(edgeKinds, scaledEdge),
    rules: rules && { ...rules, passCost: scaled(rules.passCost), secondDiagonal: scaled(rules.secondDiagonal) },
  };
  return withEachUnit(ground, (unit) => ({
    ...unit,
    mp: scaled(unit.mp),
    mpLeft: scaled(unit.mpLeft),
    climbCost: scaled(unit.climbCost),
  }));
}

/** The terrain keys that some classes and crossings name. */
export const keysNamedBy = (classes: Scene["classes"] = {}, crossings: Scene["crossings"] = []): Set<string> =>
  new Set([
    ...Object.values(classes).flatMap(({ costs, terrain }) => Object.keys({ ...costs, ...terrain })),
    ...crossings.flatMap(({ from, to }) => [...from, ...to]),
  ]);

/** Keeps only what the classes say of the terrains whose key passes the test. */
export function classesKeeping({ classes }: Scene, keeps: (key: string) => boolean): Scene["classes"] {
  const kept = <Value>(record: Record<string, Value>) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
  return (
    classes &&
    mapValues(classes, (one) => ({
      ...one,
      costs: kept(one.costs),
      ...(one.terrain && { terrain: kept(one.terrain) }),
    }))
  );
}

/** Puts the keys that `keysNow` gives in place of each terrain key. A crossing goes with the last key of either end. */
export const crossingsWith = ({ crossings }: Scene, keysNow: (key: string) => string[]): Scene["crossings"] =>
  crossings?.flatMap((crossing) => {
    const [from, to] = [crossing.from.flatMap(keysNow), crossing.to.flatMap(keysNow)];
    const isEmptied = from.length < Math.min(crossing.from.length, 1) || to.length < Math.min(crossing.to.length, 1);
    return isEmptied ? [] : [{ ...crossing, from, to }];
  });

export const crossingsKeeping = (scene: Scene, keeps: (key: string) => boolean): Scene["crossings"] =>
  crossingsWith(scene, (key) => (keeps(key) ? [key] : []));

export function withoutTerrain(scene: Scene, key: string): Scene {
  const keeps = (other: string) => other !== key;
  return {
    ...scene,
    terrain: without(scene.terrain, key),
    classes: classesKeeping(scene, keeps),
    crossings: crossingsKeeping(scene, keeps),
  };
}

/** A key that is free, and is one character while any such is left. It is never a unit's marker. */
export function freeKey(taken: { has(key: string): boolean }): string {
  let key = [..."acdefghijkmnpqrstuvwxyzACDEFGHJKLMNPQRTUVWXYZ"].find((letter) => !taken.has(letter));
  for (let number = 1; key === undefined || taken.has(key); number++) key = `t${number}`;
  return key;
}
