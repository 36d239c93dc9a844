// A plan's steps, turn by turn.
import type { Replay } from "./replay.ts";

export interface Turn {
  round: number;
  team: number;
  /** Its steps, as indices. The last is its end, unless the plan stops before that. */
  from: number;
  to: number;
}

export function turnsOf({ steps }: Replay): Turn[] {
  const turns: Turn[] = [];
  for (const [index, { before }] of steps.entries()) {
    const last = turns.at(-1);
    if (last && steps[index - 1]?.step.do !== "endTurn") last.to++;
    else turns.push({ round: before.round, team: before.team, from: index, to: index + 1 });
  }
  return turns;
}
