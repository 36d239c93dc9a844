// Shield: where to stand so that the fewest enemies can attack an ally.
import { guardedAlly } from "../model/units/teams.ts";
import { unitLabel, words } from "../wording/index.ts";
import { paints } from "./palette.ts";
import { type View, viewJob } from "./view.ts";

const job = viewJob<{ unit: number; ally: number }, { ally: number }>(
  "shield",
  (board, { unit, ally }, onProgress) => ({ table: board.exposure(unit, { of: ally }, onProgress), details: { ally } }),
);

const best = paints.better;

export const shield: View<{ ally: number }> = {
  job,
  question({ store }, unit) {
    const ally = guardedAlly(store.shown.value, unit, store.isKnown);
    return ally === null ? undefined : { unit, ally };
  },
  highlights: ({ table, least, most }) => ({
    areas: least < most ? [{ ...best, has: (x, y) => table.at(x, y) === least }] : [],
    labelAt: (x, y) => table.at(x, y),
    legend: [
      { chipText: String(most), text: words().armies.reachAlly },
      ...(least < most ? [{ ...best, chipText: String(least), text: words().armies.bestPlace }] : []),
    ],
  }),
  summary({ scene, table, unit, least, most, details: { ally } }) {
    const name = unitLabel(scene.units[ally], ally);
    return [
      least < most
        ? words().armies.shielded(name, table.at(unit.x, unit.y) ?? 0, least)
        : words().armies.noShield(name, least),
    ];
  },
  pieceStyle: (_unit, index, { details }) => (index === details.ally ? { ring: "chosen" } : {}),
};
