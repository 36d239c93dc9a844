// What the Embind bindings export. Costs and MP are hundredths here, and `absent` stands for none.
import type { AnalysisFunctions } from "./analysis.ts";
import { type Failure, TileReachError } from "./errors.ts";
import type { TextFunctions } from "./map-text.ts";
import type { Scene, Terrain, Tile } from "./scene.ts";
import type { NativeStory } from "./story.ts";

export type Fallible<Value> = Value | { failure: Failure };

export function unwrap<Value>(result: Fallible<Value>): Value {
  if (typeof result === "object" && result !== null && "failure" in result) throw new TileReachError(result.failure);
  return result;
}

/** In the order of `Obstacle` in core. */
export const obstacles = [
  null,
  "offMap",
  "impassable",
  "occupied",
  "shortOfMp",
  "zone",
  "blocked",
  "cutOff",
  "corner",
  "notAdjacent",
  "notAtStart",
  "wall",
  "tooHigh",
  "noRoom",
  "passOnly",
  "stopped",
] as const;

export type NativeProgress = (share: number) => boolean;

/** The address of a board in wasm. */
export type NativeBoard = number;

/** The address of a count and that many numbers, or 0 for a failure. */
type NumberList = number;

/** These work on the one scene that is being drafted in wasm. */
interface DraftFunctions {
  clearDraft(): void;
  draftTiles(width: number, height: number): Uint16Array;
  draftHeights(): Int32Array;
  draftTerrain(key: string, entry: Terrain): void;
  draftFields(fields: Partial<Omit<Scene, "map" | "heights" | "terrain">>): void;
  board(): Fallible<NativeBoard>;
  centralTile(): Tile;
  withUnits(base: NativeBoard): Fallible<NativeBoard>;
  writeMap(): string;
  writeMapWithCosts(): string;
}

interface BoardFunctions {
  /** x, y and terrain index of each change. */
  withTiles(board: NativeBoard, changes: Int32Array): Fallible<NativeBoard>;
  canStand(board: NativeBoard, unit: number, x: number, y: number): boolean;
  unitAt(board: NativeBoard, x: number, y: number): number;
  cost(board: NativeBoard, x: number, y: number, className: string | undefined): Fallible<number | null>;
  attack(board: NativeBoard, unit: number): Fallible<Int16Array>;
  danger(board: NativeBoard, team: number, progress: NativeProgress): Fallible<Int16Array>;
  sight(board: NativeBoard, unit: number, progress: NativeProgress): Fallible<Int16Array>;
  turns(board: NativeBoard, unit: number, progress: NativeProgress): Fallible<Int32Array>;
  mobility(board: NativeBoard, unit: number, progress: NativeProgress): Fallible<Int32Array>;
  threats(board: NativeBoard, team: number, x: number, y: number): Fallible<number[]>;
  route(board: NativeBoard, unit: number, x: number, y: number): Fallible<{ path: Tile[]; stops: number[] }>;
  /** x and y of each tile. */
  walk(
    board: NativeBoard,
    unit: number,
    path: Int32Array,
  ): Fallible<{ obstacle: number; tilesReached: number; cost: number; mpLeft: number; canStop: boolean }>;
  distances(board: NativeBoard, unit: number, goals: Int32Array, progress: NativeProgress): Fallible<Float64Array>;
  /** The cost's high and low 30 bits, then the path; no numbers if no way leads. */
  approach(board: NativeBoard, unit: number, goals: Int32Array): NumberList;
  approachEnemy(board: NativeBoard, unit: number): NumberList;
  withTimeLimit(board: NativeBoard, seconds: number): NativeBoard;
  deleteBoard(board: NativeBoard): void;
}

/** These put their board in a slot, in place of the one there, or give 0 for a failure. */
interface MoveFunctions {
  move(slot: number, board: NativeBoard, unit: number, x: number, y: number): NativeBoard;
  /** x and y of each unit. */
  placeAll(slot: number, board: NativeBoard, places: Int32Array): NativeBoard;
  keepAgain(slot: number, board: NativeBoard): NativeBoard;
  emptySlots(): void;
  /** x | y << 16, or -1. */
  placeOf(board: NativeBoard, unit: number): number;
}

export interface Native extends AnalysisFunctions, DraftFunctions, BoardFunctions, MoveFunctions, TextFunctions {
  HEAPU8: Uint8Array;
  heapEnd(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  onOutOfMemory: () => never;
  lastFailure(): Fallible<never>;

  impliedCost(key: string, field: string): Fallible<number | null>;

  // These work on the one range that lives in wasm.
  headerAddress(): number;
  solve(board: NativeBoard, unit: number, x: number, y: number, mp: number): boolean;
  solvePayingForTileLeft(): void;
  /** The address of what `listOf` in numbers.hpp describes. */
  listBytes(): number;
  /** x | y << 16 and the MP left, of each tile in reach. */
  copyOfTiles(): Int32Array;
  targets(): NumberList;
  attackFrom(x: number, y: number): NumberList;
  attackOn(unit: number): NumberList;
  pathTo(x: number, y: number): NumberList;
  highestNeighbourPath(x: number, y: number): Tile[];
  table(classic: boolean): string;
  whyNot(x: number, y: number): Fallible<{ obstacle: number; mpNeeded: number | null }>;
  story(method: number): NativeStory;
}
