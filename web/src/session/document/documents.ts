// Gives what has arrived its home: a map that it changes, or a new one. Each comes with the offer of the other.
import { batch } from "@preact/signals-core";
import type { Solver } from "tilereach";
import type { Change } from "../../model/document/change.ts";
import { documentOfExample, type MapDocument } from "../../model/document/document.ts";
import { type Size, sameTiles } from "../../model/geometry/tiles.ts";
import { blankMap, type ExampleName, examples } from "../../model/sources/examples.ts";
import { type Arrival, type Home, homeOf, type Known } from "../../model/sources/identity.ts";
import { withScene, withSettingsFrom } from "../../model/sources/text-source.ts";
import { words } from "../../wording/index.ts";
import type { Guesses } from "../sources/guesses.ts";
import type { Openings } from "../sources/loading.ts";
import { newId } from "../support/host.ts";
import type { Messages } from "../support/messages.ts";
import type { Saving } from "./saving.ts";
import type { Store } from "./store.ts";

/** A map of the user's, as it is now. */
export interface Found {
  document: MapDocument;
  /** Brings it into view, if it is not, and returns it as it is there. */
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

export type Documents = ReturnType<typeof createDocuments>;

export function createDocuments(
  solver: Solver,
  store: Store,
  messages: Messages,
  guesses: Guesses,
  saving: Saving,
  openings: Openings,
) {
  /** Opens a document that has settings of its own: an example, a link, a saved scene or saved work. */
  function open(next: MapDocument, control?: string): void {
    batch(() => {
      openings.cancel();
      store.apply({ document: next }, { isOtherMap: true, control });
      messages.clear();
      guesses.isShown.value = false;
    });
  }

  const here = (): Found => ({ document: store.document.peek(), show: () => store.document.peek() });

  /** `null` if it has been deleted, perhaps in another tab. */
  async function findSaved(id: string): Promise<Found | null> {
    if (id === saving.openId()) return here();
    const work = await saving.read(id);
    if (!work) return null;
    function show(): MapDocument {
      open(saving.adopt(work as NonNullable<typeof work>));
      return store.document.peek();
    }
    return { document: work.document, show };
  }

  async function find(home: Home): Promise<Found | null> {
    if (home.is === "new") return null;
    return home.is === "open" ? here() : findSaved(home.like.id);
  }

  /** Offers a new map the settings of the saved map that it may be, or else of the one before it. */
  function offerSettings(previous: MapDocument | null, like?: Known): void {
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

  /** A text cannot say on which grid and by which rules it is played, so the user's own choice of them stays. */
  function withGameOf({ settings: { game } }: MapDocument, next: MapDocument): MapDocument {
    if (!game || !next.text || next.scene.rules) return next;
    return withScene(solver, next, { ...next.scene, ...game }).document;
  }

  /** Begins a document from a text, a file or nothing. Quick changes to `control` join the step. */
  function begin(next: MapDocument, like?: Known, control?: string): void {
    const previous = store.document.peek();
    batch(() => {
      open(withGameOf(previous, next), control);
      guesses.isShown.value = true;
      offerSettings(previous, like);
    });
  }

  /** Opens a link or a saved scene that is no saved map. It has settings, so only those of a like map are offered. */
  function beginWhole(next: MapDocument, like?: Known): void {
    const previous = store.document.peek();
    batch(() => {
      open(next);
      if (like && next.settings.parts) offerSettings(previous, like);
    });
  }

  /** Takes a step to a new reading of the open map. Tiles that nothing else would hold are kept in a copy. */
  function change(made: Change): void {
    const before = store.document.peek();
    batch(() => {
      if (made.losses?.tiles) saving.keepCopy(before, words().work.earlier);
      store.apply(made, { isOtherMap: !sameTiles(before.scene, made.document.scene) });
      messages.problem.value = null;
    });
  }

  /** Gives a map a whole new source. If that was meant as another map, the offer takes it back and begins `afresh`. */
  function update(found: Found, changed: (document: MapDocument) => Change, afresh: () => MapDocument): void {
    const wasOpen = found.document.id === store.document.peek().id;
    const shown = found.show();
    const before = shown.unread?.intent === "edit" ? shown : { ...shown, unread: null };
    const title = saving.title.peek();
    const run = () =>
      messages.attempt(() => {
        const next = afresh();
        store.apply({ document: before });
        open(withGameOf(before, next));
        guesses.isShown.value = true;
      });
    batch(() => {
      change(changed(shown));
      guesses.isShown.value = true;
      messages.offer.value = {
        text: () => (wasOpen ? words().documents.isSame : words().documents.isSaved(title || words().work.untitled)),
        action: { label: () => words().documents.afresh, run },
      };
    });
  }

  /** Follows a paste that began a map. The offer gives that map up, and edits the one `before` it. */
  function offerToJoin(before: MapDocument, edit: () => void): void {
    function run(): void {
      const entry = saving.openId();
      store.apply({ document: before });
      edit();
      if (entry) saving.remove(entry).catch(messages.report);
    }
    const say = () => words().documents;
    store.tellOfStep(() => say().isApart, { label: () => say().join, run });
  }

  function openExample(name: Exclude<ExampleName, "blank">): void {
    open(documentOfExample(newId(), examples[name](), words().work.ofExample[name]));
  }

  function beginBlank(size?: Size): void {
    const scene = size ? { ...blankMap(size.width, size.height), grid: store.scene.peek().grid } : blankMap();
    batch(() => {
      begin({ ...documentOfExample(newId(), scene, ""), settings: {} });
      guesses.isShown.value = false;
    });
  }

  return {
    homeOf: (arrival: Arrival): Home => homeOf(arrival, saving.known),
    refresh: saving.refresh,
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
