// What goes into a change of a document's source, and what comes out.
import type { Scene, Unit } from "tilereach";
import type { MapDocument } from "./document.ts";

/** The units that a text marked before, and those that it marks now. */
export interface Markers {
  old: readonly Unit[];
  fresh: readonly Unit[];
}

export interface SourceUpdate {
  /** What the source says now. */
  fresh: Scene;
  /** What it said before, if that is known. Where the two agree, the open scene stays as it is. */
  old?: Scene;
  markers: Markers;
  /** Whether it is a small edit of the same map, and not a replacement. */
  isSmallEdit: boolean;
  /** Whether the terrains that the scene has keep their meaning, whatever is guessed now. */
  keepsTerrains?: boolean;
}

/** What a change could not keep. */
export interface Losses {
  /** Each with its index in the scene before. */
  units?: { unit: Unit; index: number }[];
  /** A unit that had to be put elsewhere. */
  moved?: { unit: Unit; index: number };
  /** How many edges, objectives and notes. */
  edges?: number;
  objectives?: number;
  notes?: number;
  /** Whether a plan or notes were left with another level. */
  planAside?: boolean;
  /** Whether tiles that no file or clipboard has were lost: those that the user changed, or a map that was replaced. */
  tiles?: boolean;
  /** A text that was still being typed. */
  typing?: boolean;
  /** The layout of the user's text, which had to be written anew. */
  text?: boolean;
}

export interface Change {
  document: MapDocument;
  losses?: Losses;
}
