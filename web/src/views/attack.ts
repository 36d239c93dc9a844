// Attack: the tiles that the unit can hit this turn.
import type { FullUnit, Scene } from "tilereach";
import { weaponsOf } from "tilereach/internal";
import { words } from "../wording/index.ts";
import { paints } from "./palette.ts";
import { tableJob, type View } from "./view.ts";

const job = tableJob("attack", (board, unit: number) => board.attack(unit));

/** The words for why a unit hits nothing, once the solver has found that it does. */
export function whyNoAttack(
  { attack, indirect, moved, mp, mpLeft = mp }: FullUnit,
  { rules }: Scene,
): string | undefined {
  if (weaponsOf(attack).length === 0) return words().legend.noAttack;
  if (indirect && moved) return words().armies.spentShot;
  return rules?.attackNeedsMp && mpLeft === 0 ? words().armies.noMpToAttack : undefined;
}

export const attack: View = {
  job,
  highlights({ table, unit, most, scene }) {
    const text = most > 0 ? words().legend.canHit : (whyNoAttack(unit, scene) ?? words().armies.nothingToHit);
    return {
      areas: [{ ...paints.attack, has: (x, y) => table.at(x, y) === 1 }],
      labelAt: () => null,
      legend: [{ ...paints.attack, chipText: "", text }],
    };
  },
  summary({ unit }) {
    const weapons = weaponsOf(unit.attack);
    const distances = weapons.map(([least, most]) => (least === most ? `${least}` : `${least}–${most}`));
    return weapons.length > 1 ? [words().armies.weapons(distances)] : [];
  },
  factAbout: ({ x, y }, { table }) => (table.at(x, y) ? words().status.canHit : undefined),
};
