// The ways to a tile in reach: the cheapest, and the safest where that is another.
import type { Board, Range, Route, Tile, Walk } from "tilereach";

export interface Way extends Pick<Walk, "cost" | "harm"> {
  name: "cheapest" | "safest";
  path: Tile[];
}

/** The cheapest comes first. There is none out of reach. */
export function waysTo(board: Board, range: Range, { x, y }: Tile): Way[] {
  function along(name: Way["name"], path: Tile[] | null): Way | undefined {
    if (!path) return undefined;
    const { cost, harm } = board.walk(range.unit, path);
    return { name, path, cost, harm };
  }
  const cheapest = along("cheapest", range.pathTo(x, y));
  if (!cheapest) return [];
  const safest = cheapest.harm > 0 ? along("safest", range.safestPathTo(x, y)) : undefined;
  return safest && safest.harm < cheapest.harm ? [cheapest, safest] : [cheapest];
}

/** Plays a route of several turns, and adds up its harm. */
export function harmOfRoute(start: Board, unit: number, { path, stops }: Route): number {
  let [board, sum] = [start, 0];
  for (const [turn, stop] of stops.entries()) {
    const moved = board.travel(unit, path.slice(stops[turn - 1] ?? 0, stop + 1));
    sum += moved.harm;
    board = moved.board.newTurn(start.unit(unit)?.team ?? 0);
  }
  return sum;
}
