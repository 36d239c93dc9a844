// Who is on whose side.

import type { Scene, Unit } from "tilereach";
import { sideOf } from "tilereach/internal";
import { distance } from "../geometry/geometry.ts";
import { castOf } from "../plan/cast.ts";

export type Teams = Pick<Scene, "teams">;

type Army = Pick<Scene, "units" | "teams" | "plan">;

export const teamOf = (unit: Unit | undefined): number => unit?.team ?? 0;

export const areEnemyTeams = (a: number, b: number, scene: Teams): boolean => sideOf(a, scene) !== sideOf(b, scene);

export const areEnemies = (a: Unit | undefined, b: Unit | undefined, scene: Teams): boolean =>
  a !== undefined && b !== undefined && areEnemyTeams(teamOf(a), teamOf(b), scene);

const ascending = (teams: readonly number[]) => [...new Set(teams)].sort((a, b) => a - b);

/** The teams that have a unit, ascending. */
export const teamsOf = ({ units }: Pick<Scene, "units">): number[] => ascending(units.map(teamOf));

/** Those too that only have an arrival or an entry. */
export const allTeams = (scene: Army): number[] =>
  ascending([...castOf(scene).map(teamOf), ...Object.keys(scene.teams ?? {}).map(Number)]);

/** The user's team is the lowest, whoever arrives later. One below 0 is more likely a game's neutrals. */
export function ownTeam(scene: Army): number {
  const teams = allTeams({ units: scene.units, teams: scene.teams });
  return teams.find((team) => team >= 0) ?? teams[0] ?? 0;
}

/** These teams by side, in the order given. */
export function alliedTeams(scene: Army, teams: readonly number[] = allTeams(scene)): number[][] {
  const sides = new Map<number, number[]>();
  for (const team of teams) sides.set(sideOf(team, scene), [...(sides.get(sideOf(team, scene)) ?? []), team]);
  return [...sides.values()];
}

/** The teams that have a unit, by side. */
export const sidesOf = (scene: Army): number[][] => alliedTeams(scene, teamsOf(scene));

/** By index, without the unit itself. */
export function alliesOf(scene: Scene, index: number, isKnown: (index: number) => boolean): number[] {
  const cast = castOf(scene);
  return cast.flatMap((other, at) =>
    at !== index && !areEnemies(other, cast[index], scene) && isKnown(at) ? [at] : [],
  );
}

/** The ally that was chosen to be guarded, or else the nearest. */
export function guardedAlly(scene: Scene, index: number, isKnown: (index: number) => boolean): number | null {
  const allies = alliesOf(scene, index, isKnown);
  const cast = castOf(scene);
  const away = (ally: number) => distance(cast[ally] as Unit, cast[index] as Unit);
  return allies.find((ally) => ally === scene.view?.ally) ?? allies.sort((a, b) => away(a) - away(b))[0] ?? null;
}
