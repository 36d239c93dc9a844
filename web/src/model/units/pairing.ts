// Tells which unit is which in two versions of an army, where no edit says so.
import type { Unit } from "tilereach";
import { tileId } from "../geometry/tiles.ts";

/** Units with the same mark are taken for the same, in order. One with no mark is passed over. */
type Mark = (unit: Unit) => string | undefined;

const kindOf = ({ id, name, class: className, team = 0 }: Unit) => JSON.stringify([id, name, className, team]);

/** The surest first. */
const marks: Mark[] = [({ id }) => id, (unit) => kindOf(unit) + tileId(unit), kindOf, ({ name }) => name];

/**
 * For each old unit its index among the fresh ones, or -1. Where units `mayDiffer`, as after a renaming, those that are
 * left pair up by their tiles and then in order.
 */
export function pairUnits(old: readonly Unit[], fresh: readonly Unit[], mayDiffer = false): number[] {
  const pairs = old.map(() => -1);
  for (const markOf of mayDiffer ? [...marks, tileId, () => ""] : marks) {
    const taken = new Set(pairs);
    const free = new Map<string | undefined, number[]>();
    for (const [index, mark] of fresh.map(markOf).entries())
      if (mark !== undefined && !taken.has(index)) free.set(mark, [...(free.get(mark) ?? []), index]);
    for (const [index, unit] of old.entries())
      if (pairs[index] === -1) pairs[index] = free.get(markOf(unit))?.shift() ?? -1;
  }
  return pairs;
}
