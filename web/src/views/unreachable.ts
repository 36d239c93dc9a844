// Out of reach: ground that the selected unit's class could stand on, but can never get to.
import { shownName, unitLabel, words } from "../wording/index.ts";
import { inks, paints } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("unreachable", (board, unit: number, onProgress) => board.unreachable(unit, onProgress));
const cutOff = { hatch: inks.loss, pattern: "dots", outline: inks.loss } as const;

export const unreachable: View = {
  job,
  highlights: ({ table }) => ({
    reach: "none",
    areas: [
      { ...paints.never, has: (x, y) => table.at(x, y) === null },
      { ...cutOff, has: (x, y) => table.at(x, y) === 1 },
    ],
    labelAt: () => null,
    legend: [
      { ...cutOff, chipText: "", text: words().armies.cutOff },
      { ...paints.never, chipText: "", text: words().armies.barred },
    ],
  }),
  summary({ table, unit, range }) {
    let count = 0;
    for (const value of table.values) if (value === 1) count++;
    const who = unit.class === undefined ? unitLabel(unit, range.unit) : shownName(unit.class);
    return [words().armies.neverReaches(who, count)];
  },
  factAbout: ({ x, y }, { table }) => (table.at(x, y) ? words().armies.cutOff : undefined),
};
