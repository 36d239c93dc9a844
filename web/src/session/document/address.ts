// Keeps the scene, and the step of an open lesson, in the address bar.
import { computed, effect } from "@preact/signals-core";
import type { Scene } from "tilereach";
import { encodeFragment, longestLink } from "tilereach/files";
import { sizeOf } from "../../model/geometry/tiles.ts";
import { bookmarkText } from "../../model/sources/link.ts";
import { words } from "../../wording/index.ts";
import type { Lesson } from "../learn/lesson.ts";
import { type Host, pause } from "../support/host.ts";
import type { Message, Messages } from "../support/messages.ts";
import type { Saving } from "./saving.ts";
import type { Store } from "./store.ts";

/** Safari throws after about 100 writes in 30 seconds. */
const pauseMilliseconds = 350;
const mostTilesEncodedAtOnce = 200_000;

export function createAddress(
  { clock, tab }: Host,
  { committed, mapsShown }: Store,
  { tell, toast }: Messages,
  { savingScene, titledScene }: Saving,
  { bookmark }: Lesson,
) {
  const tooLargeForLink: Message = { text: () => words().share.tooLarge, action: savingScene };

  const lessonText = computed(() => bookmarkText(bookmark.value));
  /** What goes into the link: the scene, and the lesson's step. */
  const shown = computed(() => ({ scene: titledScene.value, lesson: lessonText.value }));
  let latest: { scene: Scene; fragment: Promise<string | null> } | undefined;

  /** The link to the scene as it stands; `null` if it is too large for one. */
  async function currentLink(): Promise<string | null> {
    const { scene, lesson } = shown.peek();
    const base = `${tab.address}#`;
    if (latest?.scene !== scene) latest = { scene, fragment: encodeFragment(scene, longestLink - base.length) };
    const fragment = await latest.fragment;
    return fragment && base + fragment + lesson;
  }

  /** Starts writing to the address bar. With `keepsAddress`, the first write waits until the scene changes. */
  function follow(keepsAddress: boolean): void {
    let written = keepsAddress ? shown.peek() : undefined;
    let hadLink = true;
    let triedMap: number | undefined;
    let endPause: (() => void) | undefined;

    async function write(state: typeof written): Promise<void> {
      const { width, height } = sizeOf(committed.peek());
      const isSlow = width * height > mostTilesEncodedAtOnce;
      // A large map that did not fit is not tried again after each edit, but only when it is shared.
      if (isSlow && !hadLink && triedMap === mapsShown.peek()) return;
      triedMap = mapsShown.peek();
      if (isSlow) await pause(clock, 0);
      const link = await currentLink();
      if (state !== written) return;
      tab.showAddress(link ?? tab.address);
      if (hadLink && !link) tell(tooLargeForLink);
      if (link && toast.peek() === tooLargeForLink) toast.value = null;
      hadLink = link !== null;
    }

    function catchUp(): void {
      endPause?.();
      endPause = undefined;
      if (written === shown.peek()) return;
      const state = shown.peek();
      written = state;
      endPause = () => {};
      void write(state).then(() => {
        if (state === written) endPause = clock.after(pauseMilliseconds, catchUp);
      });
    }

    // Another map is written at once, so that a reload never brings back the one before.
    mapsShown.subscribe(catchUp);
    effect(() => {
      if (shown.value !== written && !endPause) catchUp();
    });
  }

  return { tooLargeForLink, shown, currentLink, follow };
}
