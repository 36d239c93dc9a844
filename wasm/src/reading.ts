// The choices in reading a map's text.

/** In the order of `Zero` and `Numbers` in core. */
export const zeroMeanings = ["floor", "wall"] as const;
export const numberMeanings = ["costs", "ids"] as const;

/** How to read a text. What is left out is guessed. */
export interface Reading {
  zero?: (typeof zeroMeanings)[number];
  numbers?: (typeof numberMeanings)[number];
  /** Whether rows and columns change places. Default: false. */
  swap?: boolean;
  /** Whether a first line of words may be skipped as a title. Default: true. */
  title?: boolean;
  /** Whether `b`, `B`, `S` and `@` may stand for units. Default: true. */
  markers?: boolean;
}
