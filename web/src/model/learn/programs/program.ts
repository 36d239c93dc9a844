// The short programs that the lessons offer. Each is whole: a map, one method, and a print that Check my table reads.
import type { Method, Tile } from "tilereach";

export interface Problem {
  /** Whole numbers, with 0 for a wall. */
  costs: readonly (readonly number[])[];
  start: Tile;
  mp: number;
}

/** In the page's language. */
export type Comments = Record<"left" | "cost" | "heap" | "outdated", string>;

export type Writer = (method: Method, problem: Problem, comments: Comments) => string;
