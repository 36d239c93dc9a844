// Choke points: the narrow places that paths must use, each with the detour if it is closed.
import type { ChokePoint } from "tilereach";
import { words } from "../wording/index.ts";
import { faded, shaded } from "./colours.ts";
import { inks } from "./palette.ts";
import { emptyTable, type View, viewJob } from "./view.ts";

const mostListed = 6;
const paint = { colour: faded(shaded(inks.choke, 0.45), 0.55), outline: inks.choke };

/** The table numbers the choke points from 1. */
const job = viewJob<number, ChokePoint[]>("chokes", (board, unit, onProgress) => {
  const points = board.chokePoints(unit, onProgress);
  const table = emptyTable(board);
  for (const [index, { tiles }] of points.entries())
    for (const { x, y } of tiles) table.values[y * table.width + x] = index + 1;
  return { table, details: points };
});

export const chokes: View<ChokePoint[]> = {
  job,
  highlights: ({ table, details: points }) => ({
    reach: "none",
    areas: [{ ...paint, has: (x, y) => Boolean(table.at(x, y)) }],
    labelAt: () => null,
    badges: points.flatMap(({ tiles: [tile], detour }) =>
      tile ? [{ tile, text: detour === null ? "∞" : `+${detour}`, colour: inks.choke }] : [],
    ),
    legend: [{ ...paint, chipText: "", text: words().armies.chokeLegend }],
  }),
  summary: ({ details: points }) => [
    words().armies.chokeCount(points.length),
    ...points
      .slice(0, mostListed)
      .map(({ tiles: [tile], detour }) => `(${tile?.x}, ${tile?.y}) · ${words().armies.detour(detour)}`),
  ],
  factAbout({ x, y }, { table, details: points }) {
    const point = points[(table.at(x, y) ?? 0) - 1];
    return point && words().armies.chokeHere(words().armies.detour(point.detour));
  },
  list: ({ details: points }) => ({
    headings: ["choke", "x", "y", "detour"],
    rows: points.flatMap(({ tiles, detour }, index) => tiles.map(({ x, y }) => [index + 1, x, y, detour])),
  }),
};
