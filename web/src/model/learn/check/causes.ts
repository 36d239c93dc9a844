// Finds why a table differs. A cause counts only if the solver, given that cause, reproduces the whole table.

import type { Tile } from "tilereach";
import { sameTile } from "../../geometry/tiles.ts";
import { fullUnitAt } from "../../units/traits.ts";
import { type Bug, bugFinder, type CheckContext } from "./bugs.ts";
import { agrees, closestOf, type Decoding, type Trial } from "./differences.ts";
import { isUnlikely } from "./layouts.ts";
import { OtherRanges } from "./other-ranges.ts";
import { isList } from "./printed-table.ts";
import { smallSentinel } from "./styles.ts";

export interface Cause {
  decoding: Decoding;
  /** Where the table starts if not on the unit's tile, and for which unit. `isGuess` if it names no tiles. */
  start?: Tile & { unit: number; isGuess: boolean };
  /** The MP that it is for, if they are not that unit's. */
  mp?: number;
  bugs: Bug[];
  /** Whether it leaves some differences unexplained. */
  isPartial?: boolean;
}

/** With more things wrong at once, a fit is more likely to be chance. */
const mostParts = 3;

const sizeOf = ({ start, mp, bugs }: Cause) => bugs.length + (start ? 1 : 0) + (mp === undefined ? 0 : 1);

const turnOf = ({ layout: { turn } }: Decoding): Bug[] => (turn === "swapped" || turn === "upsideDown" ? [turn] : []);

function causeOf({ scene, range: own }: CheckContext, { decoding, range }: Trial, bugs: Bug[] = []): Cause {
  const { unit, start, mp } = range;
  const unitMp = scene.units[unit]?.mpLeft ?? fullUnitAt(scene, unit).mp;
  return {
    decoding,
    ...(!sameTile(start, own.start) && { start: { ...start, unit, isGuess: decoding.layout.by === "unit" } }),
    ...(mp !== unitMp && { mp }),
    bugs,
  };
}

const sameLayout = ({ layout: a }: Decoding, { layout: b }: Decoding) =>
  a.table === b.table && a.turn === b.turn && sameTile(a.shift, b.shift);

/** Whether two causes say the same. On uniform ground many layouts fit, each with another start. */
function repeats(cause: Cause, other: Cause): boolean {
  const { style } = cause.decoding;
  const isOneOfMany =
    style === "reach" || (style === other.decoding.style && !sameLayout(cause.decoding, other.decoding));
  const hasSameStart = sameTile(cause.start, other.start) || Boolean(cause.start && other.start && isOneOfMany);
  return hasSameStart && `${cause.bugs}` === `${other.bugs}`;
}

/** Sorts the simplest causes first, and drops duplicates. */
function distinct(causes: readonly Cause[]): Cause[] {
  const isOdd = ({ layout: { table, turn, shift }, style }: Decoding) =>
    style === "reach" || (isList(table) && (turn !== "none" || shift.x < 0));
  const rank = (cause: Cause) => sizeOf(cause) + (isOdd(cause.decoding) ? mostParts : 0);
  const kept: Cause[] = [];
  for (const cause of [...causes].sort((a, b) => rank(a) - rank(b))) {
    if (!kept.some((other) => repeats(cause, other))) kept.push(cause);
  }
  return kept;
}

/** For a table that is right under `match`: other starts or MP for which it is also right, read cell on tile. */
export function otherExplanations(context: CheckContext, decodings: readonly Decoding[], match: Decoding): Cause[] {
  const { board, range } = context;
  const literal = decodings.find(({ layout }) => layout.by === "tiles" && layout.table === decodings[0]?.layout.table);
  if (!literal) return [];
  const isLiteral = sameLayout(match, literal);
  // It equals the page's own table, so no other explanation is worth giving.
  if (isLiteral && match.style === "left" && !smallSentinel(match.layout.table, "left", range.mp)) return [];
  const others = new OtherRanges(board, range);
  const isOtherWay = (trial: Trial) =>
    !sameTile(trial.range.start, range.start) || (trial.decoding.style === "left" && trial.range.mp !== range.mp);
  const trials = decodings
    .filter((decoding) => sameLayout(decoding, literal) && !(isLiteral && decoding.style === "reach"))
    .flatMap((decoding) => others.trialsOf(decoding));
  return distinct(trials.filter((one) => isOtherWay(one) && agrees(board, one)).map((one) => causeOf(context, one)));
}

/** Names another start if the table has under half as many differences from there, though it is still not right. */
function partialCause(context: CheckContext, trials: readonly Trial[], wrong: number): Cause[] {
  const elsewhere = trials.filter(({ range }) => !sameTile(range.start, context.range.start));
  const { trial } = closestOf(context.board, elsewhere, wrong / 2);
  return trial ? [{ ...causeOf(context, trial), mp: undefined, isPartial: true }] : [];
}

/** Causes with no bug: another start or other MP for which the table is right. Likelier parses are tried first. */
function causesWithoutBugs(context: CheckContext, decodings: readonly Decoding[], others: OtherRanges): Cause[] {
  const isRight = (trial: Trial) => agrees(context.board, trial);
  for (const table of new Set(decodings.map(({ layout }) => layout.table))) {
    const its = decodings.filter(({ layout }) => layout.table === table);
    const right = its.flatMap((decoding) => others.trialsOf(decoding)).filter(isRight);
    if (right.length > 0) return distinct(right.map((trial) => causeOf(context, trial)));
    for (const trial of others.elsewhere(its.filter(({ layout }) => layout.by === "unit"))) {
      if (isRight(trial)) return [causeOf(context, trial)];
    }
  }
  return [];
}

/** The simplest causes that include a bug, and have no more than `most` things wrong. */
function causesWithBugs(context: CheckContext, trials: readonly Trial[], most: number): Cause[] {
  const bugsOf = bugFinder(context);
  const found: Cause[] = [];
  let fewest = most;
  for (const trial of trials) {
    const base = causeOf(context, trial, turnOf(trial.decoding));
    const room = fewest - sizeOf(base);
    if (room < 0) continue;
    for (const bugs of agrees(context.board, trial) ? [[]] : room > 0 ? bugsOf(trial, room) : []) {
      const cause = { ...base, bugs: [...base.bugs, ...bugs] };
      if (cause.bugs.length > 0) found.push(cause);
      fewest = Math.min(fewest, sizeOf(cause));
    }
  }
  return distinct(found.filter((cause) => sizeOf(cause) === fewest));
}

/** `decodings` include the transposed and flipped ones. The best of them has `wrong` differences. */
export function causesOf(context: CheckContext, decodings: readonly Decoding[], wrong: number): Cause[] {
  const { board, range } = context;
  const others = new OtherRanges(board, range);
  const isUpright = (decoding: Decoding) => turnOf(decoding).length === 0;
  // A table without values would fit some bug from some start by chance, so only the unit's own start is tried.
  const trials = decodings
    .filter(({ layout }) => !isUnlikely(layout, board))
    .flatMap((decoding) => (decoding.style === "reach" ? { decoding, range } : others.trialsOf(decoding)));
  // Code that is right for another start or MP is always named, though a single bug may fit as well.
  const withoutBugs = causesWithoutBugs(context, decodings.filter(isUpright), others);
  const causes = [...withoutBugs, ...causesWithBugs(context, trials, Math.min(mostParts, ...withoutBugs.map(sizeOf)))];
  if (causes.length > 0) return causes;
  const upright = trials.filter(({ decoding }) => isUpright(decoding));
  return partialCause(context, upright, wrong);
}
