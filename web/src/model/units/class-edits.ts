// Edits to classes, to traits, and to which class a unit has. Each returns a new scene, or throws.

import type { Scene, Unit } from "tilereach";
import { traitNames } from "tilereach/internal";
import { withReferencesFollowed } from "../document/references.ts";
import { castOf } from "../plan/cast.ts";
import { changed, own, sameData } from "../support/records.ts";
import { withTraitsOnClasses } from "./earlier.ts";
import { hasRoomFor, steppedOntoMap, withRoomToGrow } from "./footprint.ts";
import {
  among,
  beside,
  classOf,
  fullUnitAt,
  hasOwn,
  holdsTraits,
  inFull,
  type TraitName,
  traitIn,
  traitsOf,
} from "./traits.ts";
import { withClass, withEachUnit, withUnit } from "./unit-edits.ts";

/** `undefined` is the class's for a unit, and none for a class. */
export type TraitValue = Unit[TraitName];

const unset = (names: readonly TraitName[]) => Object.fromEntries(names.map((name) => [name, undefined]));

/** New MP are for this turn too. */
const setting = (name: TraitName, value: TraitValue): Partial<Unit> => ({
  [name]: value,
  ...(name === "mp" && { mpLeft: undefined }),
});

/**
 * The unit takes the new class's MP and traits, but for those in which it differed from a class that holds traits. It
 * keeps its size if it has no room to grow. No class, or one of prices alone, leaves it the traits that it has.
 */
export function withUnitClass(before: Scene, index: number, name: string | undefined): Scene {
  const scene = withTraitsOnClasses(before);
  const unit = castOf(scene)[index] as Unit;
  const was = fullUnitAt(scene, index);
  const to = classOf({ class: name }, scene);
  if (!to || (to.mp === undefined && !holdsTraits(to)))
    return withUnit(scene, index, { ...traitsOf(was), class: to && name });
  const keepsOwn = holdsTraits(classOf(unit, scene)) || !holdsTraits(to);
  const dropped = traitNames.filter((trait) => trait !== "mp" && !(keepsOwn && hasOwn(unit, trait, scene)));
  const points = to.mp === undefined ? { mp: was.mp } : setting("mp", undefined);
  const next = withUnit(scene, index, { ...unset(dropped), ...points, class: name });
  if ((fullUnitAt(next, index).size ?? 1) <= (was.size ?? 1)) return next;
  const placed = steppedOntoMap(next, index);
  return hasRoomFor(placed, index) ? placed : withUnit(next, index, { size: traitIn(was, "size") });
}

/** A value that is the class's anyway is not kept, so the unit follows its class again. */
export function withUnitTrait(scene: Scene, index: number, name: TraitName, value: TraitValue): Scene {
  const unitClass = classOf(castOf(scene)[index], scene);
  // With no class, `null` tells a unit that was disarmed from one of which nothing is known.
  const kept = !unitClass && name === "attack" ? value : beside(unitClass, name, value);
  return withRoomToGrow(scene, withUnit(scene, index, setting(name, kept)));
}

/** The class's units follow, but for those that differ from it. If it loses its MP, they keep theirs. */
export function withClassTrait(scene: Scene, className: string, name: TraitName, value: TraitValue): Scene {
  const old = own(scene.classes, className)?.[name];
  const next = withClass(scene, className, { [name]: beside(undefined, name, value) });
  const losesMp = name === "mp" && value === undefined;
  function follows(unit: Unit): boolean {
    if (unit[name] === undefined) return true;
    // Until a class has MP, its units have theirs by need and not by choice.
    return old === undefined ? name === "mp" || sameData(unit[name], value) : sameData(unit[name], old);
  }
  const followed = withEachUnit(next, (unit) => {
    if (unit.class !== className) return unit;
    if (losesMp) return among(next, unit, inFull(unit, scene));
    return follows(unit) ? { ...unit, ...setting(name, undefined) } : unit;
  });
  return withRoomToGrow(scene, followed);
}

/** Every unit of the class drops its own value of the trait. */
export function withTraitShared(scene: Scene, className: string, name: TraitName): Scene {
  const drops = (unit: Unit) => unit.class === className && hasOwn(unit, name, scene);
  const next = withEachUnit(scene, (unit) => (drops(unit) ? { ...unit, ...setting(name, undefined) } : unit));
  return withRoomToGrow(scene, next);
}

/** The traits in which the unit differs from its class become the class's. */
export function withTraitsGivenToClass(scene: Scene, index: number): Scene {
  const unit = castOf(scene)[index] as Unit;
  const names = traitNames.filter((name) => hasOwn(unit, name, scene));
  const given = names.reduce((next, name) => withClassTrait(next, unit.class as string, name, unit[name]), scene);
  return withUnit(given, index, unset(names));
}

/** A new class with the unit's traits and costs, which the unit then has. */
export function withClassLike(scene: Scene, index: number, name: string): Scene {
  const ground = changed(classOf(castOf(scene)[index], scene), unset(traitNames));
  const next = withClass(scene, name, { ...ground, ...traitsOf(fullUnitAt(scene, index)) });
  return withUnit(next, index, { ...unset(traitNames), class: name });
}

/** With no new name the class is removed, and its units keep its traits as their own. */
export function withClassRenamed(scene: Scene, name: string, newName: string | undefined): Scene {
  const entries = Object.entries(scene.classes ?? {}).flatMap(([other, unitClass]) => {
    const kept = other === name ? newName : other;
    return kept === undefined ? [] : [[kept, unitClass] as const];
  });
  const renamed = new Map(newName === undefined ? [] : [[name, newName]]);
  return withReferencesFollowed(scene, { ...scene, classes: Object.fromEntries(entries) }, { renamed });
}
