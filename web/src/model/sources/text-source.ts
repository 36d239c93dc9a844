// A document and its text: reading the text into the scene, and writing the scene's changes back into the text.

import type { ParsedMap, Reading, Scene, Solver } from "tilereach";
import type { Change, SourceUpdate } from "../document/change.ts";
import { type MapDocument, newDocument, type TextSource } from "../document/document.ts";
import { acrossLevels, withoutPlanning, withPlanningOf } from "../document/level-plans.ts";
import { mergeSettings } from "../document/merge-settings.ts";
import { settingsAfter, withTileEdits } from "../document/settings.ts";
import { withPlacesSwapped } from "../geometry/reshape.ts";
import { keyAt, sameSize, sameTile, sameTiles, sameTilesIn, sizeOf } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { isStock } from "../terrain/terrain-names.ts";
import { armed } from "../units/traits.ts";
import { withKeysFollowed } from "./origins.ts";
import { isUnlike } from "./similarity.ts";
import { textResized } from "./text-resize.ts";

/** A text area lays out every character, which takes seconds on larger maps. */
const mostTilesAsText = 256 * 256;
export const longestTextShown = 400_000;

export const isTooLargeAsText = (scene: Scene): boolean => sizeOf(scene).width * scene.map.length > mostTilesAsText;

const sourceOf = (text: string, reading: Reading, { scene, ...found }: ParsedMap, isWhole: boolean): TextSource => ({
  text,
  typed: text,
  reading,
  found: { ...found, terrain: scene.terrain },
  isWhole,
});

/** The choices for parsing an edited text. They keep the same one of its maps open, and its units in place. */
function pinned({ reading, found }: TextSource): Reading {
  const { map, swapPlaces = reading.swapPlaces, countFrom = reading.countFrom } = found.reading;
  return { ...reading, map, swapPlaces, countFrom };
}

/** The name of the text's map that is open. */
export const levelOf = (source: TextSource | null): string | undefined =>
  source?.found.maps[source.found.reading.map ?? 0]?.name;

/** Tells a text's maps apart: by their names, or by their places where those are not their own. */
function levelKeyOf({ maps, reading: { map = 0 } }: Pick<ParsedMap, "maps" | "reading">): string {
  const name = maps[map]?.name;
  return name && maps.filter((one) => one.name === name).length === 1 ? name : `#${map}`;
}

const markersOf = (parsed: ParsedMap | undefined) => (parsed?.marked ? armed(parsed.scene).units : []);

/** In a new text, default terrains are guessed again, so that in a maze 1 may become a wall. */
const stillGiven = ({ given, scene }: MapDocument) => given.filter((key) => !isStock(key, own(scene.terrain, key)));

/** Parses the text that was in the box before the change. */
function lastParse(solver: Solver, { text, scene }: MapDocument): ParsedMap | undefined {
  if (!text && isTooLargeAsText(scene)) return undefined;
  try {
    return text ? solver.parseMap(text.text, pinned(text)) : solver.parseMap(solver.writeMap(scene));
  } catch {
    // A text that was saved by an earlier release may no longer read the same way.
    return undefined;
  }
}

/** From the document's text as it was to `fresh`. */
function updateTo(solver: Solver, document: MapDocument, fresh: ParsedMap): Omit<SourceUpdate, "isSmallEdit"> {
  const old = lastParse(solver, document);
  return { fresh: armed(fresh.scene), old: old?.scene, markers: { old: markersOf(old), fresh: markersOf(fresh) } };
}

export function documentOfText(id: string, text: string, parsed: ParsedMap, reading: Reading = {}): MapDocument {
  const title = parsed.maps[parsed.reading.map ?? 0]?.name;
  return {
    ...newDocument(id, armed(parsed.scene), title),
    isWork: true,
    given: [],
    text: sourceOf(text, reading, parsed, parsed.scene.map.length > 1),
  };
}

/**
 * Reads a changed text with the choices that were made for it, and keeps to the map named `level`. The choices of map
 * and width are dropped if they no longer fit the text.
 */
