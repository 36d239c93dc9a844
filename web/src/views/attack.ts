// Attack: the tiles that the unit can hit this turn.
import { hasSpentShot } from "../model/units/turns.ts";
import { words } from "../wording/index.ts";
import { paints } from "./palette.ts";
import { emptyTable, tableJob, type View } from "./view.ts";

const job = tableJob("attack", (board, unit: number) =>
  hasSpentShot(board.unit(unit)) ? emptyTable(board) : board.attack(unit),
);

export const attack: View = {
  job,
  highlights({ table, unit, most }) {
    const say = words().legend;
    const whyNone = hasSpentShot(unit) ? words().armies.spentShot : say.noAttack;
    return {
      areas: [{ ...paints.attack, has: (x, y) => table.at(x, y) === 1 }],
      labelAt: () => null,
      legend: [{ ...paints.attack, chipText: "", text: most > 0 ? say.canHit : whyNone }],
    };
  },
  factAbout: ({ x, y }, { table }) => (table.at(x, y) ? words().status.canHit : undefined),
};
