// The usual bugs. Each is recognised by the table that code with that bug would print.
import type { Board, Range, Scene } from "tilereach";
import { payingForTileLeft } from "tilereach/internal";
import { isInside } from "../../geometry/tiles.ts";
import { inHundredths } from "../../support/typed-numbers.ts";
import { agrees, type Difference, type MpTable, type Trial } from "./differences.ts";
import { keepsFirstVisit } from "./first-visit.ts";
import { cellOn } from "./layouts.ts";
import { claimsOf } from "./styles.ts";

type RuleBug = "paysLeaving" | "paysStart" | "ignoresUnits" | "overspends" | "diagonals";
export type Bug = RuleBug | "zeroMissing" | "zeroLostToNoise" | "swapped" | "upsideDown" | "firstVisit" | "offMap";

export interface CheckContext {
  scene: Scene;
  board: Board;
  range: Range;
  /** The board of a changed scene. */
  boardOf(scene: Scene): Board;
}

/** Building another board takes time that grows with the map. */
const mostTilesToRebuild = 128 * 128;

const withoutZeros = (expected: MpTable): MpTable => ({
  bounds: expected.bounds,
  remaining: (x, y) => expected.remaining(x, y) || null,
});

const isNoisy = (text: string) => /\.\d*(0{6}|9{6})\d*$/.test(text) && !/\.0+$/.test(text);

/** Returns a function that lists each set of up to `most` bugs which explains a table, apart from swaps and flips. */
export function bugFinder({ scene, board, boardOf }: CheckContext): (trial: Trial, most: number) => Bug[][] {
  const { rules, grid = "square", units } = scene;
  let otherRules: [RuleBug, Board][] | undefined;
  const known = new Map<Range, [RuleBug, MpTable][]>();

  function boardsWithOtherRules(): [RuleBug, Board][] {
    if (board.width * board.height > mostTilesToRebuild) return [];
    const changes: [RuleBug, Partial<Scene>][] = [["overspends", { rules: { ...rules, lastStep: "anyLeft" } }]];
    if (grid === "square") changes.push(["diagonals", { grid: "square8", rules: { ...rules, cutCorners: true } }]);
    return changes.map(([bug, change]) => [bug, boardOf({ ...scene, ...change })]);
  }

  function* tablesWithBugs(range: Range): Generator<[RuleBug, MpTable]> {
    const { unit, start, mp } = range;
    yield ["paysLeaving", payingForTileLeft(range)];
    const rest = inHundredths(mp - (board.cost(start.x, start.y, units[unit]?.class) ?? Infinity));
    if (rest >= 0) yield ["paysStart", board.range(unit, { ...start, mp: rest })];
    if (units.length > 1)
      yield ["ignoresUnits", board.with({ units: units.slice(unit, unit + 1) }).range(0, { ...start, mp })];
    otherRules ??= boardsWithOtherRules();
    for (const [bug, other] of otherRules) yield [bug, other.range(unit, { ...start, mp })];
  }

  return (trial, most) => {
    const { decoding, range } = trial;
    const found: Bug[][] = [];
    const lacksZeros = (expected: MpTable) =>
      decoding.style !== "classic" && agrees(board, trial, withoutZeros(expected));
    const claim = claimsOf(decoding.layout.table, decoding.style, range.mp);
    const isLostZero = (tile: Difference) =>
      range.remaining(tile.x, tile.y) === 0 && claim(cellOn(decoding.layout, tile), false) === null;
    if (agrees(board, trial, range, isLostZero) && decoding.layout.table.cells.some(({ text }) => isNoisy(text)))
      found.push(["zeroLostToNoise"]);
    if (lacksZeros(range)) found.push(["zeroMissing"]);
    if (agrees(board, trial, range, (tile) => !isInside(board, tile))) found.push(["offMap"]);
    if (keepsFirstVisit(board, trial)) found.push(["firstVisit"]);
    const mistakes = known.get(range) ?? [...tablesWithBugs(range)];
    known.set(range, mistakes);
    for (const [bug, expected] of mistakes) {
      if (agrees(board, trial, expected)) found.push([bug]);
      else if (most > 1 && lacksZeros(expected)) found.push(["zeroMissing", bug]);
    }
    return found;
  };
}
