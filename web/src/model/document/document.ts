// A document: one map that the user works on, with what it was read from and what they have set on top.

import type { ParsedMap, Reading, Scene } from "tilereach";
import type { Art, Choice, FileNotice, MapFile, Opened, Origin, Picks } from "tilereach/files";
import { withMovesNoted } from "../units/earlier.ts";
import { type Settings, settingsOf } from "./settings.ts";

/** A text that the user typed, pasted or opened. The page changes it only where the map changed. */
export interface TextSource {
  text: string;
  /** The text as the user gave it. The page's edits start from this, so a cell that a marker covered comes back. */
  typed: string;
  /** The user's own choices. The rest is guessed at each reading. */
  reading: Reading;
  /** The parser's result for `typed`. */
  found: Omit<ParsedMap, "scene"> & Pick<Scene, "terrain">;
  /** False while a map is typed into an empty box, when guesses rest on only part of it. */
  isWhole: boolean;
}

export interface FileSource {
  /** Of the file that the map is in. */
  name: string;
  /** Release 1.1 saved neither this nor `origins`. */
  format?: Opened["format"];
  files: readonly MapFile[];
  picks: Picks;
  choices: Choice[];
  notices: FileNotice[];
  art?: Art;
  /** What each terrain key stands for in the files, or stood for when the user set something on it. */
  origins?: Record<string, Origin>;
  /** As the files have them. */
  edges?: Scene["edges"];
  /** The fingerprint of the files' tiles, which tells whether they or the user have changed any. */
  tiles: string;
}

/** A text that is in the box but not in the scene, because it has a mistake or is empty. */
export interface Unread {
  text: string;
  /** `edit` changes this map's text, `replacement` was typed into an empty box, and `newMap` was pasted whole. */
  intent: "edit" | "replacement" | "newMap";
}

/** Plain data that is never changed in place. History holds whole documents, and so does the autosave. */
export interface MapDocument {
  id: string;
  /** Its title until the user gives it one. Empty if it has none. */
  title: string;
  /** The name of its example, file or level, if that stood in for a title. It is not shared. */
  stockTitle?: string;
  /** False while nothing would be lost with it, as for an example or a link that was only looked at. */
  isWork: boolean;
  /** It has no title, since renaming is no undo step. A link or a saved scene gets one as it is written. */
  scene: Scene;
  /** With none, the page writes the text that it shows. */
  text: TextSource | null;
  files: FileSource | null;
  /** The keys whose meaning came with a file, a link or an example, so that no guess about a text changes it. */
  given: readonly string[];
  settings: Settings;
  unread?: Unread | null;
  /** The order in which its terrains were listed when it was saved. */
  order?: readonly string[];
}

/** A document that the user has not changed: an example, or what a file or a text says. */
export function newDocument(id: string, titled: Scene, stockTitle = ""): MapDocument {
  const { title = stockTitle, ...scene } = titled;
  const given = Object.keys(scene.terrain ?? {});
  const titles = title === titled.title ? { title } : { title, stockTitle };
  return { id, ...titles, isWork: false, scene, text: null, files: null, given, settings: {} };
}

/** An example's units are worth keeping through an edit, and an army stays where it stands. */
export function documentOfExample(id: string, scene: Scene, title: string): MapDocument {
  const settings = { hasUnitDetails: true, hasUnitPlaces: scene.units.length > 1 };
  return { ...newDocument(id, scene, title), settings };
}

/** A link or a saved scene does not say what was guessed, so all of it counts as set. */
export function documentOfScene(id: string, scene: Scene, title = ""): MapDocument {
  return { ...newDocument(id, withMovesNoted(scene), title), settings: settingsOf(scene) };
}
