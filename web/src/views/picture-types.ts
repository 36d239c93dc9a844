// A picture of the map, as plain values. The views make it, and the drawing needs nothing else.

import type { Board, Box, Note, Scene, Tile } from "tilereach";
import type { Geometry, Point } from "../model/geometry/geometry.ts";
import type { Step } from "../model/terrain/edges.ts";
import type { NamedTerrain } from "../model/terrain/terrain-names.ts";
import type { Figure } from "../model/units/figures.ts";
import type { ShownArt } from "./art.ts";
import type { Rgba } from "./colours.ts";

export interface Ground extends Pick<Scene, "map" | "grid" | "heights" | "edges" | "edgeKinds" | "crossings"> {
  geometry: Geometry;
  /** For its tiles only: its units may be out of date. */
  board: Board;
  /** In the order of `board.terrains()`. */
  terrains: readonly NamedTerrain[];
  art?: ShownArt;
}

/** How a set of tiles is marked. Hatching and outlines leave the terrain readable, so they come before tints. */
export interface Paint {
  /** A tint. */
  colour?: Rgba;
  hatch?: Rgba;
  /** Default: `stripes`. `between` fills the gaps of `stripes`, so the two together read as more. */
  pattern?: "stripes" | "between" | "backStripes" | "dots";
  outline?: Rgba;
  isDashed?: boolean;
}

export interface Area extends Paint {
  /** Asked only of tiles on the map. */
  has(x: number, y: number): boolean;
  /** Holds all its tiles. Default: the map. */
  bounds?: Box;
}

/** A dashed line wherever tiles of two different regions touch. */
export interface Border {
  regionAt(x: number, y: number): number | null;
  /** A light one, since its edge is dark. */
  colour: Rgba;
}

/** A short text in a pill, at a tile's top right corner. */
export interface Badge {
  tile: Tile;
  text: string;
  colour: Rgba;
}

/** Round a unit: the selected one, one that threatens, an enemy and an ally in its reach, and one that is watched. */
export type Ring = "selected" | "threat" | "target" | "helped" | "chosen";

export interface LegendEntry extends Paint {
  /** The label in its chip, which may be empty. */
  chipText: string;
  text: string;
  /** The chip then shows a unit with that ring, or the sign for harm, and no tile. */
  icon?: "target" | "helped" | "harm";
}

export type Label = string | number | null;

/** The tints, outlines and numbers that a view draws over the ground, with the legend that explains them. */
export interface Highlights {
  /** A tint for each tile; 0 is none. */
  colourAt?(x: number, y: number): Rgba;
  /** Shown in the tile's middle. "✓" is drawn as a green tick. */
  labelAt(x: number, y: number): Label;
  /** Default: dark ink. */
  labelColourAt?(x: number, y: number): Rgba | undefined;
  areas?: readonly Area[];
  border?: Border;
  badges?: readonly Badge[];
  /** How the unit's range shows. Default: `glow`, the yellow line with the light inside it and the shade outside. */
  reach?: "glow" | "outline" | "none";
  legend: LegendEntry[];
}

export interface ViewLayer {
  highlights: Highlights;
  /** The tiles inside the yellow line. */
  reach: Area;
  /** The tiles in fog. */
  veil?: Area;
  /** Whether the tile harms the selected unit. */
  isHarmful?(x: number, y: number): boolean;
  /** Whether a unit hides the tile's label. */
  isCovered(x: number, y: number): boolean;
}

export interface TokenColours {
  fill: Rgba;
  /** For lines, and under white letters. */
  ink: Rgba;
  figure: Rgba;
}

export interface Piece {
  tile: Tile;
  /** Where its own tile's centre is drawn, which is off that tile while it is carried or walks. */
  at: Point;
  team: number;
  colours: TokenColours;
  size: number;
  figure: Figure | undefined;
  /** Letters in place of a figure, or beside it to tell apart classes with the same figure. */
  label: string;
  ring?: Ring;
  isLifted?: boolean;
  /** It cannot be put down where it is. */
  isFaded?: boolean;
  /** How many enemies can hit it. */
  danger?: number;
}

export interface Arrow {
  path: readonly Tile[];
  /** Default: `move`, a broad line with the tiles' labels on top. A `threat` is a dotted line, and an `option` a thin one. */
  style?: "move" | "threat" | "option";
  /** A route of several turns is dashed, with a number where each turn ends. */
  stops?: readonly number[];
  /** One for each tile of the path, in place of the view's. */
  labels?: readonly Label[];
}

export interface TileMarks {
  style: "pointed" | "pinned" | "cursor" | "lesson" | "queued" | "wrong" | "objective";
  tiles: readonly Tile[];
}

/** A step of the plan. */
export interface StepMark {
  kind: "move" | "defeat" | "arrive" | "paint" | "door";
  number: number;
  /** Its unit's index in the cast, or -1, and that unit's size. */
  unit: number;
  size: number;
  /** A path, a unit's place, the tiles that changed, or the two beside a door. There is at least one. */
  tiles: readonly Tile[];
  colour: Rgba;
  /** An arrow that shares its way with another runs to the right of the middle at 1, and to the left at -1. */
  lane: number;
  /** While its unit walks, how many steps of the path lie behind it. */
  walked?: number;
  isOnShow: boolean;
  /** It is of the round before. */
  isFaded: boolean;
  isSkipped: boolean;
}

/** What is drawn in every view. It can change without the view's layer being drawn again. */
export interface Extras {
  areas: readonly Area[];
  arrows: readonly Arrow[];
}

export interface Foreground extends Extras {
  marks: readonly TileMarks[];
  badges: readonly Badge[];
  steps: readonly StepMark[];
  notes: readonly Note[];
  /** The rectangle being drawn, and the line that an edge would be drawn on. */
  box?: Box;
  side?: Step;
  pieces: Piece[];
  /** One of `pieces`. It is drawn over the others. */
  selected: Piece | undefined;
}

/** Its layers from the bottom up. The lower ones change less often. */
export interface Picture {
  ground: Ground;
  view: ViewLayer | null;
  foreground: Foreground;
}

/** A step with its note, or a heading, under a saved picture. */
export interface CaptionLine {
  number?: { text: string; colour: Rgba };
  text: string;
  note?: string;
  isHeading?: boolean;
}

/** One frame of a plan's animation. */
export interface Shot {
  picture: Picture;
  heading: string;
  line: CaptionLine;
  /** How much of the plan has been played, from 0 to 1. */
  share: number;
  milliseconds: number;
}

export interface Film {
  title: string | undefined;
  /** The tiles that it shows. */
  box: Box;
  /** One for each step. */
  lines: readonly CaptionLine[];
  /** Counts of steps whose frames between them have all its colours. */
  samples: readonly number[];
  /** The frames of a step, by how many have then been played. The last shows how things then stand. */
  shotsOf(count: number): Shot[];
}
