// Following a path of the user's own: to see what comes of it, or to play it.
import { obstacles } from "../runtime/native-types.ts";
import { joined } from "../runtime/numbers.ts";
import type { Tile, Unit } from "../schema/scene.ts";
import { packedTiles } from "./arguments.ts";
import type { BoardState } from "./board-state.ts";

/** What came of following a path, as far as it was legal. */
export interface Walk {
  /** The steps' summed cost. */
  cost: number;
  mpLeft: number;
  /** The summed harm of the tiles entered. */
  harm: number;
  /** Whether the whole path is legal and ends on a free tile. */
  canStop: boolean;
  /** The index of the first tile that could not be entered, and why. */
  illegal: {
    index: number;
    reason: Exclude<(typeof obstacles)[number], null | "occupied" | "cutOff" | "passOnly">;
  } | null;
}

/** A move that has been played. */
export interface Travel<Board> {
  /** The unit is on the last tile of `path`, with its `mpLeft`, `oddDiagonal` and `moved`. */
  board: Board;
  /** The part that was walked. It has the start at least. */
  path: Tile[];
  /** Of that part. */
  harm: number;
  /** As from `walk`, for the whole path that was given. */
  illegal: Walk["illegal"];
}

/** Reads the five numbers that the answers of both begin with. */
function outcomeOf([obstacle = 0, index = 0, left = 0, high = 0, low = 0]: readonly number[]) {
  const reason = obstacles[obstacle] as NonNullable<Walk["illegal"]>["reason"] | null;
  return { mpLeft: left / 100, harm: joined(high, low), illegal: reason && { index, reason } };
}

export function walk(state: BoardState, unit: number, path: readonly Tile[]): Walk {
  const { runtime } = state.setup;
  const tiles = packedTiles(path, "path");
  const numbers = runtime.numbersAt(runtime.native.walk(state.inWasm(), unit, tiles));
  const { mpLeft, harm, illegal } = outcomeOf(numbers);
  return { cost: (numbers[5] as number) / 100, mpLeft, harm, canStop: numbers[6] === 1, illegal };
}

export function travel(state: BoardState, unit: number, given: readonly Tile[]): Travel<BoardState> {
  const { runtime, units } = state.setup;
  const tiles = packedTiles(given, "path");
  const from = state.inWasm();
  const slot = runtime.cache.nextSlot();
  const answer = runtime.native.travel(slot, from, unit, tiles);
  const [numbers, path] = [runtime.numbersAt(answer), runtime.tilesAt(answer, 8)];
  const { mpLeft, harm, illegal } = outcomeOf(numbers);
  const { x, y } = path.at(-1) as Tile;
  const [moved, oddDiagonal] = [numbers[6] === 1 || undefined, numbers[7] === 1 || undefined];
  const fields = { ...(units.at(unit) as Unit), x, y, mpLeft, moved, oddDiagonal };
  return { board: state.afterChange(slot, numbers[5] as number, unit, fields), path, harm, illegal };
}
