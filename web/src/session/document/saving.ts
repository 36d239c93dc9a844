// Saves the document after every gesture, to one entry for as long as it lives. If another tab has changed that
// entry meanwhile, this one goes on in a copy, so that neither overwrites the other.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { limits } from "tilereach";
import { sceneAsJson } from "tilereach/files";
import type { MapDocument } from "../../model/document/document.ts";
import { changedParts } from "../../model/document/scene-board.ts";
import { type KnownMap, signatureOf } from "../../model/sources/identity.ts";
import { words } from "../../wording/index.ts";
import { type Host, newId, pause } from "../support/host.ts";
import type { Action, Messages } from "../support/messages.ts";
import {
  deleteWork,
  listWork,
  loadWork,
  noteOf,
  renameWork,
  type Save,
  sources,
  summaryOf,
  type Work,
  type WorkSummary,
  writeSave,
} from "./saved-work.ts";
import type { Store } from "./store.ts";

/** Some browsers never answer when storage is blocked. */
const patienceMilliseconds = 500;

/** Where a document is saved, and what this tab last knew to be there. */
interface Slot {
  id: string;
  revision?: string;
  written?: MapDocument;
  /** As this tab last had it, whether or not that has been written. */
  latest?: { document: MapDocument; at: number };
  /** The write that is under way. */
  pending?: Save;
  /** Whether the title has changed here since the last write began. */
  isRenamed?: boolean;
}

const differsOnlyInView = (a: MapDocument, b: MapDocument | undefined) =>
  b !== undefined &&
  changedParts(a.scene, b.scene).length === 0 &&
  a.text === b.text &&
  a.files === b.files &&
  a.unread?.text === b.unread?.text;

export type Saving = ReturnType<typeof createSaving>;

