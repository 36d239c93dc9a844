// Shows a unit walking a path at whose end it already stands.
import { signal } from "@preact/signals-core";
import type { Tile } from "tilereach";
import { between, type Point } from "../../model/geometry/geometry.ts";
import type { Store } from "../document/store.ts";
import type { Clock } from "../support/host.ts";

const stepMilliseconds = 100;
const longestWalkMilliseconds = 900;

export type Walker = ReturnType<typeof createWalker>;

export function createWalker({ geometry, wholeBoard }: Store, clock: Clock) {
  /** The unit that is walking, and where it is drawn. */
  const walking = signal<{ unit: number; at: Point } | null>(null);
  let latest: unknown;

  /** Returns how long the walk takes. It ends early if the board changes. */
  function walk(unit: number, path: readonly Tile[], longest = longestWalkMilliseconds): number {
    if (!clock.animates() || path.length < 2) return 0;
    const centres = path.map(({ x, y }) => geometry.value.centre(x, y));
    const duration = Math.min((path.length - 1) * stepMilliseconds, longest);
    const [began, board] = [clock.now(), wholeBoard.value];
    const advance = () => {
      if (latest !== advance) return;
      const steps = ((clock.now() - began) / duration) * (path.length - 1);
      const [from, to] = centres.slice(Math.floor(steps));
      walking.value = from && to && wholeBoard.value === board ? { unit, at: between(from, to, steps % 1) } : null;
      if (walking.value) clock.nextFrame(advance);
    };
    latest = advance;
    advance();
    return duration;
  }

  return { walking, walk };
}
