// Keeps the scene in the address bar.
import { effect } from "@preact/signals-core";
import type { Scene } from "tilereach";
import { type Message, tell, toast } from "../state/messages.ts";
import { settled } from "../state/store.ts";
import { words } from "../wording/index.ts";
import { saveScene } from "./exports.ts";
import { encodeFragment, longestLink } from "./link.ts";

/** Safari throws after about 100 writes in 30 seconds. */
const pauseMilliseconds = 350;

export const tooLargeForLink: Message = {
  text: () => words().share.tooLarge,
  action: { label: () => words().save.scene, run: saveScene },
};

const pageAddress = () => location.href.replace(/#.*/s, "");
let latest: { scene: Scene; link: Promise<string | null> } | undefined;

/** The link to the scene as it stands; `null` if it is too large for one. */
export function currentLink(): Promise<string | null> {
  const scene = settled.peek();
  if (latest?.scene !== scene) {
    const base = `${pageAddress()}#`;
    latest = {
      scene,
      link: encodeFragment(scene, longestLink - base.length).then((fragment) => fragment && base + fragment),
    };
  }
  return latest.link;
}

export function replaceHistory(state: unknown, address?: string): void {
  try {
    history.replaceState(state, "", address);
  } catch {
    // A sandboxed frame has no address of its own. Share link still works there.
  }
}

/** With `keepsAddress`, the address is left as it is until the scene changes. */
export function followInAddress(keepsAddress: boolean): void {
  let written = keepsAddress ? settled.peek() : undefined;
  let isWriting = false;
  let hadLink = true;
  async function write(): Promise<void> {
    isWriting = true;
    while (written !== settled.peek()) {
      written = settled.peek();
      const link = await currentLink();
      if (written !== settled.peek()) continue;
      replaceHistory(history.state, link ?? pageAddress());
      if (hadLink && !link) tell(tooLargeForLink);
      if (link && toast.peek() === tooLargeForLink) toast.value = null;
      hadLink = link !== null;
      await new Promise((resolve) => setTimeout(resolve, pauseMilliseconds));
    }
    isWriting = false;
  }
  effect(() => {
    if (settled.value !== written && !isWriting) void write();
  });
}
