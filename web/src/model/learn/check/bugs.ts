// The usual slips, each known by the table that code with it would print.
import type { Board, Range, Scene, Tile } from "tilereach";
import { payingForTileLeft } from "tilereach/internal";
import { isInside, sameTile } from "../../geometry/tiles.ts";
import { agrees, type Difference, type Levels, type Trial } from "./differences.ts";
import { keepsFirstVisit } from "./first-visit.ts";
import { cellOn, tileOf } from "./layouts.ts";
import { claimsOf, isClose } from "./styles.ts";

type RuleSlip = "paysLeaving" | "paysStart" | "ignoresUnits" | "overspends" | "diagonals";
export type Slip = RuleSlip | "zeroMissing" | "zeroLostToNoise" | "swapped" | "upsideDown" | "firstVisit" | "offMap";

export interface Question {
  scene: Scene;
  board: Board;
  range: Range;
  /** The board of a changed scene. */
  boardOf(scene: Scene): Board;
}

/** Building another board takes time that grows with the map. */
const mostTilesToRebuild = 128 * 128;

const withoutZeros = (levels: Levels): Levels => ({
  bounds: levels.bounds,
  remaining: (x, y) => levels.remaining(x, y) || null,
});

const isNoisy = (text: string) => /\.\d*(0{6}|9{6})\d*$/.test(text) && !/\.0+$/.test(text);

function hasFirstVisitMark(board: Board, { take: { layout, style }, range }: Trial): boolean {
  const claim = claimsOf(layout.table, style, range.mp);
  const claimAt = (tile: Tile) => {
    const left = claim(cellOn(layout, tile), sameTile(tile, range.start));
    return style === "classic" ? left || null : left;
  };
  const countClaimed = () =>
    layout.table.cells.filter((cell) => !isClose(claimAt(tileOf(layout, cell)) ?? 0, 0, 0)).length;
  return style !== "reach" && keepsFirstVisit(board, range, claimAt, countClaimed);
}

/** Gives each set of up to `most` slips that accounts for a table which is wrong. How it is turned is not among them. */
export function slipFinder({ scene, board, boardOf }: Question): (trial: Trial, most: number) => Slip[][] {
  const { rules, grid = "square", units } = scene;
  let otherRules: [RuleSlip, Board][] | undefined;
  const known = new Map<Range, [RuleSlip, Levels][]>();

  function boardsWithOtherRules(): [RuleSlip, Board][] {
    if (board.width * board.height > mostTilesToRebuild) return [];
    const changes: [RuleSlip, Partial<Scene>][] = [["overspends", { rules: { ...rules, lastStep: "anyLeft" } }]];
    if (grid === "square") changes.push(["diagonals", { grid: "square8", rules: { ...rules, cutCorners: true } }]);
    return changes.map(([slip, change]) => [slip, boardOf({ ...scene, ...change })]);
  }

  function* mistakenLevels(range: Range): Generator<[RuleSlip, Levels]> {
    const { unit, start, mp } = range;
    yield ["paysLeaving", payingForTileLeft(range)];
    const rest = Math.round((mp - (board.cost(start.x, start.y, units[unit]?.class) ?? Infinity)) * 100) / 100;
    if (rest >= 0) yield ["paysStart", board.range(unit, { ...start, mp: rest })];
    if (units.length > 1)
      yield ["ignoresUnits", board.with({ units: units.slice(unit, unit + 1) }).range(0, { ...start, mp })];
    otherRules ??= boardsWithOtherRules();
    for (const [slip, other] of otherRules) yield [slip, other.range(unit, { ...start, mp })];
  }

  return (trial, most) => {
    const { take, range } = trial;
    const found: Slip[][] = [];
    const lacksZeros = (levels: Levels) => take.style !== "classic" && agrees(board, trial, withoutZeros(levels));
    const claim = claimsOf(take.layout.table, take.style, range.mp);
    const isLostZero = (tile: Difference) =>
      range.remaining(tile.x, tile.y) === 0 && claim(cellOn(take.layout, tile), false) === null;
    if (agrees(board, trial, range, isLostZero) && take.layout.table.cells.some(({ text }) => isNoisy(text)))
      found.push(["zeroLostToNoise"]);
    if (lacksZeros(range)) found.push(["zeroMissing"]);
    if (agrees(board, trial, range, (tile) => !isInside(board, tile))) found.push(["offMap"]);
    if (hasFirstVisitMark(board, trial)) found.push(["firstVisit"]);
    const mistakes = known.get(range) ?? [...mistakenLevels(range)];
    known.set(range, mistakes);
    for (const [slip, levels] of mistakes) {
      if (agrees(board, trial, levels)) found.push([slip]);
      else if (most > 1 && lacksZeros(levels)) found.push(["zeroMissing", slip]);
    }
    return found;
  };
}
