// A table as someone's own code printed it, before it is laid on the map.
import type { Tile } from "tilereach";
import type { Size } from "../../geometry/tiles.ts";
import { commonest, tally } from "../../support/lists.ts";

export interface Cell extends Tile {
  text: string;
  /** `null` for a dash, "inf", "None" and every other word. */
  value: number | null;
}

export interface PrintedTable extends Size {
  /** A `pair` may be (x, y) or (row, column). The parts of a `point` are named, so it is never in doubt. */
  keys: "grid" | "headings" | "pair" | "point";
  /** Whether it lists tiles without values. */
  isBare: boolean;
  /** What its headings call the first cell. */
  corner: Tile;
  /** Those with the commonest text come last. They are mostly out of reach, so a difference is met sooner. */
  cells: Cell[];
  /** How many cells have each value. */
  counts: Map<number, number>;
  /** Whether some cell says "out of reach" by a word, a dash or a negative number. */
  hasBlanks: boolean;
  at(x: number, y: number): Cell | undefined;
}

/** Half of the hundredth that the solver counts in. */
export const noise = 0.005;

export const isList = ({ keys }: PrintedTable): boolean => keys === "pair" || keys === "point";

export type Fault =
  | { fault: "noTable" }
  | { fault: "shortened"; by: "numpy" | "pandas" | "console" }
  | { fault: "ragged"; line: number; found: number; expected: number };

export const numberPattern = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
export const noValuePattern = "[-+]?(?:inf(?:inity)?|∞)|nan|none|null|nil|undefined|<?na>?|true|false";

const number = new RegExp(`^(${numberPattern})[fdlmn]?$`, "i");

export function numberIn(text: string): number | null {
  const digits = number.exec(text)?.[1];
  return digits === undefined ? null : Number(digits);
}

export const cellOf = (x: number, y: number, text: string): Cell => ({ x, y, text, value: numberIn(text) });

function contentOf(cells: readonly Cell[]): Pick<PrintedTable, "cells" | "counts" | "hasBlanks"> {
  const usual = commonest(cells.map(({ text }) => text));
  return {
    cells: [...cells.filter(({ text }) => text !== usual), ...cells.filter(({ text }) => text === usual)],
    counts: tally(cells.map(({ value }) => value).filter((value) => value !== null)),
    hasBlanks: cells.some(({ value }) => value === null || value < -noise),
  };
}

/** `origin` is what its headings call the first cell. */
export function gridOf(rows: readonly (readonly string[])[], origin?: Tile): PrintedTable {
  const { x: left, y: top } = origin ?? { x: 0, y: 0 };
  const lines = rows.map((row, y) => row.map((text, x) => cellOf(left + x, top + y, text)));
  return {
    keys: origin ? "headings" : "grid",
    isBare: false,
    width: rows[0]?.length ?? 0,
    height: rows.length,
    corner: { x: left, y: top },
    ...contentOf(lines.flat()),
    at: (x, y) => lines[y - top]?.[x - left],
  };
}

/** A tile that is listed again keeps its last value, as in a dictionary. */
export function listOf(keys: "pair" | "point", listed: readonly Cell[], isBare = false): PrintedTable {
  const byPlace = new Map(listed.map((cell) => [`${cell.x},${cell.y}`, cell]));
  return {
    keys,
    isBare,
    width: 0,
    height: 0,
    corner: { x: 0, y: 0 },
    ...contentOf([...byPlace.values()]),
    at: (x, y) => byPlace.get(`${x},${y}`),
  };
}

/** A cell as a message quotes it: 2.6000000000000001 is 2.6, and a blank is a dash. */
export function shortCell(text: string): string {
  const value = numberIn(text);
  return (value === null ? text : String(Number(value.toFixed(4)))).slice(0, 20) || "-";
}