export function readAgain(solver: Solver, text: string, reading: Reading = {}, level?: string): [ParsedMap, Reading] {
  const { map, width, ...lasting } = reading;
  let parsed: ParsedMap;
  try {
    parsed = solver.parseMap(text, reading);
  } catch (error) {
    if (map === undefined && width === undefined) throw error;
    return readAgain(solver, text, lasting, level);
  }
  const place = parsed.maps.findIndex(({ name }) => name === level);
  const hasMoved = level && place >= 0 && place !== (parsed.reading.map ?? 0);
  return hasMoved ? readAgain(solver, text, { ...reading, map: place }) : [parsed, reading];
}

/** The document with a whole new text. It throws if that is no map. */
export function withTextReplaced(solver: Solver, document: MapDocument, text: string): Change {
  const { text: source, scene, settings } = document;
  // The same text again changes nothing, so what was painted or dragged since stays.
  if (source?.typed.trim() === text.trim()) return { document: { ...document, unread: null } };
  const [fresh, reading] = readAgain(solver, text, source?.reading, levelOf(source));
  const isOther = isUnlike(scene, fresh.scene);
  // A level that only has a new name is the same level.
  const levels = [source && isOther ? levelKeyOf(source.found) : undefined, levelKeyOf(fresh)] as const;
  const change = acrossLevels(document, levels, (from) =>
    mergeSettings(
      {
        ...from,
        given: stillGiven(from),
        text: sourceOf(text, reading, fresh, true),
        unread: null,
        settings: { ...from.settings, ownTiles: undefined },
      },
      { ...updateTo(solver, from, fresh), isSmallEdit: false },
    ),
  );
  const undoesOwn = settings.ownTiles && !sameTilesIn(settings.ownTiles, scene, fresh.scene);
  return { ...change, losses: { ...change.losses, tiles: document.isWork && (undoesOwn || isOther) } };
}

/** Whether the cells are the same, ignoring those under markers, whose terrain is only a guess. */
function hasSameCells(scene: Scene, fresh: ParsedMap): boolean {
  const map = [...fresh.scene.map];
  for (const { x, y } of markersOf(fresh)) map[y] = [...(map[y] ?? "")].with(x, keyAt(scene, { x, y }) ?? "");
  return sameTiles(scene, { ...scene, map });
}

/** The document with a part of its text changed. It throws if that leaves no map. */
export function withTextEdited(solver: Solver, document: MapDocument, text: string): Change {
  const { text: source, scene } = document;
  const [fresh] = readAgain(solver, text, source ? pinned(source) : {}, levelOf(source));
  const isWhole = source?.isWhole ?? true;
  // A gap typed into a ring of walls must not turn the rest of it to floor. A change to a legend is followed.
  const keepsTerrains = !hasSameCells(scene, fresh) && (isWhole || sameSize(scene, fresh.scene));
  return mergeSettings(
    {
      ...document,
      text: sourceOf(text, source?.reading ?? {}, fresh, isWhole),
      unread: null,
      settings: withTileEdits(document.settings, scene, fresh.scene),
    },
    { ...updateTo(solver, document, fresh), isSmallEdit: true, keepsTerrains },
  );
}

/** The document with its text read another way. */
export function withReading(solver: Solver, document: MapDocument, choice: Reading): Change {
  const source = document.text as TextSource;
  const reading = { ...source.reading, ...choice };
  const fresh = solver.parseMap(source.text, choice.map === undefined ? { ...pinned(source), ...choice } : reading);
  const old = lastParse(solver, document);
  const isTurned = Boolean(fresh.reading.swap) !== Boolean(source.found.reading.swap);
  const turned = (scene: Scene) => (isTurned ? withPlacesSwapped(scene, fresh.scene.map) : scene);
  const oldMarkers = old?.marked ? turned(armed(old.scene)).units : [];
  // The user asked for other guesses, so no terrain keeps its old meaning.
  const before = old && { ...old.scene, terrain: undefined };
  const markers = { old: oldMarkers, fresh: markersOf(fresh) };
  const levels = [choice.map === undefined ? undefined : levelKeyOf(source.found), levelKeyOf(fresh)] as const;
  // Units that the user says are none go, even if they have been dragged.
  const disowned = choice.units === false && !fresh.marked && { hasUnitPlaces: false, hasUnitDetails: false };
  return acrossLevels(document, levels, (from) =>
    mergeSettings(
      {
        ...from,
        settings: { ...from.settings, ...disowned },
        scene: turned(from.scene),
        text: sourceOf(source.text, reading, fresh, true),
      },
      { fresh: armed(fresh.scene), old: before, markers, isSmallEdit: false },
    ),
  );
}

