// Where a method stands after some of its story: its table, its queue, and the way that it has come.
import type { Tile } from "tilereach";
import type { Moment, Story } from "tilereach/internal";
import { sameTile } from "../geometry/tiles.ts";
import { tally } from "../support/lists.ts";

export type ValueAt = (x: number, y: number) => number | null;

export interface QueueEntry extends Tile {
  mp: number;
}

const keyOf = (x: number, y: number) => y * 2 ** 16 + x;

/** Those of the first `count` moments that are one of `acts`. */
function momentsOf(story: Story, count: number, ...acts: Moment["act"][]): Moment[] {
  const moments: Moment[] = [];
  for (let index = 0; index < Math.min(count, story.length); index++) {
    if (acts.includes(story.actAt(index))) moments.push(story.at(index));
  }
  return moments;
}

export function tableAfter(story: Story, count: number): ValueAt {
  const values = new Map<number, number>();
  const valueAt: ValueAt = (x, y) => values.get(keyOf(x, y)) ?? null;
  for (const { to, offer } of momentsOf(story, count, "record")) {
    values.set(keyOf(to.x, to.y), Math.max(offer ?? 0, valueAt(to.x, to.y) ?? 0));
  }
  return valueAt;
}

/** The next to be taken first. */
export function queueAfter(story: Story, count: number): QueueEntry[] {
  const queue: QueueEntry[] = [];
  for (const { act, to, offer, held } of momentsOf(story, count, "record", "takeFromQueue", "dropFromQueue")) {
    const isTaken = (entry: QueueEntry) => entry.mp === held && sameTile(entry, to);
    if (act === "record") queue.push({ ...to, mp: offer ?? 0 });
    else queue.splice(queue.findIndex(isTaken), 1);
  }
  return queue.sort((a, b) => b.mp - a.mp);
}

/** The tiles whose calls of the scan have not returned yet. */
export function trailAfter(story: Story, count: number): Tile[] {
  const trail: Tile[] = [];
  for (const { act, to } of momentsOf(story, count, "record", "goBack")) {
    if (act === "record") trail.push(to);
    else trail.pop();
  }
  return trail;
}

/** For each visit, how many moments have passed once it is made. */
export function visitEnds(story: Story): number[] {
  const ends: number[] = [];
  for (let index = 0; index < story.length; index++) if (story.isVisit(index)) ends.push(index + 1);
  return ends;
}

/** How often each tile is looked at in the first `count` moments. */
export function visitsAfter(story: Story, count: number): ValueAt {
  const looks = momentsOf(story, count, "record", "offerNoBetter", "findTooDear", "findBarred");
  const visits = tally(looks.map(({ to }) => keyOf(to.x, to.y)));
  return (x, y) => visits.get(keyOf(x, y)) ?? null;
}

/** How many moments have passed when a round ends, found by binary search. */
export function roundEnd(story: Story, round: number): number {
  let [low, high] = [0, story.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (story.at(middle).stage <= round) low = middle + 1;
    else high = middle;
  }
  return low;
}
