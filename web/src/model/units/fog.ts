// The board that one side knows.

import type { Board, Scene, Unit } from "tilereach";
import { sideOf } from "tilereach/internal";
import { castOf } from "../plan/cast.ts";

export interface Fog {
  /** A team of the side whose view is on show. */
  team: number;
  /** A unit that stays on the board wherever it is, as one does while it is dragged. */
  held?: number;
}

export const isOnSideOf = (team: number, unit: Pick<Unit, "team">, scene: Pick<Scene, "teams">): boolean =>
  sideOf(unit.team ?? 0, scene) === sideOf(team, scene);

/** `undefined` with no fog. A side that has no unit has no view. Arrivals count only in Play. */
export function fogTeamOf(scene: Scene): number | undefined {
  const team = scene.view?.fog;
  const units = scene.view?.step === undefined ? scene.units : castOf(scene);
  return team !== undefined && units.some((unit) => isOnSideOf(team, unit, scene)) ? team : undefined;
}

/** Whether fog is on, and the unit is an enemy of the side that looks. A message must then not name it. */
export function mayBeHidden(unit: Unit, scene: Scene): boolean {
  const team = fogTeamOf(scene);
  return team !== undefined && !isOnSideOf(team, unit, scene);
}

export function boardInFog(board: Board, fog: Fog | undefined): Board {
  if (!fog) return board;
  const seen = board.seenBy(fog.team);
  if (fog.held === undefined || seen.unit(fog.held)) return seen;
  return seen.with({ units: seen.units().with(fog.held, board.units()[fog.held] ?? null) });
}
