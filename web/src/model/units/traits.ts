// A unit's traits: its own, and those that it has from its class.
import type { FullUnit, Scene, Traits, Unit, UnitClass } from "tilereach";
import { fullUnit, traitNames } from "tilereach/internal";
import { castOf } from "../plan/cast.ts";
import { own, sameData } from "../support/records.ts";

export type TraitName = keyof Traits;
/** As a unit gives them, where `null` is no attack or no limit. */
export type OwnTraits = Pick<Unit, TraitName>;
type Classes = Pick<Scene, "classes">;

/** What a trait is when nobody gives it. */
const noTraits: OwnTraits = {
  attack: null,
  indirect: false,
  skirmisher: false,
  zoc: true,
  passEnemies: false,
  size: 1,
  climb: null,
  drop: null,
  climbCost: 0,
  vision: null,
} satisfies Required<Omit<OwnTraits, "mp">>;

/** The attack that the page gives a unit of which nothing is known. */
export const plainAttack = [1, 1] as const;

export const classOf = (unit: Pick<Unit, "class"> | undefined, { classes }: Classes): UnitClass | undefined =>
  unit?.class === undefined ? undefined : own(classes, unit.class);

const filled = new WeakMap<Unit, { unitClass: UnitClass | undefined; full: FullUnit }>();

/** The unit with its class's traits filled in. It is the same object until the unit or its class changes. */
export function inFull(unit: Unit, scene: Classes): FullUnit {
  const unitClass = classOf(unit, scene);
  const known = filled.get(unit);
  if (known && known.unitClass === unitClass) return known.full;
  const full = fullUnit(unit, scene);
  filled.set(unit, { unitClass, full });
  return full;
}

/** Read traits from these. Edit the scene's own units, or the class's traits would become the unit's. */
export const fullUnits = (scene: Pick<Scene, "units" | "classes">): FullUnit[] =>
  scene.units.map((unit) => inFull(unit, scene));

export const fullUnitAt = (scene: Scene, index: number): FullUnit => inFull(castOf(scene)[index] as Unit, scene);

/** Leaves out the other fields, and the traits that are not given. */
export const traitsOf = <Holder extends OwnTraits>(holder: Holder, names: readonly TraitName[] = traitNames) =>
  Object.fromEntries(names.flatMap((name) => (holder[name] === undefined ? [] : [[name, holder[name]]]))) as Partial<
    Pick<Holder, TraitName>
  >;

/** A trait's value, where one that is not given has its default. */
export const traitIn = <Name extends TraitName>(holder: OwnTraits | undefined, name: Name): OwnTraits[Name] =>
  holder?.[name] ?? noTraits[name];

/** The value that a unit of this class must give to have `value`: none, if that is the class's. */
export const beside = (unitClass: Traits | undefined, name: TraitName, value: Unit[TraitName]): Unit[TraitName] =>
  sameData(value, traitIn(unitClass, name)) ? undefined : value;

/** Whether the unit differs from its class in this trait. */
export const hasOwn = (unit: Unit, name: TraitName, scene: Classes): boolean =>
  beside(classOf(unit, scene), name, unit[name]) !== undefined;

/** Whether a class says more than its prices and MP. No class of an earlier release does. */
export const holdsTraits = (unitClass: Traits | undefined): boolean =>
  traitNames.some((name) => name !== "mp" && unitClass?.[name] !== undefined);

/** The unit that is `full` in this scene, and gives only the traits in which it differs from its class. */
export function ownPartOf(full: FullUnit, scene: Classes): Unit {
  const traits = traitNames.map((name) => [name, beside(classOf(full, scene), name, traitIn(full, name))]);
  return { ...full, ...Object.fromEntries(traits) };
}

/**
 * A unit among other classes than it had, where `was` are the traits that it had in full. If its class has gone they
 * become its own, and it never goes without MP.
 */
export function among(scene: Classes, unit: Unit, was: Traits): Unit {
  const unitClass = classOf(unit, scene);
  if (unit.class !== undefined && !unitClass) return { ...unit, ...traitsOf(was), class: undefined };
  return (unit.mp ?? unitClass?.mp) === undefined ? { ...unit, mp: was.mp } : unit;
}

/** A map's text or file that says nothing of attacks gets units that attack as added ones do. */
export function armed(scene: Scene): Scene {
  if ([...scene.units, ...Object.values(scene.classes ?? {})].some(({ attack }) => attack !== undefined)) return scene;
  return { ...scene, units: scene.units.map((unit) => ({ ...unit, attack: plainAttack })) };
}
