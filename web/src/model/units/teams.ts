// Who is on whose side.
import type { Scene, Unit } from "tilereach";
import { distance } from "../geometry/geometry.ts";

export const teamOf = (unit: Unit | undefined): number => unit?.team ?? 0;

export const areEnemies = (a: Unit | undefined, b: Unit | undefined): boolean =>
  a !== undefined && b !== undefined && teamOf(a) !== teamOf(b);

/** Ascending. */
export const teamsOf = ({ units }: Pick<Scene, "units">): number[] =>
  [...new Set(units.map(teamOf))].sort((a, b) => a - b);

export const hasArmedEnemy = ({ units }: Scene, index: number): boolean =>
  units.some((other) => other.attack && areEnemies(other, units[index]));

/** By index, without the unit itself. */
export const alliesOf = ({ units }: Scene, index: number): number[] =>
  units.flatMap((other, at) => (at !== index && !areEnemies(other, units[index]) ? [at] : []));

/** The ally that was chosen to be guarded, or else the nearest. */
export function guardedAlly(scene: Scene, index: number): number | null {
  const allies = alliesOf(scene, index);
  const away = (ally: number) => distance(scene.units[ally] as Unit, scene.units[index] as Unit);
  return allies.find((ally) => ally === scene.view?.ally) ?? allies.sort((a, b) => away(a) - away(b))[0] ?? null;
}
