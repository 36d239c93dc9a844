// Compare: the unit's range beside the one that it had before, or that it would have in another class.
import { compareRanges, type RangeChange, type RangeComparison } from "tilereach";
import { type ComparisonQuestion, otherSide } from "../model/document/comparison.ts";
import { isInside } from "../model/geometry/tiles.ts";
import { inHundredths } from "../model/support/typed-numbers.ts";
import { boardInFog } from "../model/units/fog.ts";
import { shownName, words } from "../wording/index.ts";
import { inks, paints } from "./palette.ts";
import { emptyTable, type View, type ViewData, viewJob } from "./view.ts";

const gained = paints.better;
const lost = { hatch: inks.loss, pattern: "dots", outline: inks.loss, isDashed: true } as const;

/** The table numbers the changes from 1. */
const job = viewJob<ComparisonQuestion, RangeComparison>(
  "compare",
  (board, question, _onProgress, { solver, scene, absent, fog }) => {
    const otherBoard = solver.board(otherSide(scene, absent, question));
    const found = compareRanges(
      boardInFog(otherBoard, fog && { ...fog, held: 0 }).range(0),
      board.range(question.unit),
    );
    otherBoard.dispose();
    const table = emptyTable(board);
    for (const [index, change] of found.changes.entries())
      if (isInside(board, change)) table.values[change.y * table.width + change.x] = index + 1;
    return { table, details: found };
  },
);

const changeAt = ({ table, details }: ViewData<RangeComparison>, x: number, y: number): RangeChange | undefined =>
  details.changes[(table.at(x, y) ?? 0) - 1];

/** `null` unless the tile is in reach on both sides. */
const gainOf = (change: RangeChange | undefined) =>
  !change || change.before === null || change.after === null ? null : inHundredths(change.after - change.before);

export const compare: View<RangeComparison> = {
  job,
  question({ store }, unit) {
    const { view, units: deployed } = store.scene.value;
    const played = store.isPlaying.value ? store.replay.value.steps.slice(0, store.step.value) : [];
    const groundSteps = played.flatMap(({ step, fault }) =>
      !fault && ["paint", "door"].includes(step.do) ? step : [],
    );
    return { unit, comparison: view?.compare ?? {}, deployed, groundSteps };
  },
  highlights: (shown) => ({
    areas: [
      { ...gained, has: (x, y) => changeAt(shown, x, y)?.before === null },
      { ...lost, has: (x, y) => changeAt(shown, x, y)?.after === null },
    ],
    labelAt(x, y) {
      const gain = gainOf(changeAt(shown, x, y));
      return gain === null ? null : `${gain > 0 ? "+" : "−"}${Math.abs(gain)}`;
    },
    legend: [
      { ...gained, chipText: "", text: words().comparing.gained },
      { ...lost, chipText: "", text: words().comparing.lost },
      { chipText: "−1", text: words().comparing.change },
    ],
  }),
  summary({ scene, details }) {
    const other = scene.view?.compare?.class;
    const say = words().comparing;
    const against = other === undefined ? say.againstBefore : say.againstClass(shownName(other));
    return [
      against +
        (details.changes.length === 0
          ? say.same
          : say.summary(details.gained, details.lost, details.changes.length - details.gained - details.lost)),
    ];
  },
  factAbout({ x, y }, shown) {
    const change = changeAt(shown, x, y);
    return change && words().comparing.was(change.before);
  },
  list: ({ details }) => ({
    headings: ["x", "y", "before", "after"],
    rows: details.changes.map(({ x, y, before, after }) => [x, y, before, after]),
  }),
};
