// What the side in fog knows of a step. A list, an arrow or a picture must give away no more.
import type { Board, Scene, Tile } from "tilereach";
import { fogTeamOf, isOnSideOf } from "../units/fog.ts";
import { castOf } from "./cast.ts";
import type { PlayedStep } from "./replay.ts";

const seenBoards = new WeakMap<Board, { team: number; seen: Board }>();

function sees(board: Board, team: number, unit: number): boolean {
  const known = seenBoards.get(board);
  const seen = known?.team === team ? known.seen : board.seenBy(team);
  seenBoards.set(board, { team, seen });
  return seen.unit(unit) !== null;
}

/** The team in fog, if the step is about one of its enemies. */
function watcherOf({ unit }: PlayedStep, level: Scene): number | undefined {
  const team = fogTeamOf(level);
  const actor = team === undefined ? undefined : castOf(level)[unit];
  return team !== undefined && actor && !isOnSideOf(team, actor, level) ? team : undefined;
}

/** Whether the step is about an enemy that the side in fog does not then see. */
export function isHidden(played: PlayedStep, level: Scene): boolean {
  const team = watcherOf(played, level);
  return (
    team !== undefined && !sees((played.step.do === "defeat" ? played.before : played.after).board, team, played.unit)
  );
}

/** The end of a legal move's path, from where its unit came into sight for good. Empty for any other step. */
export function seenPart(played: PlayedStep, level: Scene): readonly Tile[] {
  const { step, after, fault } = played;
  if (step.do !== "move" || fault || isHidden(played, level)) return [];
  const team = watcherOf(played, level);
  if (team === undefined) return step.path;
  const visible = after.board.visible(team);
  return step.path.slice(step.path.slice(0, -1).findLastIndex(({ x, y }) => visible.at(x, y) !== 1) + 1);
}
