// Who is on whose side.
import type { Scene, Unit } from "tilereach";
import { sideOf } from "tilereach/internal";
import { distance } from "../geometry/geometry.ts";
import { inFull } from "./traits.ts";

export type Teams = Pick<Scene, "teams">;

export const teamOf = (unit: Unit | undefined): number => unit?.team ?? 0;

export const areEnemies = (a: Unit | undefined, b: Unit | undefined, scene: Teams): boolean =>
  a !== undefined && b !== undefined && sideOf(teamOf(a), scene) !== sideOf(teamOf(b), scene);

/** The teams that have a unit, ascending. */
export const teamsOf = ({ units }: Pick<Scene, "units">): number[] =>
  [...new Set(units.map(teamOf))].sort((a, b) => a - b);

/** The teams of each side that has a unit. Both are in the order of `teamsOf`. */
export const sidesOf = (scene: Pick<Scene, "units" | "teams">): number[][] => {
  const teams = teamsOf(scene);
  const sides = new Set(teams.map((team) => sideOf(team, scene)));
  return [...sides].map((side) => teams.filter((team) => sideOf(team, scene) === side));
};

export const hasArmedEnemy = (scene: Scene, index: number): boolean =>
  scene.units.some((other) => areEnemies(other, scene.units[index], scene) && inFull(other, scene).attack);

/** By index, without the unit itself. */
export const alliesOf = (scene: Scene, index: number): number[] =>
  scene.units.flatMap((other, at) => (at !== index && !areEnemies(other, scene.units[index], scene) ? [at] : []));

/** The ally that was chosen to be guarded, or else the nearest. */
export function guardedAlly(scene: Scene, index: number): number | null {
  const allies = alliesOf(scene, index);
  const away = (ally: number) => distance(scene.units[ally] as Unit, scene.units[index] as Unit);
  return allies.find((ally) => ally === scene.view?.ally) ?? allies.sort((a, b) => away(a) - away(b))[0] ?? null;
}
