// "Check my table" on the map: the range in the table's own numbers, with each tile that the table has wrong.
import type { Tile } from "tilereach";
import type { CheckResult } from "../model/learn/check/compare.ts";
import { shortCell } from "../model/learn/check/printed-table.ts";
import type { Reach } from "../session/units/large-range.ts";
import { words } from "../wording/index.ts";
import { rgba } from "./colours.ts";
import type { Highlights } from "./picture-types.ts";
import { rangeHighlights } from "./range.ts";

const wrong = rgba(235, 60, 45, 0.5);

export function differenceHighlights(
  range: Reach,
  { differences, style }: CheckResult,
  rightAt: (tile: Tile) => number | null,
): Highlights {
  const plain = rangeHighlights(range);
  const theirs = new Map(differences.map(({ x, y, theirs: text }) => [`${x},${y}`, text]));
  const isSpent = style === "spent";
  const numbers = plain.legend.map((key) => (isSpent ? { ...key, text: words().check.spentLegend } : key));
  const differs = { colour: wrong, chipText: "≠", text: isSpent ? words().check.spentDiffers : words().legend.differs };
  return {
    ...plain,
    colourAt: (x, y) => (theirs.has(`${x},${y}`) ? wrong : 0),
    labelAt(x, y) {
      const [text, right] = [theirs.get(`${x},${y}`), rightAt({ x, y })];
      return text === undefined ? right : `${right ?? "-"}≠${shortCell(text).slice(0, 6)}`;
    },
    legend: theirs.size > 0 ? [...numbers, differs] : numbers,
  };
}
