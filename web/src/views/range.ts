// Range: the MP left on each tile. It needs no question of its own, and stands in for a view that has no table yet.
import type { Range } from "tilereach";
import { words } from "../wording/index.ts";
import { paints } from "./palette.ts";
import type { Highlights } from "./picture-types.ts";

export const remainingHighlights = (remaining: (x: number, y: number) => number | null): Highlights => ({
  labelAt: remaining,
  legend: [{ ...paints.reach, chipText: "3", text: words().legend.mpLeft }],
});

export const rangeHighlights = (range: Pick<Range, "remaining">): Highlights =>
  remainingHighlights((x, y) => range.remaining(x, y));
