// The commonest bug: a "visited" set, which keeps the first value that a tile gets. Its table depends on the order
// of the search, so it is recognised by a pattern: every value comes from a real path, and some path is not the cheapest.
import type { Board, Tile } from "tilereach";
import { sameTile, tileId } from "../../geometry/tiles.ts";
import type { Trial } from "./differences.ts";
import { cellOn, tileOf } from "./layouts.ts";
import { claimsOf, isClose } from "./styles.ts";

/** Each tile costs a few walks. */
const mostTiles = 3000;
const around = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);

export function keepsFirstVisit(board: Board, { decoding: { layout, style }, range }: Trial): boolean {
  const { start, mp, unit } = range;
  const claimOf = claimsOf(layout.table, style, mp);
  /** The table's MP left. */
  const claimAt = (tile: Tile) => {
    const left = claimOf(cellOn(layout, tile), sameTile(tile, start));
    return style === "classic" ? left || null : left;
  };
  if (style === "reach" || !isClose(claimAt(start) ?? -1, mp, mp)) return false;
  const claimed = layout.table.cells.filter((cell) => !isClose(claimAt(tileOf(layout, cell)) ?? 0, 0, 0)).length;
  if (claimed > mostTiles) return false;

  const paths = new Map([[tileId(start), [start]]]);
  const [missed, tooDear] = [new Set<string>(), new Set<string>()];
  let [explained, hasDetour] = [1, false];
  for (const path of paths.values()) {
    const from = path.at(-1) as Tile;
    for (const offset of around) {
      const to = { x: from.x + offset.x, y: from.y + offset.y };
      const best = range.remaining(to.x, to.y);
      if (best === null || paths.has(tileId(to))) continue;
      const { illegal, mpLeft } = board.walk(unit, [...path, to]);
      const claim = claimAt(to);
      if (illegal?.reason === "shortOfMp" || (!illegal && mpLeft === 0)) tooDear.add(tileId(to));
      if (illegal) continue;
      if (!claim && mpLeft > 0) missed.add(tileId(to));
      if (claim === null || !isClose(claim, mpLeft, mp)) continue;
      paths.set(tileId(to), [...path, to]);
      if (mpLeft > 0) explained++;
      hasDetour ||= mpLeft < best;
    }
  }
  // Such a search leaves a tile out only if it first came to it without the MP to enter.
  return hasDetour && explained === claimed && [...missed].every((name) => tooDear.has(name));
}
