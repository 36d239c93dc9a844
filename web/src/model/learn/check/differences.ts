// Where a table, under one decoding, differs from the solver's.
import type { Board, Range, Tile } from "tilereach";
import { sameTile } from "../../geometry/tiles.ts";
import { inHundredths } from "../../support/typed-numbers.ts";
import { cellOn, type Layout, tileOf } from "./layouts.ts";
import { type Cell, isList } from "./printed-table.ts";
import { claimsOf, isClose, isUnitLetter, type Style } from "./styles.ts";

export interface Difference extends Tile {
  /** The cell as it was pasted; empty if the table has none there. */
  theirs: string;
}

/** One way to understand a table: where it lies on the map, and what its numbers mean. */
export interface Decoding {
  layout: Layout;
  style: Style;
  /** The cells on which its search may have begun. */
  starts: readonly Cell[];
}

export type MpTable = Pick<Range, "remaining" | "bounds">;

/** A decoding of the table, and the range to compare it with. */
export interface Trial {
  decoding: Decoding;
  range: Range;
}

/** What a table should hold on a tile, in its own style; `null` out of reach. */
export function rightValue(board: Board, range: Range, style: Style, { x, y }: Tile): number | null {
  const left = range.remaining(x, y);
  if (left === null || style !== "spent") return left;
  // Where a rule cut the MP to 0, the summed cost is another number.
  return left === 0 ? board.walk(range.unit, range.pathTo(x, y) ?? []).cost : inHundredths(range.mp - left);
}

/** `expected` is what the table should hold: the range, or what code with some bug would print. */
export function* differencesOf(
  board: Board,
  { decoding, range }: Trial,
  expected: MpTable = range,
): Generator<Difference> {
  const { layout, style } = decoding;
  const { start, mp } = range;
  const claim = claimsOf(layout.table, style, mp);
  let meetsRange = false;
  for (const cell of layout.table.cells) {
    const tile = tileOf(layout, cell);
    const isStart = sameTile(tile, start);
    const [theirs, right] = [claim(cell, isStart), expected.remaining(tile.x, tile.y)];
    let agrees = theirs === right || (isStart && isUnitLetter(cell));
    if (style === "classic") agrees ||= isClose(theirs ?? 0, right ?? 0, mp);
    else if (theirs !== null && right !== null) agrees ||= style === "reach" || isClose(theirs, right, mp);
    if (!agrees && style === "spent" && right === 0) agrees = cell.value === rightValue(board, range, style, tile);
    if (!agrees) yield { ...tile, theirs: cell.text };
    meetsRange ||= style === "classic" ? Boolean(right) || isStart : right !== null;
  }
  // A list must name every tile in reach. A grid that shows part of the map says nothing of the tiles beyond it.
  if (meetsRange && !isList(layout.table)) return;
  const { x: left, y: top, width, height } = expected.bounds;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (expected.remaining(x, y) !== null && !cellOn(layout, { x, y })) yield { x, y, theirs: "" };
    }
  }
}

/** The trial with the fewest differences, the first on a tie. There is none unless it has fewer than `limit`. */
export function closestOf(board: Board, trials: readonly Trial[], limit = Infinity) {
  let closest: { trial?: Trial; wrong: number } = { wrong: limit };
  for (const trial of trials) {
    let wrong = 0;
    for (const _ of differencesOf(board, trial)) if (++wrong >= closest.wrong) break;
    if (wrong < closest.wrong) closest = { trial, wrong };
  }
  return closest;
}

/** Whether there is no difference, but for those that are excused. */
export function agrees(
  board: Board,
  trial: Trial,
  expected?: MpTable,
  isExcused?: (difference: Difference) => boolean,
): boolean {
  for (const difference of differencesOf(board, trial, expected)) if (!isExcused?.(difference)) return false;
  return true;
}

/** How many tiles in reach the table has no cell for. */
export function countLeftOut({ decoding: { layout }, range }: Trial): number {
  const isInReach = ({ x, y }: Tile) => range.remaining(x, y) !== null;
  return range.count - layout.table.cells.filter((cell) => isInReach(tileOf(layout, cell))).length;
}