export function createSaving(host: Host, store: Store, messages: Messages) {
  const { storage, clock, tab } = host;
  const cannotSave = signal(false);
  /** These three are keyed by document id. Renaming is no undo step, so titles are kept outside the history. */
  const titles = signal<ReadonlyMap<string, string>>(new Map());
  const slots = new Map<string, Slot>();
  const waiting = new Map<string, MapDocument>();
  let writing: Promise<void> | undefined;
  /** The entries as they were last listed, so that a paste need not wait for storage. */
  let listed = new Map<string, WorkSummary>();
  let hasLeftNotes = false;
  let lastSavedAt = 0;

  const titleOf = ({ id, title }: MapDocument) => titles.value.get(id) ?? title;
  const title = computed(() => titleOf(store.document.value));
  const sharedTitle = computed(() =>
    title.value === store.document.value.stockTitle ? "" : title.value.slice(0, limits.titleLength),
  );
  /** What a link or a saved scene holds. */
  const titledScene = computed(() =>
    sharedTitle.value ? { ...store.committed.value, title: sharedTitle.value } : store.committed.value,
  );
  const saveScene = (): void => host.download("scene.json", sceneAsJson(titledScene.value), "application/json");
  const savingScene: Action = { label: () => words().save.scene, run: saveScene };
  /** The entry that the open document is saved to, if it is saved. */
  const openId = (): string | undefined => slots.get(store.document.peek().id)?.id;
  const rememberInTab = () => tab.remember(openId());

  function noteTitle(documentId: string, title: string): void {
    titles.value = new Map(titles.peek()).set(documentId, title);
  }

  /** The newest work opens next time, so two saves within a millisecond must not tie. */
  function nextTime(): number {
    lastSavedAt = Math.max(clock.now(), lastSavedAt + 1);
    return lastSavedAt;
  }

  function saveOf(slot: Slot, work: MapDocument): Save {
    const { id, written, pending } = slot;
    const kept = pending ? undefined : differsOnlyInView(work, written) && slot.revision;
    const isIn = (other: MapDocument | undefined, source: (typeof sources)[number]) => other?.[source] === work[source];
    return {
      id,
      document: work,
      savedAt: nextTime(),
      revision: kept || newId(),
      follows: [slot.revision ?? null, ...(pending ? [pending.revision] : [])],
      title: titleOf(work),
      isRenamed: slot.isRenamed || pending?.isRenamed,
      unchanged: sources.filter((source) => isIn(written, source) && isIn(pending?.document ?? written, source)),
    };
  }

  /** Returns false, writing nothing, if another tab has changed the entry. */
  async function writeTo(slot: Slot, work: MapDocument): Promise<boolean> {
    const save = saveOf(slot, work);
    Object.assign(slot, { pending: save, isRenamed: false });
    const isWritten = await writeSave(storage, save).finally(() => {
      slot.pending = undefined;
    });
    if (isWritten) Object.assign(slot, { revision: save.revision, written: work });
    // The page did not close after all, so its note is no longer needed.
    if (isWritten && hasLeftNotes && !waiting.has(work.id)) storage.setNote(slot.id, null);
    return isWritten;
  }

  /** A closing page cannot wait for a write, so unsaved work is left as notes for the next page. */
  function leaveNotes(): void {
    hasLeftNotes = true;
    for (const [id, slot] of slots) {
      const work = waiting.get(id);
      const save = work ? saveOf(slot, work) : slot.pending;
      if (save) storage.setNote(slot.id, noteOf(save));
    }
  }

  async function write(work: MapDocument): Promise<void> {
    const { id } = work;
    const slot = slots.get(id);
    if (!slot || (await writeTo(slot, work)) || differsOnlyInView(work, slot.written)) return;
    const fork = { id: newId(), latest: slot.latest };
    slots.set(id, fork);
    noteTitle(id, words().work.copyOf(titleOf(work) || words().work.untitled));
    rememberInTab();
    await writeTo(fork, work);
    messages.tell({ text: () => words().work.forked }, 10);
  }

  async function writeWaiting(): Promise<void> {
    // Work that comes in meanwhile goes to the end of the map, where this loop finds it.
    for (const [id, work] of waiting) {
      waiting.delete(id);
      const isSaved = await write(work).then(
        () => true,
        () => false,
      );
      if (!isSaved && !cannotSave.peek()) messages.tell({ text: () => words().cannotSave, action: savingScene });
      cannotSave.value = !isSaved;
    }
    writing = undefined;
  }

  function save(work: MapDocument, isRenamed = false): void {
    const slot: Slot = slots.get(work.id) ?? { id: work.id };
    slot.isRenamed ||= isRenamed;
    slot.latest = { document: work, at: nextTime() };
    if (!slots.has(work.id)) {
      slots.set(work.id, slot);
      rememberInTab();
    }
    waiting.set(work.id, work);
    writing ??= writeWaiting();
  }

  const current = computed((): MapDocument => ({ ...store.document.value, order: store.terrainOrder.peek() }));

  function start(): void {
    let last = current.peek();
    tab.onLeaving(leaveNotes);
    tab.onReturn(refresh);
    rememberInTab();
    effect(() => {
      const work = current.value;
      if (work === last) return;
      untracked(() => {
        const isOther = work.id !== last.id;
        // Unparsed text that was meant as another map is not saved with this one.
        if (isOther && slots.has(last.id) && last.unread && last.unread.intent !== "edit")
          save({ ...last, unread: null });
        // Work that was deleted from the list is saved again only when it is edited.
        if (slots.has(work.id) || (work.isWork && (isOther || !differsOnlyInView(work, last)))) save(work);
        if (isOther) rememberInTab();
      });
      last = work;
    });
  }

  const documentIdAt = (id: string) => [...slots].find(([, slot]) => slot.id === id)?.[0];

  async function list(): Promise<WorkSummary[]> {
    await writing;
    const abouts = await listWork(storage, listed);
    listed = new Map(abouts.map((about) => [about.id, about]));
    return abouts;
  }

  /** Learns what other tabs have saved. Blocked storage is reported when there is something to save. */
  const refresh = (): Promise<unknown> => Promise.race([list().catch(() => {}), pause(clock, patienceMilliseconds)]);

  /** The user's maps, by their entries: the open one first, and then the newest. */
  function known(): KnownMap[] {
    const open = store.document.peek();
    const entry = openId() ?? open.id;
    const all = new Map(listed);
    for (const { id, latest } of slots.values()) {
      if (id !== entry && latest && latest.at > (all.get(id)?.savedAt ?? 0))
        all.set(id, { ...summaryOf(id, latest.document, latest.at), title: titleOf(latest.document) });
    }
    const others = [...all.values()]
      .filter((about): about is WorkSummary & KnownMap => about.id !== entry && about.source !== undefined)
      .sort((a, b) => b.savedAt - a.savedAt);
    return [{ id: entry, isOpen: true, isUntouched: !open.isWork, ...signatureOf(open) }, ...others];
  }

  /** An entry as it stands; `null` if it has been deleted. What could not be saved is as this tab last had it. */
  async function read(id: string): Promise<Work | null> {
    const slot = slots.get(documentIdAt(id) ?? "");
    if (slot?.latest && slot.latest.document !== slot.written) {
      const { document, at } = slot.latest;
      return { about: summaryOf(id, document, at), document };
    }
    return loadWork(storage, id);
  }

  /** The document to open for an entry, which is then saved to it. */
  function adopt({ about, document: saved }: Work): MapDocument {
    // If this tab has moved on to a copy of the entry, the entry needs a new document id.
    const id = documentIdAt(about.id) ?? newId();
    if (saved === slots.get(id)?.latest?.document) return saved;
    const document = { ...saved, id };
    slots.set(id, { id: about.id, revision: about.revision, written: document });
    noteTitle(id, document.title);
    return document;
  }

  async function rename(id: string, title: string): Promise<void> {
    const documentId = documentIdAt(id);
    if (documentId) noteTitle(documentId, title);
    await writing;
    await renameWork(storage, id, title);
  }

  function setTitle(title: string): void {
    noteTitle(store.document.peek().id, title);
    save(current.peek(), true);
  }

  async function remove(id: string): Promise<void> {
    await writing;
    await deleteWork(storage, id);
    listed.delete(id);
    slots.delete(documentIdAt(id) ?? "");
    rememberInTab();
  }

  /** Saves a document as it stands to an entry of its own. */
  function keepCopy(document: MapDocument, titled: (title: string) => string): void {
    save({ ...document, id: newId(), unread: null, title: titled(titleOf(document) || words().work.untitled) });
  }

  async function copy({ id }: WorkSummary): Promise<void> {
    const work = await read(id);
    if (work) keepCopy(work.document, words().work.copyOf);
  }

  return {
    cannotSave,
    title,
    titledScene,
    openId,
    saveScene,
    savingScene,
    start,
    rememberInTab,
    list,
    refresh,
    known,
    read,
    adopt,
    rename,
    setTitle,
    remove,
    keepCopy,
    copy,
  };
}
