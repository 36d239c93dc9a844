// Compares a table that someone's own code printed with the solver's.
import type { Tile } from "tilereach";
import { isInside, type Size } from "../../geometry/tiles.ts";
import type { Question } from "./bugs.ts";
import { type Cause, causesOf, doubtsOf } from "./causes.ts";
import { countDifferences, countLeftOut, type Difference, differencesOf, type Take } from "./differences.ts";
import { cellOn, isStrained, type Lie, layoutsOf, lieOf } from "./layouts.ts";
import type { Printed } from "./printed.ts";
import { fits } from "./read-grid.ts";
import { startsOf } from "./starts.ts";
import { type Style, smallStandIn, stylesOf } from "./styles.ts";

/** How a table was read. */
export interface Manner extends Size {
  style: Style;
  lie?: Lie;
}

export type NamedCause = Omit<Cause, "take"> & Manner;

export interface Comparison extends Manner {
  /** A number that was taken for out of reach, though it is small enough to be a value. */
  standIn?: number;
  /** In reading order, and those off the map last. */
  differences: Difference[];
  /** How many tiles in reach lie beyond the table's edge, and so were not compared. */
  unchecked: number;
  /** Each would account for the table by itself. With no differences, they are other ways to read it. */
  causes: NamedCause[];
}

function takesOf({ board, range }: Question, tables: readonly Printed[], slip?: "swapped" | "upsideDown"): Take[] {
  return tables.flatMap((table) =>
    stylesOf(table, board).flatMap((style) => {
      const starts = startsOf(table, style, range.mp);
      return layoutsOf(table, starts, range.start, board, slip).map((layout) => ({ layout, style, starts }));
    }),
  );
}

function mannerOf({ layout, style }: Take, map: Size): Manner {
  return { style, lie: lieOf(layout, map), width: layout.table.width, height: layout.table.height };
}

/** The take with the fewest differences, the first on a tie. */
function closestOf({ board, range }: Question, takes: readonly Take[]): { take: Take; wrong: number } {
  let closest = { take: takes[0] as Take, wrong: Infinity };
  for (const take of takes) {
    const wrong = countDifferences(board, { take, range }, closest.wrong);
    if (wrong < closest.wrong) closest = { take, wrong };
  }
  return closest;
}

/** `tables` are the ways to read one text, the likeliest first. */
export function compareTable(question: Question, tables: readonly Printed[]): Comparison {
  const { board, range } = question;
  const takes = takesOf(question, tables);
  // Where the first reading has the map's size, another must be right and whole to be believed.
  const believed = fits(tables[0] as Printed, board) ? tables.slice(0, 1) : tables;
  const likely = takes.filter(({ layout }) => believed.includes(layout.table));
  const [match] = takes
    .filter((take) => countDifferences(board, { take, range }, 1) === 0)
    .map((take) => ({ take, unchecked: countLeftOut({ take, range }) }))
    .filter(({ take, unchecked }) => unchecked === 0 || likely.includes(take))
    .sort((a, b) => a.unchecked - b.unchecked);

  function verdict(take: Take, differences: Difference[], causes: readonly Cause[], manner = take): Comparison {
    return {
      ...mannerOf(manner, board),
      standIn: smallStandIn(take.layout.table, take.style, range.mp),
      differences,
      unchecked: countLeftOut({ take, range }) - differences.filter((tile) => !cellOn(take.layout, tile)).length,
      causes: causes.map(({ take: its, ...cause }) => ({ ...cause, ...mannerOf(its, board) })),
    };
  }
  if (match) return verdict(match.take, [], doubtsOf(question, likely, match.take));

  const closest = closestOf(
    question,
    likely.filter(({ layout }) => !isStrained(layout, board)),
  );
  const turned = [...takesOf(question, believed, "swapped"), ...takesOf(question, believed, "upsideDown")];
  const causes = causesOf(question, [...likely, ...turned], closest.wrong);
  const named = causes[0]?.take ?? closest.take;
  // A table that lies the wrong way, or round another tile, is marked as it was printed, round the unit.
  const isAlike = ({ layout, style }: Take) => layout.table === named.layout.table && style === named.style;
  const shown = likely.includes(named) ? named : closestOf(question, likely.filter(isAlike)).take;
  const order = (tile: Tile) => (isInside(board, tile) ? tile.y * board.width + tile.x : Number.MAX_SAFE_INTEGER);
  const differences = [...differencesOf(board, { take: shown, range })].sort((a, b) => order(a) - order(b));
  return verdict(shown, differences, causes, named);
}
