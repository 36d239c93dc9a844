// What a table says of the search that made it: where that began, and with how many MP.
import { tally } from "../../support/lists.ts";
import type { Cell, PrintedTable } from "./printed-table.ts";
import { isUnitLetter, isYes, leastSentinel, type Style } from "./styles.ts";

const mostStarts = 400;

/** Without values any tile in reach may be the start, and one near their middle is likeliest. */
function mostCentral(cells: readonly Cell[]): Cell[] {
  const mean = (axis: "x" | "y") => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [x, y] = [mean("x"), mean("y")];
  const away = (cell: Cell) => (cell.x - x) ** 2 + (cell.y - y) ** 2;
  return [...cells].sort((a, b) => away(a) - away(b)).slice(0, mostStarts);
}

/** The values that may be the starting MP: the highest, and the next ones if those above may mean "out of reach". */
export function topValues({ counts, hasBlanks }: PrintedTable): number[] {
  const highest = [...counts.keys()].filter((value) => value >= 0).sort((a, b) => b - a);
  const mayBeSentinel = (value: number, rank: number) =>
    value >= leastSentinel || (rank === 0 && value >= 9 && !hasBlanks && counts.get(value) !== 1);
  return highest.slice(0, 3).filter((_, rank) => highest.slice(0, rank).every(mayBeSentinel));
}

/** The cells on which the search may have begun. `mp` is that of the unit on the page. */
export function startsOf(table: PrintedTable, style: Style, mp: number): Cell[] {
  const { cells, counts, isBare } = table;
  const letters = cells.filter(isUnitLetter);
  const uses = tally(letters.map(({ text }) => text));
  // A letter that repeats marks walls, or tiles out of reach.
  const letter = letters.filter(({ text }) => uses.get(text) === 1);
  if (style === "reach") return [...letter, ...mostCentral(cells.filter((cell) => isBare || isYes(cell)))];
  const values = (style === "spent" ? [0] : [mp, ...topValues(table)]).filter((value) => counts.get(value) === 1);
  return [...letter, ...cells.filter(({ value }) => value !== null && values.includes(value))];
}
