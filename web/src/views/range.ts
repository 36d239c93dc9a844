// Range: the MP left on each tile. It needs no question of its own, and stands in for a view that has no table yet.
import type { Range } from "tilereach";
import { words } from "../wording/index.ts";
import { paints } from "./palette.ts";
import type { Wash } from "./picture-types.ts";

export const remainingWash = (remaining: (x: number, y: number) => number | null): Wash => ({
  labelAt: remaining,
  legend: [{ ...paints.reach, mark: "3", text: words().legend.mpLeft }],
});

export const rangeWash = (range: Pick<Range, "remaining">): Wash => remainingWash((x, y) => range.remaining(x, y));
