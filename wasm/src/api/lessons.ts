// What the lessons ask of a range. `tilereach/core` leaves all of it out.
import { CacheEntry } from "../runtime/cache.ts";
import { wrongType } from "../runtime/errors.ts";
import type { FullNative } from "../runtime/native-types.ts";
import type { Tile } from "../schema/scene.ts";
import { Range } from "./range.ts";
import { type Method, methods, Story, type Trace } from "./story.ts";

function inWasm(range: Range) {
  const { setup, slot } = Range.inWasm(range);
  return { setup, slot, native: setup.runtime.native as FullNative };
}

/** A method's trace, with what it skips and what it takes from its queue. */
export function storyOf(range: Range, method: Method): Story {
  if (!methods.includes(method)) throw wrongType("method", methods.join(" | "));
  const { native, slot } = inWasm(range);
  return new Story(native.story(slot, methods.indexOf(method)));
}

/** The classic walk back to the highest neighbour, start first. Some rules make it illegal or too dear. */
export function highestNeighbourPath(range: Range, x: number, y: number): Tile[] | null {
  if (range.remaining(x, y) === null) return null;
  const { native, slot } = inWasm(range);
  return native.highestNeighbourPath(slot, x, y);
}

/** The wrong table of a solver that pays for the tile it leaves. */
export function payingForTileLeft(range: Range): Pick<Range, "remaining" | "bounds"> {
  const { native, slot, setup } = inWasm(range);
  const { cache } = setup.runtime;
  const [entry, free] = [new CacheEntry(), cache.nextSlot()];
  cache.insert(entry, free, setup, native.payingForTileLeft(free, slot));
  const table = setup.runtime.tableAt(free).copy();
  cache.remove(entry);
  return table;
}

export class TracingRange extends Range {
  /** How a classic method would fill this table. */
  trace(method: Method): Trace {
    return storyOf(this, method).trace();
  }
}
