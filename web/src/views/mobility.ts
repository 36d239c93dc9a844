// Mobility: how many tiles the unit would reach from each tile.
import { words } from "../wording/index.ts";
import { faded, shaded } from "./colours.ts";
import { inks } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("mobility", (board, unit: number, onProgress) => board.mobility(unit, onProgress));

const tight = { colour: faded(shaded(inks.cramped, 0.6), 0.45), outline: faded(inks.cramped, 0.6), isDashed: true };
const tightest = { colour: faded(shaded(inks.cramped, 0.25), 0.5), outline: inks.cramped };

export const mobility: View = {
  job,
  highlights({ table, least, most }) {
    /** The first whole counts that are one third and two thirds of the way from the least count to the most. */
    const [middle, high] = [1, 2].map((thirds) => Math.ceil(least + ((most - least) * thirds) / 3)) as [number, number];
    const between = (from: number, to: number) => (x: number, y: number) => {
      const count = table.at(x, y) ?? most;
      return count >= from && count < to;
    };
    const say = words().legend;
    return {
      reach: "outline",
      labelAt: (x, y) => table.at(x, y),
      areas: [
        { ...tight, has: between(middle, high) },
        { ...tightest, has: between(least, middle) },
      ],
      legend: [
        ...(least < middle ? [{ ...tightest, chipText: String(least), text: say.choked }] : []),
        ...(middle < high ? [{ ...tight, chipText: String(middle), text: say.narrow }] : []),
        { chipText: String(most), text: say.open },
      ],
    };
  },
  factAbout({ x, y }, { table }) {
    const count = table.at(x, y);
    return count === null ? undefined : words().status.mobility(count);
  },
};
