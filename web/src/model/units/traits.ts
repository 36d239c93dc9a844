// A unit's traits: its own, and those that it has from its class.
import type { FullUnit, Scene, Traits, Unit, UnitClass } from "tilereach";
import { fullUnit, traitNames } from "tilereach/internal";
import { own, sameData } from "../support/records.ts";

export type TraitName = keyof Traits;
type Classes = Pick<Scene, "classes">;

/** What a unit says to be without a trait that its class has. */
export const noTraits = {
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
} as const satisfies Required<Pick<Unit, Exclude<TraitName, "mp">>>;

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

export const fullUnitAt = (scene: Scene, index: number): FullUnit => inFull(scene.units[index] as Unit, scene);

/** Leaves out the other fields, and the traits that are not given. */
export const traitsOf = (holder: Traits): Traits =>
  Object.fromEntries(traitNames.flatMap((name) => (holder[name] === undefined ? [] : [[name, holder[name]]])));

/** A trait's value, where one that is not given has its default. */
export const traitIn = (holder: Traits | undefined, name: TraitName): Unit[TraitName] =>
  holder?.[name] ?? (name === "mp" ? undefined : noTraits[name]);

/** The unit that has these traits in full, and gives only those that its class does not. */
export function withoutClassTraits(full: FullUnit, scene: Classes): Unit {
  const unit: Record<string, unknown> = { ...full };
  for (const name of traitNames) {
    if (sameData(traitIn(full, name), traitIn(classOf(full, scene), name))) delete unit[name];
    else unit[name] = traitIn(full, name);
  }
  return unit as unknown as Unit;
}

/**
 * A unit among other classes than it had, `was` being how it was in full. If its class has gone it keeps the class's
 * traits, and it always keeps some MP.
 */
export function among(scene: Classes, unit: Unit, was: Traits): Unit {
  const unitClass = classOf(unit, scene);
  if (unit.class !== undefined && !unitClass)
    return fullUnit({ ...traitsOf(was), ...defined(unit), class: undefined }, {});
  return (unit.mp ?? unitClass?.mp) === undefined ? { ...unit, mp: was.mp } : unit;
}

const defined = (unit: Unit) =>
  Object.fromEntries(Object.entries(unit).filter(([, value]) => value !== undefined)) as Unit;