/** The user's text with the cells changed that `scene` has changed; `null` if it cannot say them. */
export function textFor(solver: Solver, { text: source, scene: before }: MapDocument, scene: Scene): string | null {
  if (!source) return null;
  const hasMoved = () =>
    scene.units.length !== before.units.length ||
    scene.units.some((unit, index) => !sameTile(unit, before.units[index]));
  const hasSameTiles = scene.map === before.map;
  if (hasSameTiles && !(source.found.marked && hasMoved())) return source.text;
  const rewritten =
    source.text.length > longestTextShown ? null : solver.rewriteMap(source.typed, scene, pinned(source));
  return rewritten ?? (hasSameTiles ? source.text : null);
}

function resizedText(solver: Solver, source: TextSource, before: Scene, after: Scene): string | null {
  const { maps, reading } = source.found;
  if (reading.swap || source.text.length > longestTextShown || isTooLargeAsText(after)) return null;
  const text = textResized(source.text, maps[reading.map ?? 0]?.line ?? 1, before, after);
  return text && solver.rewriteMap(text, after, pinned(source));
}

/** The document after an edit of the user's own to its scene. */
export function withScene(solver: Solver, document: MapDocument, scene: Scene): Change {
  const change = withTextFollowing(solver, document, scene);
  // A text that is being corrected stays until the map changes under it.
  if (!document.unread || scene.map === document.scene.map) return change;
  const typing = document.unread.text.trim() !== "";
  return { document: { ...change.document, unread: null }, losses: { ...change.losses, typing } };
}

function withTextFollowing(solver: Solver, document: MapDocument, scene: Scene): Change {
  const { text: source, scene: before } = document;
  const edited = { ...document, isWork: true, scene, settings: settingsAfter(document.settings, before, scene) };
  if (!source) return { document: edited };
  const isResized = !sameSize(before, scene);
  const text = isResized ? resizedText(solver, source, before, scene) : textFor(solver, document, scene);
  if (text === source.text) return { document: edited };
  if (text !== null)
    return { document: { ...edited, text: { ...source, text, typed: isResized ? text : source.typed } } };
  // Nothing is lost with a text that was never on show, or that is just what the page would write.
  const isLost = source.text.length <= longestTextShown && source.text.trim() !== solver.writeMap(before);
  return { document: { ...edited, text: null }, losses: { text: isLost } };
}

const unplaced = { edges: undefined, heights: undefined, objectives: undefined };

/** A document that was begun afresh, with what the user had set in the one before. */
export function withSettingsFrom(solver: Solver, document: MapDocument, from: MapDocument): Change {
  const origins = document.files?.origins;
  const previous = withoutPlanning(origins ? withKeysFollowed(from, origins) : from);
  const markersIn = (one: MapDocument) => (one.text ? markersOf(lastParse(solver, one)) : []);
  // A file says what its own tiles mean.
  const given = document.text ? stillGiven(previous) : [];
  const { document: kept, losses } = mergeSettings(
    {
      ...previous,
      given,
      // What was drawn or planned on the last map stays with it.
      scene: { ...previous.scene, ...unplaced, view: undefined },
      settings: { ...previous.settings, parts: previous.settings.parts?.filter((part) => !(part in unplaced)) },
    },
    { fresh: document.scene, markers: { old: markersIn(from), fresh: markersIn(document) }, isSmallEdit: false },
  );
  const { document: edited } = withScene(solver, document, withPlanningOf(kept.scene, document.scene));
  const terrain = { ...edited.settings.terrain, ...kept.settings.terrain };
  const { waitingUnits } = kept.settings;
  const settings = {
    ...kept.settings,
    ...edited.settings,
    terrain,
    waitingUnits,
    ownTiles: document.settings.ownTiles,
    plansAside: document.settings.plansAside,
  };
  const files =
    edited.files && origins ? { ...edited.files, origins: previous.files?.origins ?? origins } : edited.files;
  return { document: { ...edited, settings, files }, losses };
}
