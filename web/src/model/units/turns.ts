// Taking turns in Play, and moving a team as a simple opponent would. There is no combat.

import type { Board, Scene, Tile, Unit } from "tilereach";
import type { SceneBoard } from "../document/scene-board.ts";
import { fogTeamOf } from "./fog.ts";
import { sidesOf, teamOf, teamsOf } from "./teams.ts";
import { withTurnSoFar, withUnit } from "./unit-edits.ts";

export interface Turn {
  /** From 1. It goes up when the team that began is on turn again. */
  round: number;
  team: number;
  firstTeam: number;
  /** The units of `team` that have moved, or have chosen to stay. */
  acted: readonly number[];
  /** When and where a unit first stood within striking distance of an enemy. */
  meeting?: { round: number; tile: Tile };
  /** The units as they were when the game began, and their classes. */
  start: Pick<Scene, "units" | "classes">;
}

/** The board is the scene's, with no unit hidden. */
export interface Game extends SceneBoard {
  turn: Turn;
}

export const firstTurn = ({ units, classes }: Scene, team: number): Turn => ({
  round: 1,
  team,
  firstTeam: team,
  acted: [],
  start: { units, classes },
});

/** What a move changes in a unit, and a new turn clears. */
export const turnSoFar = ({ mpLeft, moved, oddDiagonal }: Unit) => ({ mpLeft, moved, oddDiagonal });

/** Whether the unit could hit an enemy from its tile next turn, or if it has no attack, stands beside one. */
function isInContact(board: Board, index: number): boolean {
  const unit = board.unit(index) as Unit;
  if (unit.attack) return board.newTurn(teamOf(unit)).range(index).targets({ here: true }).length > 0;
  const way = board.approach(index);
  return way?.arrives === true && way.turns === 0;
}

/** `walked` is the part of the path that the unit could follow. */
export function afterWalk({ scene, board: before, turn }: Game, index: number, path: readonly Tile[]) {
  const { board, path: walked, illegal } = before.travel(index, path);
  const unit = board.unit(index) as Unit;
  const tile = { x: unit.x, y: unit.y };
  const hasMet = !turn.meeting && sidesOf(scene).length > 1 && isInContact(board, index);
  const game: Game = {
    scene: path.length > 1 ? withTurnSoFar(withUnit(scene, index, tile), index, turnSoFar(unit)) : scene,
    board,
    turn: { ...turn, acted: [...turn.acted, index], meeting: hasMet ? { round: turn.round, tile } : turn.meeting },
  };
  return { game, walked, isCutShort: illegal !== null };
}

/** Toward an enemy. In fog that is one that its side sees, and with none it stays. */
export function chosenPath({ scene, board }: SceneBoard, index: number): readonly Tile[] {
  const unit = scene.units[index] as Unit;
  const known = fogTeamOf(scene) === undefined ? board : board.seenBy(teamOf(unit));
  return known.approach(index)?.path ?? [{ x: unit.x, y: unit.y }];
}

/** -1 if the whole team has acted. */
export const nextToAct = ({ scene, turn }: Game): number =>
  scene.units.findIndex((unit, index) => teamOf(unit) === turn.team && !turn.acted.includes(index));

/** Every team begins afresh, so that each unit's range is that of its next turn. */
export function refilled({ scene, board: before }: SceneBoard): SceneBoard {
  const spent = scene.units.filter((unit) => Object.values(turnSoFar(unit)).some((value) => value !== undefined));
  const board = teamsOf({ units: spent }).reduce((sofar, team) => sofar.newTurn(team), before);
  return { scene: spent.length > 0 ? { ...scene, units: board.units() as Unit[] } : scene, board };
}

export function afterTurn(game: Game): Game {
  const { scene, turn } = game;
  const teams = teamsOf(scene);
  const team = teams.find((one) => one > turn.team) ?? teams[0] ?? 0;
  const beginsRound = team === (teams.find((one) => one >= turn.firstTeam) ?? teams[0]);
  return { ...refilled(game), turn: { ...turn, team, acted: [], round: turn.round + Number(beginsRound) } };
}
