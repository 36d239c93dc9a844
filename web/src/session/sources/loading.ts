// Runs the loading of a file, a link or a saved map, with a progress bar. A newer load cancels the one before.
import { signal } from "@preact/signals-core";
import { type Clock, pause } from "../support/host.ts";
import type { Messages } from "../support/messages.ts";

/** Reports the share done and lets the page draw. Throws if another load has begun since. */
export type Progress = (share: number) => Promise<void>;

const millisecondsBetweenDrawings = 50;
const drawingMilliseconds = 20;

export type Loader = ReturnType<typeof createLoader>;

export function createLoader(clock: Clock, messages: Messages) {
  /** The share that has been read, while something is. */
  const progress = signal<number | null>(null);
  let latest = 0;

  /** `work` must call `showProgress` after its last `await`, so that a cancelled load changes nothing. */
  async function run(work: (showProgress: Progress) => Promise<void>, isSlow = false): Promise<void> {
    const turn = ++latest;
    let lastDrawn = isSlow ? 0 : clock.now();
    progress.value = 0;
    try {
      await work(async (share) => {
        if (clock.now() - lastDrawn >= millisecondsBetweenDrawings) {
          await pause(clock, drawingMilliseconds);
          lastDrawn = clock.now();
        }
        if (turn !== latest) throw new Error("Another load has begun.");
        progress.value = share;
      });
    } catch (error) {
      if (turn === latest) messages.report(error);
    } finally {
      if (turn === latest) progress.value = null;
    }
  }

  function cancel(): void {
    latest++;
    progress.value = null;
  }

  return { progress, run, cancel };
}
