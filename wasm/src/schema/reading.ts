// The choices in reading a map's text.
import * as v from "valibot";
import { limits } from "../runtime/limits.ts";
import { flag, integer, object, oneOf, parsed } from "./shapes.ts";

/** In the order of `Zero` and `Numbers` in core. */
export const zeroMeanings = ["floor", "wall"] as const;
export const numberMeanings = ["costs", "ids"] as const;

/** How to read a text. What is left out is guessed. */
export interface Reading {
  zero?: (typeof zeroMeanings)[number];
  numbers?: (typeof numberMeanings)[number];
  /** Whether rows and columns change places. Default: false. */
  swap?: boolean;
  /** Whether lines may be skipped: a title, a line of sizes, and words round the map. Default: true. */
  title?: boolean;
  /** Whether `b`, `B`, `S`, `@` and cells that are named as units may stand for units. Default: true. */
  markers?: boolean;
  /** Which of the text's `maps` to read. An index past them is guessed. */
  map?: number;
  /** How many cells of a flat list make a row. */
  width?: number;
  /** Whether the text's tables of costs, comments, enums and constants say what the cells mean. Default: true. */
  legend?: boolean;
  /** Whether the cells' own names do. Default: true. */
  names?: boolean;
  /** Whether the map's shape does. Default: true. */
  shape?: boolean;
  /** Whether a first row or column that counts up may be left out as headings. Default: true. */
  headings?: boolean;
  /** Whether blank cells, and what is missing from a drawing's short rows, may be tiles. Default: true. */
  blanks?: boolean;
  /** Whether the text's lists of places may be units. Default: true. */
  units?: boolean;
  /** Whether a place's x and y change places. */
  swapPlaces?: boolean;
  /** The number that places give the first row and column: 0 or 1. */
  countFrom?: number;
  /** Whether a second grid or a list of places may add walls. Default: true. */
  layers?: boolean;
  /** Whether a table may give each class its own costs. Default: true. */
  classes?: boolean;
  /** Whether the text's words, or rows that alternate in length, may make the grid one of hexes. Default: true. */
  hexes?: boolean;
  /** Whether the numbers may be what a step takes off, if all are negative. Default: true. */
  negatives?: boolean;
}

const wholeFrom = (least: number, most: number) =>
  v.optional(
    v.pipe(
      integer,
      v.check((value) => value >= least && value <= most, `from ${least} to ${most}`),
    ),
  );

const reading = object({
  zero: oneOf(zeroMeanings),
  numbers: oneOf(numberMeanings),
  swap: flag,
  title: flag,
  markers: flag,
  map: wholeFrom(0, 1_000_000),
  width: wholeFrom(1, limits.side),
  legend: flag,
  names: flag,
  shape: flag,
  headings: flag,
  blanks: flag,
  units: flag,
  swapPlaces: flag,
  countFrom: wholeFrom(0, 1),
  layers: flag,
  classes: flag,
  hexes: flag,
  negatives: flag,
});

export const checkReading = (input: unknown): Reading => parsed(reading, input, "reading");
