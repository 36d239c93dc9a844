// Sight: the tiles that the unit sees from where it stands.
import { words } from "../wording/index.ts";
import { rgba } from "./colours.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("sight", (board, unit: number) => board.sight(unit));
const unseen = { colour: rgba(15, 20, 30, 0.5) };

export const sight: View = {
  job,
  highlights: ({ table }) => ({
    reach: "outline",
    areas: [{ ...unseen, has: (x, y) => table.at(x, y) === 0 }],
    labelAt: () => null,
    legend: [{ ...unseen, chipText: "", text: words().armies.unseen }],
  }),
  factAbout: ({ x, y }, { table }) => (table.at(x, y) ? words().armies.seen : words().armies.unseen),
};
