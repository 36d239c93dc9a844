// Why a table differs. A cause is believed only if the solver then gives the whole table, and all that fit are named.
import type { Tile } from "tilereach";
import { sameTile } from "../../geometry/tiles.ts";
import { type Question, type Slip, slipFinder } from "./bugs.ts";
import { agrees, countDifferences, type Take, type Trial } from "./differences.ts";
import { isStrained } from "./layouts.ts";
import { OtherQuestions } from "./other-questions.ts";
import { isList } from "./printed.ts";
import { smallStandIn } from "./styles.ts";

export interface Cause {
  take: Take;
  /** Where the table starts, if not on the unit's tile, and the unit that it is for. A window's place is a `guess`. */
  start?: Tile & { unit: number; isGuess: boolean };
  /** The MP that it is for, if they are not that unit's. */
  mp?: number;
  slips: Slip[];
  /** Whether it leaves some differences unexplained. */
  isPartial?: boolean;
}

/** With more things wrong at once, a fit is more likely to be chance. */
const mostParts = 3;

const sizeOf = ({ start, mp, slips }: Cause) => slips.length + (start ? 1 : 0) + (mp === undefined ? 0 : 1);

const turnOf = ({ layout: { turn } }: Take): Slip[] => (turn === "swapped" || turn === "upsideDown" ? [turn] : []);

function causeOf({ scene, range: own }: Question, { take, range }: Trial, slips: Slip[] = []): Cause {
  const { unit, start, mp } = range;
  const inHand = scene.units[unit]?.mpLeft ?? scene.units[unit]?.mp;
  return {
    take,
    ...(!sameTile(start, own.start) && { start: { ...start, unit, isGuess: take.layout.by === "unit" } }),
    ...(mp !== inHand && { mp }),
    slips,
  };
}

const sameLayout = ({ layout: a }: Take, { layout: b }: Take) =>
  a.table === b.table && a.turn === b.turn && sameTile(a.shift, b.shift);

/** On even ground each way to read the keys has a start of its own, and a table without values has many. */
function repeats(cause: Cause, other: Cause): boolean {
  const { style } = cause.take;
  const isOneOfMany = style === "reach" || (style === other.take.style && !sameLayout(cause.take, other.take));
  const hasSameStart = sameTile(cause.start, other.start) || Boolean(cause.start && other.start && isOneOfMany);
  return hasSameStart && `${cause.slips}` === `${other.slips}`;
}

/** The plainest first, without those that only say another one again. */
function distinct(causes: readonly Cause[]): Cause[] {
  const isOdd = ({ layout: { table, turn, shift }, style }: Take) =>
    style === "reach" || (isList(table) && (turn !== "none" || shift.x < 0));
  const rank = (cause: Cause) => sizeOf(cause) + (isOdd(cause.take) ? mostParts : 0);
  const kept: Cause[] = [];
  for (const cause of [...causes].sort((a, b) => rank(a) - rank(b))) {
    if (!kept.some((other) => repeats(cause, other))) kept.push(cause);
  }
  return kept;
}

/** For a table that is right when taken as `match`: the other questions that it answers when taken at its word. */
export function doubtsOf(question: Question, takes: readonly Take[], match: Take): Cause[] {
  const { board, range } = question;
  const literal = takes.find(({ layout }) => layout.by === "tiles" && layout.table === takes[0]?.layout.table);
  if (!literal) return [];
  const isLiteral = sameLayout(match, literal);
  // That is the page's own table, whatever else it may be.
  if (isLiteral && match.style === "left" && !smallStandIn(match.layout.table, "left", range.mp)) return [];
  const others = new OtherQuestions(board, range);
  const isOtherWay = (trial: Trial) =>
    !sameTile(trial.range.start, range.start) || (trial.take.style === "left" && trial.range.mp !== range.mp);
  const trials = takes
    .filter((take) => sameLayout(take, literal) && !(isLiteral && take.style === "reach"))
    .flatMap((take) => others.trialsOf(take));
  return distinct(trials.filter((one) => isOtherWay(one) && agrees(board, one)).map((one) => causeOf(question, one)));
}

/** A table that is far nearer to the answer for another start than to the unit's has that start, whatever else is wrong. */
function partialCause(question: Question, trials: readonly Trial[], wrong: number): Cause[] {
  let [nearest, fewest]: [Trial | undefined, number] = [undefined, wrong / 2];
  for (const trial of trials) {
    if (sameTile(trial.range.start, question.range.start)) continue;
    const count = countDifferences(question.board, trial, fewest);
    if (count < fewest) [nearest, fewest] = [trial, count];
  }
  return nearest ? [{ ...causeOf(question, nearest), mp: undefined, isPartial: true }] : [];
}

/** The other start or MP for which the table is right as it is, in the likeliest reading of its text that has one. */
function blamelessCauses(question: Question, takes: readonly Take[], others: OtherQuestions): Cause[] {
  const isRight = (trial: Trial) => agrees(question.board, trial);
  for (const table of new Set(takes.map(({ layout }) => layout.table))) {
    const its = takes.filter(({ layout }) => layout.table === table);
    const right = its.flatMap((take) => others.trialsOf(take)).filter(isRight);
    if (right.length > 0) return distinct(right.map((trial) => causeOf(question, trial)));
    for (const trial of others.elsewhere(its.filter(({ layout }) => layout.by === "unit"))) {
      if (isRight(trial)) return [causeOf(question, trial)];
    }
  }
  return [];
}

/** The simplest causes that have a slip, and at `most` so many parts. */
function blamingCauses(question: Question, trials: readonly Trial[], most: number): Cause[] {
  const slipsOf = slipFinder(question);
  const found: Cause[] = [];
  let fewest = most;
  for (const trial of trials) {
    const base = causeOf(question, trial, turnOf(trial.take));
    const room = fewest - sizeOf(base);
    if (room < 0) continue;
    for (const slips of agrees(question.board, trial) ? [[]] : room > 0 ? slipsOf(trial, room) : []) {
      const cause = { ...base, slips: [...base.slips, ...slips] };
      if (cause.slips.length > 0) found.push(cause);
      fewest = Math.min(fewest, sizeOf(cause));
    }
  }
  return distinct(found.filter((cause) => sizeOf(cause) === fewest));
}

/** `takes` include the turned ones. At best the table has `wrong` differences. */
export function causesOf(question: Question, takes: readonly Take[], wrong: number): Cause[] {
  const { board, range } = question;
  const others = new OtherQuestions(board, range);
  const isUpright = (take: Take) => turnOf(take).length === 0;
  // Without values, some slip from some start would fit nearly any table.
  const trials = takes
    .filter(({ layout }) => !isStrained(layout, board))
    .flatMap((take) => (take.style === "reach" ? { take, range } : others.trialsOf(take)));
  // Code that is right for another question is always named, though a single slip may fit as well.
  const blameless = blamelessCauses(question, takes.filter(isUpright), others);
  const causes = [...blameless, ...blamingCauses(question, trials, Math.min(mostParts, ...blameless.map(sizeOf)))];
  if (causes.length > 0) return causes;
  return partialCause(
    question,
    trials.filter(({ take }) => isUpright(take)),
    wrong,
  );
}
