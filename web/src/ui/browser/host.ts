// The browser, as a session's host.
import { createStore, delMany, getMany, keys, promisifyRequest, type UseStore } from "idb-keyval";
import type { Clock, Host, Storage, Tab } from "../../session/support/host.ts";
import { download } from "./exports.ts";
import { withLocalStorage, withTabStorage } from "./local-storage.ts";

const notePrefix = "tilereach.unsaved.";
const draftKey = "tilereach.draft";

const clock: Clock = {
  now: () => Date.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
  nextFrame: (run) => void requestAnimationFrame(run),
  animates: () => !matchMedia("(prefers-reduced-motion: reduce)").matches,
};

function browserStorage(): Storage {
  let opened: UseStore | undefined;
  // Opening can throw, so it waits for a call that can reject.
  const store = () => (opened ??= createStore("tilereach", "drafts"));
  return {
    keys: async () => keys<string>(store()),
    read: async (wanted) => getMany(wanted, store()),
    update: async (key, decide) =>
      store()("readwrite", async (values) => {
        const done = promisifyRequest(values.transaction);
        try {
          for (const [name, value] of decide(await promisifyRequest(values.get(key)))) values.put(value, name);
        } catch (error) {
          done.catch(() => {});
          values.transaction.abort();
          throw error;
        }
        await done;
      }),
    setNote: (name, note) =>
      withLocalStorage((local) =>
        note === null ? local.removeItem(notePrefix + name) : local.setItem(notePrefix + name, note),
      ),
    notes: () =>
      withLocalStorage((local) =>
        Object.keys(local)
          .filter((key) => key.startsWith(notePrefix))
          .flatMap((key) => local.getItem(key) ?? []),
      ) ?? [],
    askToKeep: async () => (await navigator.storage?.persist?.().catch(() => false)) ?? false,
    remove: async (unwanted) => delMany(unwanted, store()),
  };
}

function replaceHistory(state: unknown, address?: string): void {
  try {
    history.replaceState(state, "", address);
  } catch {
    // A sandboxed frame has no address of its own. Share link still works there.
  }
}

function draftInHistory(): string | undefined {
  const draft: unknown = history.state?.draft;
  return typeof draft === "string" ? draft : undefined;
}

function browserTab(): Tab {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // Chromium drops the state if the address changes while a reload begins. The tab's own storage then still has it,
  // but a frame would share that with its neighbours.
  const isWholeTab = window === top;
  const hasLostState = history.state === null && isWholeTab && navigation?.type === "reload";
  return {
    address: location.href.replace(/#.*/s, ""),
    fragment: location.hash.slice(1),
    remembered: hasLostState ? (withTabStorage((tab) => tab.getItem(draftKey)) ?? undefined) : draftInHistory(),
    remember(note) {
      replaceHistory({ draft: note });
      if (isWholeTab)
        withTabStorage((tab) => (note === undefined ? tab.removeItem(draftKey) : tab.setItem(draftKey, note)));
    },
    onLeaving(run) {
      // The next page may start before `pagehide` has run in this one. A phone's browser may give only that.
      for (const event of ["beforeunload", "pagehide"]) addEventListener(event, run);
    },
    onReturn: (run) => addEventListener("focus", run),
    onNavigate: (run) => addEventListener("popstate", () => run(location.hash.slice(1), draftInHistory())),
    showAddress: (address) => replaceHistory(history.state, address),
  };
}

/** Workers run the page's own script, so the file holds the solver only once. */
export function browserHost(ownScript: string): Host {
  const scriptAddress = URL.createObjectURL(new Blob([ownScript], { type: "text/javascript" }));
  return {
    clock,
    storage: browserStorage(),
    tab: browserTab(),
    startWorker(listen) {
      const worker = new Worker(scriptAddress);
      worker.addEventListener("message", ({ data }) => listen(data));
      worker.addEventListener("error", ({ message }) => listen({ failure: message ?? "worker" }));
      return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
    },
    download,
  };
}
