// When a unit can first cover a tile, and why it never can.
import { type Board, type Reason, type Table, type Tile, TileReachError } from "tilereach";

export const withOnly = (board: Board, unit: number): Board =>
  board.with({ units: board.units().map((other, index) => (index === unit ? other : null)) });

/** Where the unit would stand to cover a tile. It must be alone on the board. */
export function placesCovering(alone: Board, unit: number, { x, y }: Tile): Tile[] {
  const far = (alone.unit(unit)?.size ?? 1) - 1;
  const places: Tile[] = [];
  for (let row = y - far; row <= y + far; row++) {
    for (let column = x - far; column <= x + far; column++) {
      try {
        if (alone.move(unit, column, row).unitAt(x, y) === unit) places.push({ x: column, y: row });
      } catch (error) {
        // There it would hang off the map.
        if (!(error instanceof TileReachError)) throw error;
      }
    }
  }
  return places;
}

export function fewestTurns(turns: Table, places: readonly Tile[]): number | null {
  const counts = places.flatMap(({ x, y }) => turns.at(x, y) ?? []);
  return counts.length > 0 ? Math.min(...counts) : null;
}

const inTheWay = "other units are in the way";
const causes: Partial<Record<Reason["reason"], string>> = {
  shortOfMp: "part of the way takes more MP than it has",
  occupied: inTheWay,
  blocked: inTheWay,
  zone: inTheWay,
};

export function whyNever(board: Board, unit: number, { x, y }: Tile, places: readonly Tile[]): string | undefined {
  if (board.cost(x, y, board.unit(unit)?.class) === null) return "the tile is impassable to it";
  if (board.unitAt(x, y) !== null) return "another unit stands there";
  const range = board.range(unit);
  for (const place of places) {
    const reason = range.whyNot(place.x, place.y)?.reason;
    if (reason && reason !== "impassable" && reason !== "noRoom") return causes[reason];
  }
  return "there is no room for it";
}
