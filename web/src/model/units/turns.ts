// Taking turns in Play, and moving a team as a simple opponent would. There is no combat.
import type { Board, Scene, Tile, Unit } from "tilereach";
import { teamOf, teamsOf } from "./teams.ts";
import { withFullMp, withUnit } from "./unit-edits.ts";

export interface Turn {
  /** From 1. It goes up when the team that began is on turn again. */
  round: number;
  team: number;
  firstTeam: number;
  /** The units of `team` that have moved, or have chosen to stay. */
  acted: readonly number[];
  /** When and where a unit first stood within striking distance of an enemy. */
  meeting?: { round: number; tile: Tile };
  /** The units as they stood when the game began. */
  start: readonly Unit[];
}

/** The board has the scene's units on their tiles, but may not know the MP that they have spent. */
export interface Game {
  scene: Scene;
  board: Board;
  turn: Turn;
}

/** A unit that cannot move and fire has given up its shot by moving. */
export const hasSpentShot = (unit: Unit | null | undefined): boolean =>
  Boolean(unit?.indirect) && (unit?.mpLeft ?? Number.POSITIVE_INFINITY) < (unit?.mp ?? 0);

export const firstTurn = ({ units }: Scene, team: number): Turn => ({
  round: 1,
  team,
  firstTeam: team,
  acted: [],
  start: units,
});

function isInContact(board: Board, index: number): boolean {
  return board.unit(index)?.attack
    ? board.range(index, { mp: 0 }).targets().length > 0
    : board.approach(index)?.cost === 0;
}

/** The path must be legal, and end where the unit can stop. */
export function afterWalk({ scene, board, turn }: Game, index: number, path: readonly Tile[]): Game {
  const { x, y } = path.at(-1) as Tile;
  const moved = board.move(index, x, y);
  const hasMet = !turn.meeting && teamsOf(scene).length > 1 && isInContact(moved, index);
  return {
    scene: path.length > 1 ? withUnit(scene, index, { x, y, mpLeft: board.walk(index, path).mpLeft }) : scene,
    board: moved,
    turn: {
      ...turn,
      acted: [...turn.acted, index],
      meeting: hasMet ? { round: turn.round, tile: { x, y } } : turn.meeting,
    },
  };
}

/** To where it can attack with the most MP left; or else toward its nearest enemy; or nowhere. */
export function chosenPath(board: Board, index: number): readonly Tile[] {
  const range = board.range(index);
  const places = range.targets().flatMap((enemy) => range.attackOn(enemy).slice(0, 1));
  const left = ({ x, y }: Tile) => range.remaining(x, y) ?? 0;
  const [best] = places.sort((a, b) => left(b) - left(a));
  return (best ? range.pathTo(best.x, best.y) : board.approach(index)?.path) ?? [range.start];
}

/** -1 if the whole team has acted. */
export const nextToAct = ({ scene, turn }: Game): number =>
  scene.units.findIndex((unit, index) => teamOf(unit) === turn.team && !turn.acted.includes(index));

/** Passes to the next team. Everyone has their MP back. */
export function afterTurn({ scene, board, turn }: Game): Game {
  const teams = teamsOf(scene);
  const team = teams.find((one) => one > turn.team) ?? teams[0] ?? 0;
  const beginsRound = team === (teams.find((one) => one >= turn.firstTeam) ?? teams[0]);
  const refilled = withFullMp(scene);
  return {
    scene: refilled,
    board: refilled === scene ? board : board.with({ units: refilled.units }),
    turn: { ...turn, team, acted: [], round: turn.round + Number(beginsRound) },
  };
}
