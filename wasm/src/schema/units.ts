// What follows from a scene's units, classes and teams.
import { type Attack, type Reach, type Scene, type Traits, traitNames, type Unit } from "./scene.ts";

/** A unit with its class's traits filled in. A trait that it lacks is left out, and is never `null`. */
export interface FullUnit extends Omit<Unit, keyof Traits>, Traits {
  mp: number;
}

/** Each weapon's distances. */
export const weaponsOf = (attack: Attack | null | undefined): readonly Reach[] =>
  attack ? (Array.isArray(attack[0]) ? (attack as readonly Reach[]) : [attack as Reach]) : [];

/** The unit must have MP, or a class that has. */
export function fullUnit(unit: Unit, { classes = {} }: Pick<Scene, "classes">): FullUnit {
  const own = unit.class !== undefined && Object.hasOwn(classes, unit.class) ? classes[unit.class] : undefined;
  const full: Record<string, unknown> = {};
  for (const name of traitNames) if (own?.[name] !== undefined && unit[name] === undefined) full[name] = own[name];
  for (const name in unit) {
    const value = unit[name as keyof Unit];
    if (value !== undefined && value !== null) full[name] = value;
  }
  return full as unknown as FullUnit;
}

/** It shares nothing with the unit, and leaves out the fields that are unset. */
export function copyOf<One extends Unit>(unit: One): One {
  const copy = {} as One;
  for (const name in unit) if (unit[name] !== undefined) copy[name] = unit[name];
  if (unit.attack)
    copy.attack = unit.attack.map((item) => (typeof item === "number" ? item : [...item])) as unknown as Attack;
  return copy;
}

/** Teams of one side are allies. */
export const sideOf = (team: number, { teams }: Pick<Scene, "teams">): number => teams?.[team]?.side ?? team;
