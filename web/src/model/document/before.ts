// The "before" of a comparison. Its units have the indices that they have now, and those that have gone come last.
import { limits, type Scene, type Unit, type View } from "tilereach";
import { sameTile } from "../geometry/tiles.ts";
import { pairUnits } from "../units/pairing.ts";

export type Comparison = NonNullable<View["compare"]>;

/** Holds the index of a unit that was added since. */
const nobody: Unit = { x: -1, y: -1 };

export const wasThere = (unit: Unit | undefined): unit is Unit => unit !== undefined && !sameTile(unit, nobody);

/** The level alone. */
export const asBefore = ({ view, title, notes, plan, ...level }: Scene): Scene => level;

/** `unitNow` leads from the `count` units that there were to those of `now`. One that comes back is known again. */
export function withUnitsInOrder(before: Scene, count: number, now: Scene, unitNow: (index: number) => number): Scene {
  const units: (Unit | undefined)[] = now.units.map(() => undefined);
  const left: Unit[] = [];
  for (let index = 0; index < Math.max(count, before.units.length); index++) {
    const [unit = nobody, place] = [before.units[index], index < count ? unitNow(index) : -1];
    if (place >= 0) units[place] = unit;
    else if (wasThere(unit)) left.push(unit);
  }
  const added = [...units.keys()].filter((index) => !units[index]);
  const newcomers = added.map((index) => now.units[index] as Unit);
  const pairs = pairUnits(left, newcomers);
  for (const [at, pair] of pairs.entries()) if (pair >= 0) units[added[pair] as number] = left[at];
  const all = [...units.map((unit) => unit ?? nobody), ...left.filter((_, at) => pairs[at] === -1)];
  const kept = all.slice(0, Math.min(all.findLastIndex(wasThere) + 1, limits.units));
  const isSame = kept.length === before.units.length && kept.every((unit, index) => unit === before.units[index]);
  return isSame ? before : { ...before, units: kept };
}
