// Opens what came in as a change to a known map or as a new map, and offers the user the other choice.

import { action, batch } from "@preact/signals-core";
import type { Solver } from "tilereach";
import type { Change } from "../../model/document/change.ts";
import { documentOfExample, type MapDocument } from "../../model/document/document.ts";
import { type Size, sameTiles } from "../../model/geometry/tiles.ts";
import { blankMap, type ExampleName, examples } from "../../model/sources/examples.ts";
import { type Destination, destinationOf, type Incoming, type KnownMap } from "../../model/sources/identity.ts";
import { withScene, withSettingsFrom } from "../../model/sources/text-source.ts";
import { gameOf, scaledRules, stepIn } from "../../model/terrain/game-points.ts";
import { words } from "../../wording/index.ts";
import type { Guesses } from "../sources/guesses.ts";
import type { Loader } from "../sources/loading.ts";
import { newId } from "../support/host.ts";
import type { Messages } from "../support/messages.ts";
import type { Saving } from "./saving.ts";
import type { Store } from "./store.ts";

/** The open or saved map that something which came in belongs to. */
export interface MatchedMap {
  document: MapDocument;
  /** Opens it, unless it is open, and returns the open document. */
  show(): MapDocument;
}

/** An example's units count only once the user has made the example their own. */
function hasSettings({ isWork, settings, scene }: MapDocument): boolean {
  const hasUnits = (settings.hasUnitPlaces || settings.hasUnitDetails) && (isWork || settings.parts !== undefined);
  return Boolean(
    hasUnits ||
      Object.keys(settings.terrain ?? {}).length > 0 ||
      (scene.classes && settings.parts?.includes("classes")),
  );
}

interface DocumentContext {
  solver: Solver;
  store: Store;
  messages: Messages;
  saving: Saving;
  loader: Loader;
}

/** What the ways in are made from. */
export interface SourceContext extends DocumentContext {
  guesses: Guesses;
  documents: ReturnType<typeof createDocuments>;
}

export function createDocuments({ solver, store, messages, saving, loader }: DocumentContext) {
  /** Opens a document that has settings of its own: an example, a link, a saved scene or saved work. */
  const open = action((next: MapDocument, control?: string): void => {
    loader.cancel();
    store.apply({ document: next }, { isOtherMap: true, control });
    messages.clear();
    messages.showsGuesses.value = false;
  });

  const here = (): MatchedMap => ({ document: store.document.peek(), show: () => store.document.peek() });

  /** `null` if it has been deleted, perhaps in another tab. */
  async function findSaved(id: string): Promise<MatchedMap | null> {
    if (id === saving.openId()) return here();
    const work = await saving.read(id);
    if (!work) return null;
    const show = () => {
      open(saving.adopt(work));
      return store.document.peek();
    };
    return { document: work.document, show };
  }

  async function find(destination: Destination): Promise<MatchedMap | null> {
    if (destination.is === "new") return null;
    return destination.is === "open" ? here() : findSaved(destination.like.id);
  }

  /** Offers to give a new map the settings of a similar saved map, or else those of the previous map. */
  function offerSettings(previous: MapDocument | null, like?: KnownMap): void {
    const saved = like?.isOpen ? undefined : like;
    if (!saved && !(previous && hasSettings(previous))) return;
    const { id } = store.document.peek();
    async function keep(): Promise<void> {
      const from = saved ? (await findSaved(saved.id))?.document : previous;
      if (store.document.peek().id !== id) return;
      if (from) store.apply(withSettingsFrom(solver, store.document.peek(), from));
      messages.offer.value = null;
    }
    const say = () => words().documents;
    messages.offer.value = {
      text: () => (saved ? say().isLike(saved.title || words().work.untitled) : say().isNew),
      action: { label: () => say().keep, run: () => keep().catch(messages.report) },
    };
  }

  /** A text names no grid or rules, so those that the user chose carry over to the next map. */
  function withGameOf({ scene, settings: { game } }: MapDocument, next: MapDocument): MapDocument {
    if (!game || !next.text || next.scene.rules) return next;
    // The new map is not in the last one's feet.
    const rules = game.rules && scaledRules(game.rules, 1 / stepIn(gameOf(scene)));
    return withScene(solver, next, { ...next.scene, ...game, rules }).document;
  }

  /** Begins a document from a text, a file or nothing. Quick changes to `control` join the step. */
  const begin = action((next: MapDocument, like?: KnownMap, control?: string): void => {
    const previous = store.document.peek();
    open(withGameOf(previous, next), control);
    messages.showsGuesses.value = true;
    offerSettings(previous, like);
  });

  /** Opens a link or a scene file as a new map. It has settings, so only a similar map's are offered. */
  const beginWhole = action((next: MapDocument, like?: KnownMap): void => {
    const previous = store.document.peek();
    open(next);
    messages.showsGuesses.value = Boolean(next.files?.notices.length);
    if (like && next.settings.parts) offerSettings(previous, like);
  });

  /** Applies a new version of the open map's source. If that would lose tiles, the old map is saved as a copy. */
  const change = action((made: Change): void => {
    const before = store.document.peek();
    if (made.losses?.tiles) saving.keepCopy(before, words().work.earlier);
    store.apply(made, { isOtherMap: !sameTiles(before.scene, made.document.scene) });
    messages.problem.value = null;
  });

  /** Replaces a map's source, and offers to undo that and open the source as a new map, which `afresh` makes. */
  function update(match: MatchedMap, changed: (document: MapDocument) => Change, afresh: () => MapDocument): void {
    const wasOpen = match.document.id === store.document.peek().id;
    const shown = match.show();
    const before = shown.unread?.intent === "edit" ? shown : { ...shown, unread: null };
    const title = saving.title.peek();
    const run = () =>
      messages.attempt(() => {
        const next = afresh();
        store.apply({ document: before });
        open(withGameOf(before, next));
        messages.showsGuesses.value = true;
      });
    batch(() => {
      change(changed(shown));
      messages.showsGuesses.value = true;
      messages.offer.value = {
        text: () => (wasOpen ? words().documents.isSame : words().documents.isSaved(title || words().work.untitled)),
        action: { label: () => words().documents.afresh, run },
      };
    });
  }

  /** After a paste has begun a new map, offers to drop that map and put the paste into the text of the one `before`. */
  function offerToJoin(before: MapDocument, edit: () => void): void {
    function run(): void {
      const entry = saving.openId();
      store.apply({ document: before });
      edit();
      if (entry) saving.remove(entry).catch(messages.report);
    }
    const say = () => words().documents;
    store.announceStep(() => say().isApart, { label: () => say().join, run });
  }

  function openExample(name: Exclude<ExampleName, "blank">): void {
    open(documentOfExample(newId(), examples[name](), words().work.ofExample[name]));
  }

  const beginBlank = action((size?: Size): void => {
    const scene = size ? { ...blankMap(size.width, size.height), grid: store.scene.peek().grid } : blankMap();
    begin({ ...documentOfExample(newId(), scene, ""), settings: {} });
    messages.showsGuesses.value = false;
  });

  return {
    destinationOf: (incoming: Incoming): Destination => destinationOf(incoming, saving.known),
    here,
    find,
    open,
    begin,
    beginWhole,
    change,
    update,
    offerToJoin,
    openSaved: async (id: string): Promise<void> => void (await findSaved(id))?.show(),
    openExample,
    beginBlank,
  };
}
