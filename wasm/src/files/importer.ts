// What every importer takes and gives. documents.ts lists them.

import type { Solver } from "../api/solver.ts";
import type { Scene } from "../schema/scene.ts";
import type { Art, ArtBuilder } from "./art.ts";
import type { Chooser } from "./choices.ts";
import type { FileNotice } from "./notices.ts";

export type Json = Record<string, unknown>;

/** A file of a known format. If it is not JSON, its importer's `parse` has converted it to `json`. */
export interface Document {
  name: string;
  json: Json;
  importer: Importer;
  /** A part, such as a tileset or one level, goes with a map. */
  role: "map" | "part";
}

/** What a terrain's number counts. Default: `tile`. */
export type Numbered = "tile" | "tag" | "region";

export interface Context {
  solver: Solver;
  /** All the documents of this format that were opened together. */
  documents: readonly Document[];
  chooser: Chooser;
  artBuilder: ArtBuilder;
  tileName(id: number, kind?: Numbered): string;
  /** Awaited, so that a page can draw. */
  onProgress(share: number): unknown;
}

/** Which tiles in the files a terrain came from. Its key alone cannot say, since ids shift when a tileset grows. */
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
  format: "tiled" | "ldtk" | "godot" | "rpgmaker" | "uvtt" | "wesnoth" | "awbw" | "scene";
  /** For a format that is not JSON. `undefined` if the text is of another format. Throws if it is damaged. */
  parse?(text: string): Json | undefined;
  /** For a format that looks like map text. A likely guess is used, and a possible one is offered as a choice. */
  guess?(text: string): { json: Json; likelihood: "likely" | "possible" | "remote" } | undefined;
  /** `undefined` if the JSON is not of this format. */
  roleOf(json: Json): Document["role"] | undefined;
  /** Whether a text that is not valid JSON was plainly meant to be of this format. */
  isDamaged?(text: string): boolean;
  /** Whether a document that was opened earlier goes with this part. */
  goesWith?(part: Document, earlier: Document): boolean;
  /** For a format whose files hold copies of each other: the documents that each one holds. */
  holdings?(documents: readonly Document[]): Map<Document, Document[]>;
  /** `main` is a map, or a part if no map was opened. */
  read(main: Document, context: Context): Promise<Level>;
}
