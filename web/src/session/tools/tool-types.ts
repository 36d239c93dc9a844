// What a tool is. Exactly one is in hand, and it decides what the pointer and the keys do on the map.
// Points are in the picture's units, which are tiles, and not in pixels.
import type { Box, FullUnit, Scene, Tile } from "tilereach";
import type { Point } from "../../model/geometry/geometry.ts";
import type { Bounds } from "../../model/support/typed-numbers.ts";
import type { Step } from "../../model/terrain/edges.ts";
import type { Text } from "../../wording/index.ts";

export interface Tool {
  name: string;
  /** A click, a tap or Enter. */
  tap(tap: Tap): void;
  /** A drag from anywhere. A drag that the tool has no gesture for pans the map. */
  drag?(start: Point): Gesture;
  /** A drag from the selected unit. A tool without it draws on the map, and so shows no paths. */
  dragUnit?(unit: FullUnit, grabbed: Point): Gesture;
  hover?(point: Point): void;
  /** Sees each key on the map, after an arrow has moved the cursor. Returns true if it has used the key. */
  key?(key: string, cursor: Tile): boolean;
  /** What to do next, for the status line. */
  hint(): string | undefined;
  /** It is put down as soon as this is false, as when the terrain that it paints is removed. */
  isUsable?(): boolean;
  /** What it does is no kind of step, so it turns Play off. */
  editsLevel?: boolean;
  /** The rest is shown in its bar, before Done. */
  label?: Text;
  terrain?: string;
  edgeKind?: string;
  options?(): ToolOption[];
}

export interface Tap {
  tile: Tile;
  /** The unit that was hit, which from afar need not be on the tile itself. */
  unit: number | null;
  /** The keyboard has none. */
  point?: Point;
  isTouch?: boolean;
}

/** If it is given up, the scene and the draft go back to how they were. */
export interface Gesture {
  /** Returns the scene to show, if it changes any. */
  move(point: Point): Scene | undefined;
  /** By default the scene on show becomes one undo step. */
  end?(draft: Draft): void;
}

export type ToolOption = { label: string } & (
  | { is: "choice"; value: string; labels: Record<string, string>; set(value: string): void }
  | { is: "class" | "team"; value: string; labels: ReadonlyMap<string, string>; set(value: string): void }
  | { is: "checkbox"; value: boolean; set(value: boolean): void }
  | { is: "number"; value: number; bounds: Bounds; set(value: number): void }
  | { is: "note"; value: string; edit(text: string, scene: Scene): Scene }
);

/** What the tool in hand has begun and not finished. The map shows it. */
export interface Draft {
  /** A tap has picked the selected unit up, and the next puts it down. */
  isLifted?: boolean;
  /** The path being steered. */
  path?: readonly Tile[];
  /** The rectangle being drawn; after a first tap, or while a note is written, that one tile. */
  box?: Box;
  /** The line between tiles that a tap would draw an edge on. */
  side?: Step;
  /** The tile under a dragged unit, if it cannot be put down there. */
  blocked?: Tile;
}
