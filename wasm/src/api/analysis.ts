// The answers to a player's and a designer's questions. docs/analysis.md says what each means.
import type { NativeFront } from "../runtime/native-types.ts";
import type { Box, Tile } from "../schema/scene.ts";
import type { Range } from "./range.ts";
import { Table } from "./table.ts";

export interface Attacker {
  unit: number;
  /** To the tile from which it hits with the most MP left. */
  path: Tile[];
  /** It has no such path until other enemies step aside, and this one is legal only then. */
  afterOthers?: true;
}

export interface DangerOptions {
  /** Enemies may step aside for one another, as in `exposure`. */
  anyOrder?: boolean;
}

export interface FrontOptions {
  /** The other units stand still and are in the way. Otherwise each unit moves as if it were alone. */
  unitsBlock?: boolean;
}

export interface Front {
  /** Ascending. A side counts as one team, under the lowest number of its teams that have units. */
  teams: number[];
  /** The fewest turns after which any unit can cover each tile. */
  turns: Table;
  /** The index in `teams` of the team that does, or `teams.length` if several do on that turn. */
  first: Table;
  /** For each objective, each team's fewest turns to it, or `null` for never. */
  arrivals: (number | null)[][];
}

export interface ChokePoint {
  tiles: Tile[];
  /** A tile on either side. */
  from: Tile;
  to: Tile;
  /** How much more the cheapest way between those costs with `tiles` closed; `null` if none is left. */
  detour: number | null;
}

export interface RangeChange extends Tile {
  /** MP left, or `null` out of reach. */
  before: number | null;
  after: number | null;
}

export interface RangeComparison {
  /** How many tiles only the second range has, and only the first. */
  gained: number;
  lost: number;
  /** Every tile on which they differ, in reading order. */
  changes: RangeChange[];
}

export function frontOf({ teams, turns, first, arrivals }: NativeFront, width: number, objectives: number): Front {
  const ofObjective = (_: unknown, index: number) => arrivals.slice(index * teams.length, (index + 1) * teams.length);
  return {
    teams,
    turns: new Table(width, turns),
    first: new Table(width, first),
    arrivals: Array.from({ length: objectives }, ofObjective),
  };
}

const rightOf = ({ x, width }: Box) => x + width;
const bottomOf = ({ y, height }: Box) => y + height;

/** How two ranges differ. They may be of other units, rules or maps. */
export function compareRanges(first: Range, second: Range): RangeComparison {
  const boxes = [first.bounds, second.bounds];
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const [right, bottom] = [Math.max(...boxes.map(rightOf)), Math.max(...boxes.map(bottomOf))];
  const comparison: RangeComparison = { gained: 0, lost: 0, changes: [] };
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [before, after] = [first.remaining(x, y), second.remaining(x, y)];
      if (before === after) continue;
      comparison.changes.push({ x, y, before, after });
      if (before === null) comparison.gained++;
      if (after === null) comparison.lost++;
    }
  }
  return comparison;
}
