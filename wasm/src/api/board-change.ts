// What `board.with` takes, and how it is carried out.
import { wrongType } from "../runtime/errors.ts";
import { snapped } from "../runtime/numbers.ts";
import { checkEdges, checkUnits } from "../schema/checks.ts";
import type { Edge, Tile, TileChange, Unit } from "../schema/scene.ts";
import { isObject } from "../schema/shapes.ts";
import { checkOptions, packedTiles } from "./arguments.ts";
import type { BoardState } from "./board-state.ts";

export interface BoardChange {
  /** `null` keeps the index of a removed unit, as in `board.units()`. */
  units?: readonly (Unit | null)[];
  /** A number stands for the key that it spells, as it does in a map. */
  tiles?: readonly (TileChange | (Tile & { key: number }))[];
  /** The whole list, in place of the board's. */
  edges?: readonly Edge[];
  /** The seconds after which a query throws `limit.work`, on this board and those made from it. Default: 30. */
  timeLimit?: number;
}

function checkedTiles(tiles: NonNullable<BoardChange["tiles"]>): TileChange[] {
  const places = packedTiles(tiles, "tiles");
  return tiles.map(({ key }, index) => ({
    x: places[2 * index] as number,
    y: places[2 * index + 1] as number,
    key: typeof key === "number" ? String(snapped(key)) : key,
  }));
}

export function withChange(first: BoardState, change: BoardChange): BoardState {
  if (!isObject(change as unknown)) throw wrongType("change", "an object");
  checkOptions(change, "change", ["units", "tiles", "edges", "timeLimit"]);
  const { timeLimit } = change;
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit > 0))
    throw wrongType("change.timeLimit", "a number above 0");
  const tiles = change.tiles === undefined ? undefined : checkedTiles(change.tiles);
  const edges = checkEdges(change.edges);
  const moved = tiles || edges || timeLimit ? null : first.afterMovesTo(change.units);
  if (moved) return moved;
  const units = change.units === undefined ? undefined : checkUnits(change.units);
  let state = first;
  const goOnWith = (next: BoardState) => {
    if (state !== first) state.release();
    state = next;
  };
  if (tiles) goOnWith(state.withTiles(tiles));
  if (edges) goOnWith(state.withEdges(edges));
  if (units) goOnWith(state.withUnits(units));
  if (timeLimit) goOnWith(state.withTimeLimit(timeLimit));
  return state === first ? state.copy() : state;
}
