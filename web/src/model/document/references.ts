// What refers to a unit, a class or a terrain follows it. Every edit that adds, removes, reorders or renames comes here.
import type { Scene, Step, Unit, View } from "tilereach";
import { unitLabel } from "../../wording/index.ts";
import { arrivalsOf, castOf, freeTag, indexOf, type UnitReference, withCast } from "../plan/cast.ts";
import { own } from "../support/records.ts";
import { among, inFull } from "../units/traits.ts";
import { asBefore, type Comparison, withUnitsInOrder } from "./before.ts";

/** What an edit has done. What it leaves out has stayed. Arrivals are known by their tags. */
export interface Moves {
  /** A unit's index in `units` now, from its index before; -1 if it has gone. */
  unitNow?(index: number): number;
  /** The units that have come back: their indices, by the texts that stood for them. */
  returned?: ReadonlyMap<string, number>;
  /** The classes' new names, by their old ones. */
  renamed?: ReadonlyMap<string, string>;
  /** The key that the plan's tiles of a terrain get now. */
  keyNow?(key: string): string;
}

const actorOf = (step: Step): UnitReference | undefined =>
  step.do === "move" || step.do === "defeat" ? step.unit : undefined;

/** The texts that stand for the units that go, by their indices before. Only those that a step names have one. */
export function namesOfGone({ units, plan = [] }: Scene, unitNow: (index: number) => number): Map<number, string> {
  const names = new Map<number, string>();
  const steps = [...plan];
  for (const index of new Set(plan.map(actorOf))) {
    if (typeof index !== "number" || (units[index] && unitNow(index) >= 0)) continue;
    const name = freeTag({ plan: steps }, unitLabel(units[index], index));
    names.set(index, name);
    steps.push({ do: "defeat", unit: name });
  }
  return names;
}

/** Whether some step is about a unit that the level no longer has, and calls it so. */
export const standsForGone = (scene: Scene, name: string): boolean =>
  indexOf(scene, name) < 0 && (scene.plan ?? []).some((step) => actorOf(step) === name);

/** The terrain keys, kinds of edge and classes that the plan needs. */
export function namedByPlan({ plan = [] }: Pick<Scene, "plan">) {
  return {
    keys: new Set(plan.flatMap((step) => (step.do === "paint" ? step.key : []))),
    kinds: new Set(plan.flatMap((step) => (step.do === "door" ? step.kind : []))),
    classes: new Set(arrivalsOf({ plan }).flatMap(({ unit }) => unit.class ?? [])),
  };
}

/** The new names of the classes that are the same but for their names. */
export function renamedBetween({ classes: old = {} }: Scene, { classes: now = {} }: Scene): Map<string, string> {
  const added = Object.keys(now).filter((name) => !own(old, name));
  const gone = Object.keys(old).filter((name) => !own(now, name));
  return new Map(gone.flatMap((name) => added.filter((one) => now[one] === old[name]).map((one) => [name, one])));
}

export function inRenamedClass(unit: Unit, renamed: Moves["renamed"]): Unit {
  const name = unit.class === undefined ? undefined : renamed?.get(unit.class);
  return name === undefined ? unit : { ...unit, class: name };
}

function planFollowing(was: Scene, { plan }: Scene, { unitNow, returned, keyNow }: Moves): Scene["plan"] {
  const names = unitNow && namesOfGone(was, unitNow);
  function actorNow(unit: UnitReference): UnitReference {
    if (typeof unit === "string") return returned?.get(unit) ?? unit;
    return names?.get(unit) ?? unitNow?.(unit) ?? unit;
  }
  const steps = plan?.map((step): Step => {
    if (step.do === "paint" && keyNow && keyNow(step.key) !== step.key) return { ...step, key: keyNow(step.key) };
    if (step.do !== "move" && step.do !== "defeat") return step;
    return actorNow(step.unit) === step.unit ? step : { ...step, unit: actorNow(step.unit) };
  });
  return steps?.some((step, index) => step !== plan?.[index]) ? steps : plan;
}

/** A unit whose class has gone keeps its traits as its own. */
function withClassesFollowed(was: Scene, scene: Scene, renamed: Moves["renamed"]): Scene {
  if (scene.classes === was.classes) return scene;
  const cast = castOf(scene).map((unit) => among(scene, inRenamedClass(unit, renamed), inFull(unit, was)));
  return withCast(scene, cast);
}

/** A class that is renamed takes the place of one that had its new name. */
function withClassesRenamed(scene: Scene, renamed: ReadonlyMap<string, string>): Scene {
  const taken = new Set(renamed.values());
  const entries = Object.entries(scene.classes ?? {}).filter(([name]) => !taken.has(name));
  const cleared = withClassesFollowed(scene, { ...scene, classes: Object.fromEntries(entries) }, undefined);
  const classes = Object.fromEntries(entries.map(([name, one]) => [renamed.get(name) ?? name, one]));
  return withClassesFollowed(cleared, { ...cleared, classes }, renamed);
}

/** A comparison that has lost its other side goes on from here. */
function comparisonFollowing(was: Scene, now: Scene, compare: Comparison, { unitNow, renamed }: Moves): Comparison {
  const name = compare.class === undefined ? undefined : (renamed?.get(compare.class) ?? compare.class);
  const className = name !== undefined && own(now.classes, name) ? name : undefined;
  if (!compare.before) return className === undefined ? { before: asBefore(now) } : { class: className };
  const named = renamed?.size ? withClassesRenamed(compare.before, renamed) : compare.before;
  const before = withUnitsInOrder(named, was.units.length, now, unitNow ?? ((index) => index));
  return before === compare.before && className === compare.class ? compare : { before, class: className };
}

/** A unit's index in the cast now, from its index before; -1 if it has gone. */
export function castFollowing(was: Scene, now: Scene, unitNow?: Moves["unitNow"]): (index: number) => number {
  return (index) => {
    if (was.units[index]) return unitNow?.(index) ?? index;
    const tag = arrivalsOf(was)[index - was.units.length]?.tag;
    return tag === undefined ? -1 : indexOf(now, tag);
  };
}

function viewFollowing(was: Scene, now: Scene, view: View, moves: Moves): View {
  const indexNow = castFollowing(was, now, moves.unitNow);
  const followed = (index: number | undefined) =>
    index === undefined || indexNow(index) < 0 ? undefined : indexNow(index);
  return {
    ...view,
    unit: followed(view.unit),
    ally: followed(view.ally),
    kept: view.kept?.flatMap((index) => followed(index) ?? []),
    compare: view.compare && comparisonFollowing(was, now, view.compare, moves),
  };
}

/**
 * `edited` has the new units, arrivals and classes, but its steps and its view still speak of those of `was`. A step
 * about a unit that has gone stays, and names it by a text.
 */
export function withReferencesFollowed(was: Scene, edited: Scene, moves: Moves = {}): Scene {
  const planned = edited.plan ? { ...edited, plan: planFollowing(was, edited, moves) } : edited;
  const now = withClassesFollowed(was, planned, moves.renamed);
  return now.view ? { ...now, view: viewFollowing(was, now, now.view, moves) } : now;
}
