// Mobility: how many tiles the unit would reach from each tile.
import { words } from "../wording/index.ts";
import { faded } from "./colours.ts";
import { inks } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("mobility", (board, unit: number, onProgress) => board.mobility(unit, onProgress));

const tight = { hatch: faded(inks.cramped, 0.45), pattern: "dots", outline: faded(inks.cramped, 0.6) } as const;
const tightest = { colour: faded(inks.cramped, 0.22), outline: inks.cramped };

export const mobility: View = {
  job,
  highlights({ table, least, most }) {
    /** Whether a tile's count is in the lowest one or two thirds of the way from the least count to the most. */
    const below = (thirds: number) => (x: number, y: number) =>
      (table.at(x, y) ?? most) < least + ((most - least) * thirds) / 3;
    const ends = [
      { ...tight, ...tightest, chipText: String(least), text: words().legend.choked },
      { chipText: String(most), text: words().legend.open },
    ];
    return {
      reach: "outline",
      labelAt: (x, y) => table.at(x, y),
      areas: [
        { ...tight, has: below(2) },
        { ...tightest, has: below(1) },
      ],
      legend: most === least ? ends.slice(1) : ends,
    };
  },
  factAbout({ x, y }, { table }) {
    const count = table.at(x, y);
    return count === null ? undefined : words().status.mobility(count);
  },
};
