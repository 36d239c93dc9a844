// The map text box: what it shows, and what typing and pasting in it do to the document.
import { batch, computed } from "@preact/signals-core";
import { type Reading, TileReachError } from "tilereach";
import type { MapDocument, Unread } from "../../model/document/document.ts";
import { withLineFeeds } from "../../model/sources/file-source.ts";
import { incomingText } from "../../model/sources/identity.ts";
import { addsRows, type Insertion, isAnotherMap, replacesAll, textAfter } from "../../model/sources/insertion.ts";
import {
  documentOfText,
  isTooLargeAsText,
  longestTextShown,
  textFor,
  withTextEdited,
  withTextReplaced,
} from "../../model/sources/text-source.ts";
import { describeError, UserError, words } from "../../wording/index.ts";
import type { MatchedMap, SourceContext } from "../document/documents.ts";
import { newId } from "../support/host.ts";
import type { Message } from "../support/messages.ts";

/** Up to these sizes the text follows a gesture while it lasts. */
const mostTilesLive = 64 * 64;
const longestTextLive = 20_000;

interface Paste {
  reading?: Reading;
  isInBox?: boolean;
}

const hasCode = (error: unknown, code: string) => error instanceof TileReachError && error.code === code;

export type MapText = ReturnType<typeof createMapText>;

export function createMapText({ solver, store, messages, guesses, loader, documents }: SourceContext) {
  const unread = computed(() => store.document.value.unread);
  /** The document as it was before the current run of deletions in the box. */
  let unerased: { document: MapDocument; until: MapDocument } | undefined;

  const followed = computed(() => {
    const { width, height } = store.board.value;
    const isLive =
      width * height <= mostTilesLive &&
      (store.document.value.text?.text.length ?? 0) <= longestTextLive &&
      store.scene.value.map !== store.committed.value.map;
    return isLive ? store.scene.value : store.committed.value;
  });
  const map = computed(() => followed.value.map);
  const places = computed(() => followed.value.units.map(({ x, y }) => `${x},${y}`).join());
  const written = computed(() => {
    void [map.value, places.value];
    return isTooLargeAsText(followed.peek()) ? "" : solver.writeMap(followed.peek());
  });
  const ofDocument = computed(() => {
    const own = textFor(solver, store.document.value, followed.value);
    return own !== null && own.length <= longestTextShown ? own : written.value;
  });

  const shown = computed(() => unread.value?.text ?? ofDocument.value);

  function messageFor(text: string, error: unknown): Message {
    const asIds = { label: () => words().readAs.ids, run: () => void paste(text, { reading: { numbers: "ids" } }) };
    return { text: () => describeError(error), action: hasCode(error, "limit.cost") ? asIds : undefined };
  }

  const problem = computed((): (Message & { line?: number; column?: number }) | null => {
    if (!unread.value) return null;
    const { text, intent } = unread.value;
    try {
      if (intent === "edit") withTextEdited(solver, store.document.peek(), text);
      else solver.parseMap(text);
      return null;
    } catch (error) {
      const isPlaced = error instanceof TileReachError && error.code !== "text.empty";
      return { ...messageFor(text, error), ...(isPlaced && { line: error.line, column: error.column }) };
    }
  });

  /** A text that does not parse stays in the box, as an undo step, and the last good map stays on show. */
  function hold(next: Unread, error: unknown, control?: string, document = store.document.peek()): void {
    if (next.text.length > longestTextShown) messages.problem.value = messageFor(next.text, error);
    else store.apply({ document: { ...document, unread: next } }, { control });
  }

  /** Gives a whole text to the map that it belongs to, or begins a new map. It throws if the text does not parse. */
  function receive(text: string, { reading, isInBox }: Paste, control?: string): Promise<void> | undefined {
    const parsed = solver.parseMap(text, reading);
    const destination = documents.destinationOf({ ...incomingText(solver, text, parsed), isInBox });
    const afresh = () => documentOfText(newId(), text, parsed, reading);
    function settle(match: MatchedMap | null): void {
      if (match) documents.update(match, (document) => withTextReplaced(solver, document, text), afresh);
      else documents.begin(afresh(), destination.like, control);
    }
    if (destination.is !== "saved") {
      loader.cancel();
      settle(destination.is === "open" ? documents.here() : null);
      return undefined;
    }
    return loader.run(async (showProgress) => {
      const match = await documents.find(destination);
      await showProgress(1);
      settle(match);
    });
  }

  async function paste(pasted: string, how: Paste = {}): Promise<void> {
    const text = withLineFeeds(pasted);
    messages.problem.value = null;
    try {
      await receive(text, how);
    } catch (error) {
      // A paste that holds no map at all does not replace the text in the box.
      if (hasCode(error, "text.empty") && !how.isInBox) messages.report(new UserError(() => words().noMapPasted));
      else hold({ text, intent: "newMap" }, error);
    }
  }

  /** The box's text has been changed to this. Quick changes to `control` are one step. */
  function type(text: string, isFromNothing: boolean, control?: string): void {
    const before = store.document.peek();
    const intent = isFromNothing ? "replacement" : (before.unread?.intent ?? "edit");
    const isErasing = text.length < shown.peek().length;
    const whole = isErasing && unerased?.until === before ? unerased.document : before;
    try {
      // Emptying the box key by key leaves the map as it was before the first deletion, as cutting all the text does.
      if (text.trim() === "") hold({ text, intent: "replacement" }, undefined, control, whole);
      else if (text === ofDocument.peek()) store.apply({ document: { ...before, unread: null } }, { control });
      else if (intent === "newMap") void receive(text, { isInBox: true }, control);
      else if (documents.destinationOf({ is: "typing", isFromNothing: intent !== "edit" }).is === "open")
        guesses.showIfMore(() => store.apply(withTextEdited(solver, before, text), { control }));
      else documents.begin(documentOfText(newId(), text, solver.parseMap(text)), undefined, control);
    } catch (error) {
      hold({ text, intent }, error, control);
    }
    unerased = isErasing ? { document: whole, until: store.document.peek() } : undefined;
  }

  /** What an input event has done to the box. `isOwn` is for a text that was cut or copied from it. */
  async function insert(insertion: Insertion, { isKeystroke = false, isOwn = false } = {}): Promise<void> {
    const [text, merged] = [insertion.text, textAfter(insertion)].map(withLineFeeds) as [string, string];
    const isTyped = isKeystroke || text.trim() === "" || (isOwn && !replacesAll(insertion));
    if (merged === insertion.before) return;
    messages.problem.value = null;
    if (isTyped || !isAnotherMap(solver, { ...insertion, text }))
      return batch(() => type(merged, replacesAll(insertion), isKeystroke ? "text" : undefined));
    const before = store.document.peek();
    const pasting = paste(text, { isInBox: true });
    // A new map opens synchronously, while a saved one has to be loaded first.
    const isNew = store.document.peek().id !== before.id;
    if (isNew && addsRows(solver, { ...insertion, text })) documents.offerToJoin(before, () => type(merged, false));
    await pasting;
  }

  return { shown, problem, paste, insert };
}
