// Decides what the page opens with: this tab's work after a reload, else the link, else the newest work.
import { batch } from "@preact/signals-core";
import type { Scene } from "tilereach";
import { classicExample } from "../state/examples.ts";
import { guesses, problem, report, tell, toast } from "../state/messages.ts";
import { forgetHistory, open } from "../state/store.ts";
import { words } from "../wording/index.ts";
import { followInAddress } from "./address.ts";
import { ownDraft, startAutosave } from "./autosave.ts";
import { listDrafts, loadDraft } from "./drafts.ts";
import { decodeFragment } from "./link.ts";

/** Some browsers never answer when storage is blocked. */
const patienceMilliseconds = 4000;

/** Opens a scene that is kept elsewhere: a link, an example or a draft. */
export function openKept(scene: Scene): void {
  batch(() => {
    open(scene, false);
    guesses.value = [];
    problem.value = null;
    toast.value = null;
  });
}

/** Returns whether it opened. If not, the page says why and keeps what it had. */
export async function openLink(fragment: string): Promise<boolean> {
  try {
    openKept(await decodeFragment(fragment));
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** The newest draft, if no id is given. Returns whether there was one. */
async function openDraft(id?: string): Promise<boolean> {
  const find = async () => {
    const found = id ?? (await listDrafts())[0]?.id;
    return found === undefined ? null : loadDraft(found);
  };
  try {
    const scene = await Promise.race([
      find(),
      new Promise<null>((resolve) => setTimeout(resolve, patienceMilliseconds, null)),
    ]);
    if (scene) open(scene, false);
    return scene !== null;
  } catch {
    // Blocked storage is reported when there is something to save.
    return false;
  }
}

export async function resume(): Promise<void> {
  const fragment = location.hash.slice(1);
  const own = ownDraft();
  const isReloaded = own !== undefined && (await openDraft(own));
  const isLinked = !isReloaded && fragment !== "" && (await openLink(fragment));
  const isBadLink = !isReloaded && fragment !== "" && !isLinked;
  if (!isReloaded && !isLinked && (await openDraft())) {
    tell({
      text: () => words().resumed,
      action: { label: () => words().examples.classic, run: () => openKept(classicExample()) },
    });
  }
  forgetHistory();
  startAutosave(isReloaded ? own : undefined);
  followInAddress(isBadLink || isLinked);
  addEventListener("hashchange", () => {
    if (location.hash.length > 1) void openLink(location.hash.slice(1));
  });
}
