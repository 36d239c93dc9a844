// Whether a unit that has moved is safe when its team's turn ends.
import { type Board, TileReachError } from "tilereach";
import { boardInFog } from "../units/fog.ts";
import { positionAfter, type Replay, turnAround } from "./replay.ts";

/** The board as the step's turn leaves it. For a turn that has no end yet, that is after the plan's last step. */
export const boardAtEndOfTurn = (replay: Replay, index: number): Board =>
  positionAfter(replay, turnAround(replay, index).to).board;

/**
 * How many enemies could attack the unit, in whatever order they move. In fog only those count that the side knows.
 * `null` if that cannot be told: the unit is defeated or out of sight, or the solver has given up.
 */
export function attackerCount(board: Board, unit: number, fogTeam: number | undefined): number | null {
  try {
    const known = boardInFog(board, fogTeam === undefined ? undefined : { team: fogTeam });
    return known.unit(unit) ? known.attackers(unit).length : null;
  } catch (error) {
    if (error instanceof TileReachError) return null;
    throw error;
  }
}
