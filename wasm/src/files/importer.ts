// What every importer takes and gives. documents.ts lists them.

import type { Solver } from "../api/solver.ts";
import type { Scene } from "../schema/scene.ts";
import type { Art, Easel } from "./art.ts";
import type { Chooser } from "./choices.ts";
import type { FileNotice } from "./notices.ts";

export type Json = Record<string, unknown>;

/** A file of a known format. One that is not JSON has been put into a shape of its importer's. */
export interface Document {
  name: string;
  json: Json;
  importer: Importer;
  /** A part, such as a tileset or one level, goes with a map. */
  role: "map" | "part";
}

export interface Context {
  solver: Solver;
  /** All the documents of this format that were opened together. */
  documents: readonly Document[];
  chooser: Chooser;
  easel: Easel;
  tileName(id: number): string;
  /** Awaited, so that a page can draw. */
  onProgress(share: number): unknown;
}

/** What a terrain stands for in its files. Its key may be another tile's tomorrow, when ids have shifted. */
export interface Origin {
  /** If the files give it one. */
  name?: string;
  /** Each is a tileset and a tile's id in it, or a layer and one of its values. */
  tiles: string[];
}

export interface Level {
  scene: Scene;
  /** By terrain key. A format whose keys never shift gives none. */
  origins?: Record<string, Origin>;
  notices: FileNotice[];
  art?: Art;
}

export interface Importer {
  format: "tiled" | "ldtk" | "godot" | "uvtt" | "wesnoth" | "awbw" | "scene";
  /** For a form that is not JSON. `undefined` if the text is not of this format. Throws if it is, and is damaged. */
  parse?(text: string): Json | undefined;
  /** For a form that nothing tells from map text. A likely one is read as this format, and a possible one offered. */
  guess?(text: string): { json: Json; odds: "likely" | "possible" | "remote" } | undefined;
  /** `undefined` if the JSON is not of this format. */
  roleOf(json: Json): Document["role"] | undefined;
  /** Whether a text that is not valid JSON was plainly meant to be of this format. */
  isDamaged?(text: string): boolean;
  /** Whether a document that was opened earlier goes with this part. */
  goesWith?(part: Document, earlier: Document): boolean;
  /** `main` is a map, or a part if no map was opened. */
  read(main: Document, context: Context): Promise<Level>;
}
