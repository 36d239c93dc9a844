// What one step of a lesson shows and says.
import type { Board, Method, Range, Tile } from "tilereach";
import type { Act, Moment, Story } from "tilereach/internal";
import { tileText } from "../../model/geometry/tiles.ts";
import {
  type QueueEntry,
  queueAfter,
  roundEnd,
  tableAfter,
  trailAfter,
  type ValueAt,
} from "../../model/learn/replay.ts";
import { type Text, words } from "../../wording/index.ts";

export interface LessonStep {
  valueAt: ValueAt;
  marked: readonly Tile[];
  arrow: readonly Tile[];
  /** Dijkstra's, the next to be taken first. */
  queue?: readonly QueueEntry[];
  /** The lines of pseudocode to highlight, as indices into the wording's `lines`. */
  activeLines: readonly number[];
  caption: Text;
}

const lineOf: Record<Method, Partial<Record<Act, number>> & { start: number; done: number }> = {
  rounds: { start: 0, skipOffMap: 2, findBarred: 2, findTooDear: 3, offerNoBetter: 4, record: 5, done: 6 },
  scan: {
    start: 3,
    findTooDear: 1,
    offerNoBetter: 2,
    record: 3,
    skipOffMap: 5,
    findBarred: 5,
    skipWayBack: 5,
    goBack: 7,
    done: 7,
  },
  dijkstra: {
    start: 0,
    done: 1,
    takeFromQueue: 2,
    dropFromQueue: 3,
    skipOffMap: 4,
    findBarred: 4,
    findTooDear: 5,
    offerNoBetter: 6,
    record: 7,
  },
};

function captionOf(method: Method, { act, from, to, held, price, offer, before }: Moment): string {
  const say = words().lesson;
  const place = tileText(to);
  const isPlain = Math.abs(held - price - (offer ?? 0)) < 0.001;
  const sum = isPlain ? `${held} − ${price} = ${offer}` : say.cutShort(offer ?? 0);
  const sentences: Record<Act, () => string> = {
    record: () => say.record[method](place, sum, before),
    offerNoBetter: () => say.noBetter(place, sum, before ?? 0),
    findTooDear: () => say.tooDear(place, price, held),
    findBarred: () => say.barred(place),
    skipOffMap: () => say.offMap(place),
    skipWayBack: () => say.wayBack(place),
    goBack: () => say.goBack(tileText(from), place),
    takeFromQueue: () => say.take(place, held),
    dropFromQueue: () => say.drop(place, held, before ?? 0),
  };
  return sentences[act]();
}

/** One step for each moment, and one more that says that the method is done. */
export function stepAtMoment(method: Method, story: Story, step: number, range: Range, visits: number): LessonStep {
  const lines = lineOf[method];
  const shown = {
    valueAt: tableAfter(story, step + 1),
    queue: method === "dijkstra" ? queueAfter(story, step + 1) : undefined,
  };
  if (step >= story.length) {
    const caption = () => `${words().lesson.done[method]} ${words().lesson.total(range.count, visits)}`;
    return { ...shown, marked: [], arrow: [], activeLines: [lines.done], caption };
  }
  const moment = story.at(step);
  const { act, from, to } = moment;
  const isOffer = story.isVisit(step) && step > 0;
  const trail = method === "scan" ? trailAfter(story, act === "record" ? step : step + 1) : isOffer ? [from] : [];
  return {
    ...shown,
    marked: [act === "skipOffMap" ? from : to],
    arrow: isOffer ? [...trail, to] : trail,
    activeLines: [step === 0 ? lines.start : (lines[act] ?? 0)],
    caption: () => (step === 0 ? words().lesson.start(range.mp) : captionOf(method, moment)),
  };
}

export function stepAtRound(story: Story, round: number, mp: number): LessonStep {
  const [first, end] = [roundEnd(story, round - 1), roundEnd(story, round)];
  const improved = new Map<string, Tile>();
  let offers = 0;
  for (let index = first; index < end; index++) {
    if (story.isVisit(index)) offers++;
    if (story.actAt(index) === "record") improved.set(tileText(story.at(index).to), story.at(index).to);
  }
  const isDone = round > 0 && improved.size === 0 && story.complete;
  function caption(): string {
    const say = words().lesson;
    if (round === 0) return say.start(mp);
    return isDone ? say.lastRound(round) : say.round(round, offers, improved.size);
  }
  const activeLines = round === 0 ? [lineOf.rounds.start] : isDone ? [lineOf.rounds.done] : [2, 3, 4, 5];
  return { valueAt: tableAfter(story, end), marked: [...improved.values()], arrow: [], activeLines, caption };
}

export const stepWithRange = (range: Range, caption: Text): LessonStep => ({
  valueAt: (x, y) => range.remaining(x, y),
  marked: [],
  arrow: [],
  activeLines: [],
  caption,
});

/** `wayBack` leads from the target to the unit. */
export function stepOfWalk(board: Board, range: Range, wayBack: readonly Tile[], step: number): LessonStep {
  const tiles = wayBack.slice(0, step + 1).reverse();
  const [here, goal] = [tiles[0], tiles.at(-1)];
  if (!here || !goal) return stepWithRange(range, () => words().lesson.walkLost);
  const isDone = step === wayBack.length - 1;
  const found = isDone && board.walk(range.unit, tiles);
  const best = isDone && board.walk(range.unit, range.pathTo(goal.x, goal.y) ?? []);
  function caption(): string {
    const say = words().lesson;
    if (found && best)
      return found.illegal || found.cost > best.cost ? say.walkWrong(best.cost) : say.walkRight(found.cost);
    const tile = here as Tile;
    return (step === 0 ? say.walkStart : say.walkStep)(tileText(tile), range.remaining(tile.x, tile.y) ?? 0);
  }
  return {
    ...stepWithRange(range, caption),
    marked: [here],
    arrow: tiles,
    activeLines: [isDone ? 1 : step === 0 ? 0 : 2],
  };
}
