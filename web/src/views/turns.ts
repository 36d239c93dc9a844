// Turns: the fewest turns to each tile, as rings like a map's contours.
import { words } from "../wording/index.ts";
import { rgba } from "./colours.ts";
import { paints } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("turns", (board, unit: number, onProgress) => board.turns(unit, onProgress));

const ring = rgba(255, 255, 255);
const everyOtherTurn = rgba(255, 255, 255, 0.2);

export const turns: View = {
  job,
  highlights({ table }) {
    const turnAt = (x: number, y: number) => {
      const count = table.at(x, y);
      return count === 0 ? 1 : count;
    };
    return {
      labelAt: (x, y) => table.at(x, y),
      colourAt(x, y) {
        const turn = turnAt(x, y) ?? 0;
        return turn > 1 && turn % 2 === 1 ? everyOtherTurn : 0;
      },
      border: { regionAt: turnAt, colour: ring },
      legend: [
        { ...paints.reach, chipText: "1", text: words().legend.thisTurn },
        { outline: ring, isDashed: true, chipText: "2", text: words().legend.turnsNeeded },
      ],
    };
  },
};
