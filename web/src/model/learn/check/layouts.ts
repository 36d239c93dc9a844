// The ways in which a printed table may lie on the map.
import type { Tile } from "tilereach";
import { type Size, sameTile, swapped, swappedSize } from "../../geometry/tiles.ts";
import { type Cell, isList, type PrintedTable } from "./printed-table.ts";
import { fits } from "./read-grid.ts";

export interface Layout {
  table: PrintedTable;
  /** `rowFirst` means keys of (row, column), which is no bug. The other two are bugs. */
  turn: "none" | "rowFirst" | "swapped" | "upsideDown";
  /** From the table, once turned, to the map. */
  shift: Tile;
  /** `tiles` if the table names each cell's tile. Else it is aligned with the map's `corner`, or the `unit`. */
  by: "tiles" | "corner" | "unit";
}

/** How a table was aligned with the map, if not simply cell on tile. */
export type Alignment = "corner" | "window" | "rowFirst" | "fromUnit" | "fromOne";

function turned({ table, turn }: Pick<Layout, "table" | "turn">, { x, y }: Tile): Tile {
  if (turn === "none") return { x, y };
  return turn === "upsideDown" ? { x, y: table.height - 1 - y } : swapped({ x, y });
}

export function tileOf(layout: Layout, cell: Tile): Tile {
  const { x, y } = turned(layout, cell);
  return { x: x + layout.shift.x, y: y + layout.shift.y };
}

export function cellOn(layout: Layout, tile: Tile): Cell | undefined {
  const { x, y } = turned(layout, { x: tile.x - layout.shift.x, y: tile.y - layout.shift.y });
  return layout.table.at(x, y);
}

/** The cells that may be the unit's own, in a table that need not begin at the map's corner. */
function anchorsOf(table: PrintedTable, starts: readonly Cell[], map: Size): Tile[] {
  // Keys may count from the unit. Any other shift of them is a start in the wrong place.
  if (isList(table)) return starts.filter(({ x, y }) => x === 0 && y === 0);
  const { corner, width, height } = table;
  const middle =
    width === height && width % 2 === 1 ? [{ x: corner.x + (width >> 1), y: corner.y + (width >> 1) }] : [];
  if (fits(table, map)) return middle.filter(() => width >= 3);
  return [...middle, ...starts.filter((start) => !sameTile(start, middle[0]))];
}

/** The plainest first. `starts` are the cells on which the table's search may have begun. */
export function layoutsOf(
  table: PrintedTable,
  starts: readonly Cell[],
  unit: Tile,
  map: Size,
  bug?: "swapped" | "upsideDown",
): Layout[] {
  const { keys, corner } = table;
  if ((bug === "swapped" && keys === "pair") || (bug === "upsideDown" && keys !== "grid")) return [];
  const turns: Layout["turn"][] = bug ? [bug] : keys === "pair" ? ["none", "rowFirst"] : ["none"];
  return turns.flatMap((turn) => {
    const laid = (by: Layout["by"], cell: Tile, tile: Tile): Layout => {
      const { x, y } = turned({ table, turn }, cell);
      return { table, turn, by, shift: { x: tile.x - x, y: tile.y - y } };
    };
    const shifted = (by: Layout["by"], x: number, y = x): Layout => ({ table, turn, by, shift: { x, y } });
    const size = turn === "swapped" ? swappedSize(table) : table;
    const first = turn === "swapped" ? swapped(corner) : corner;
    const isNumbered = isList(table) || corner.x !== 0 || corner.y !== 0;
    return [
      fits(size, map) ? shifted("tiles", 0 - first.x, 0 - first.y) : shifted(isNumbered ? "tiles" : "corner", 0),
      ...anchorsOf(table, starts, map).map((cell) => laid("unit", cell, unit)),
      // Lua counts from 1, and a border of walls comes to the same.
      ...(isList(table) || fits({ width: size.width - 2, height: size.height - 2 }, map) ? [shifted("tiles", -1)] : []),
    ];
  });
}

/** A table of the map's size should lie cell on tile. Any other layout counts only if it matches exactly. */
export const isUnlikely = ({ table, by }: Layout, map: Size): boolean => by !== "tiles" && fits(table, map);

export function alignmentOf({ table, turn, shift, by }: Layout, map: Size): Alignment | undefined {
  if (isList(table)) {
    if (turn === "rowFirst") return "rowFirst";
    return by === "unit" ? "fromUnit" : shift.x < 0 ? "fromOne" : undefined;
  }
  if (by === "corner") return table.keys === "headings" ? "window" : "corner";
  const size = turn === "swapped" ? swappedSize(table) : table;
  return by === "tiles" && fits(size, map) ? undefined : "window";
}
