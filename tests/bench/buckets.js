// The search that a game's author would write for speed: typed arrays, a ring of buckets, and no heap. A step costs
// just the tile entered, so a tile's first offer is its best, and each is queued once.
import { FlatField } from "./peers.js";

/** More than the dearest tile. */
const ring = 16;

export class BucketSearch extends FlatField {
  /** Each bucket is a list, linked through `next`. Cell 0 is a wall, and ends a list. */
  heads = new Int32Array(ring);
  next = new Int32Array(this.costs.length);
  /** The next bucket, and how many tiles have been taken from the buckets. */
  left = 0;
  done = 0;
  goals = new Int32Array(this.costs.length);
  goalCount = 0;

  solve(x, y, mp) {
    this.begin(this.cellOf(x, y), mp);
    this.spread(1, this.costs, null);
    return this.count;
  }

  begin(start, mp) {
    const { best, touched, heads } = this;
    for (let index = 0; index < this.count; index++) best[touched[index]] = -1;
    for (let bucket = 0; bucket < ring; bucket++) heads[bucket] = 0;
    touched[0] = start;
    best[start] = mp;
    heads[mp & (ring - 1)] = start;
    this.next[start] = 0;
    this.count = 1;
    this.left = mp;
    this.done = 0;
    this.goalCount = 0;
  }

  /** Fills `best` from the buckets down to `lowest`. With `isGoal` it lists the goals, and pauses after the first. */
  spread(lowest, costs, isGoal) {
    const { best, touched, heads, next, stride } = this;
    let { count, left, done } = this;
    for (let last = lowest; done < count && left >= last; left--) {
      const first = heads[left & (ring - 1)];
      heads[left & (ring - 1)] = 0;
      for (let cell = first; cell !== 0; cell = next[cell], done++) {
        if (isGoal !== null && isGoal[cell] !== 0) {
          if (this.goalCount === 0) last = left;
          this.goals[this.goalCount++] = cell;
        }
        // Written out four times, which is faster than a loop or a helper.
        let to = cell - stride;
        let after = 0;
        // biome-ignore-start lint/suspicious/noAssignInExpressions: it spares the cost's load for a tile already seen.
        if (best[to] < 0 && (after = left - costs[to]) >= 0) {
          best[to] = after;
          next[to] = heads[after & (ring - 1)];
          heads[after & (ring - 1)] = touched[count++] = to;
        }
        to = cell + stride;
        if (best[to] < 0 && (after = left - costs[to]) >= 0) {
          best[to] = after;
          next[to] = heads[after & (ring - 1)];
          heads[after & (ring - 1)] = touched[count++] = to;
        }
        to = cell - 1;
        if (best[to] < 0 && (after = left - costs[to]) >= 0) {
          best[to] = after;
          next[to] = heads[after & (ring - 1)];
          heads[after & (ring - 1)] = touched[count++] = to;
        }
        to = cell + 1;
        if (best[to] < 0 && (after = left - costs[to]) >= 0) {
          best[to] = after;
          next[to] = heads[after & (ring - 1)];
          heads[after & (ring - 1)] = touched[count++] = to;
        }
        // biome-ignore-end lint/suspicious/noAssignInExpressions: see above.
      }
    }
    this.count = count;
    this.left = left;
    this.done = done;
  }
}
