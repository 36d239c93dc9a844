// Compares a table that someone's own code printed with the solver's.
import type { Tile } from "tilereach";
import { isInside, type Size } from "../../geometry/tiles.ts";
import type { CheckContext } from "./bugs.ts";
import { type Cause, causesOf, otherExplanations } from "./causes.ts";
import { agrees, closestOf, countLeftOut, type Decoding, type Difference, differencesOf } from "./differences.ts";
import { type Alignment, alignmentOf, cellOn, isUnlikely, layoutsOf } from "./layouts.ts";
import type { PrintedTable } from "./printed-table.ts";
import { fits } from "./read-grid.ts";
import { startsOf } from "./starts.ts";
import { type Style, smallSentinel, stylesOf } from "./styles.ts";

/** How a table was read. */
export interface TableFormat extends Size {
  style: Style;
  alignment?: Alignment;
}

export type NamedCause = Omit<Cause, "decoding"> & TableFormat;

export interface CheckResult extends TableFormat {
  /** A number that was taken for out of reach, though it is small enough to be a value. */
  sentinel?: number;
  /** In reading order, and those off the map last. */
  differences: Difference[];
  /** How many tiles in reach lie beyond the table's edge, and so were not compared. */
  unchecked: number;
  /** Each would account for the table by itself. With no differences, they are other ways to read it. */
  causes: NamedCause[];
}

function decodingsOf(
  { board, range }: CheckContext,
  tables: readonly PrintedTable[],
  bug?: "swapped" | "upsideDown",
): Decoding[] {
  return tables.flatMap((table) =>
    stylesOf(table, board).flatMap((style) => {
      const starts = startsOf(table, style, range.mp);
      return layoutsOf(table, starts, range.start, board, bug).map((layout) => ({ layout, style, starts }));
    }),
  );
}

function formatOf({ layout, style }: Decoding, map: Size): TableFormat {
  return { style, alignment: alignmentOf(layout, map), width: layout.table.width, height: layout.table.height };
}

/** `tables` are the ways to read one text, the likeliest first. */
export function compareTable(context: CheckContext, tables: readonly PrintedTable[]): CheckResult {
  const { board, range } = context;
  const decodings = decodingsOf(context, tables);
  // If the likeliest parse has the map's size, another counts only if it matches the whole range.
  const believed = fits(tables[0] as PrintedTable, board) ? tables.slice(0, 1) : tables;
  const likely = decodings.filter(({ layout }) => believed.includes(layout.table));
  const [match] = decodings
    .filter((decoding) => agrees(board, { decoding, range }))
    .map((decoding) => ({ decoding, unchecked: countLeftOut({ decoding, range }) }))
    .filter(({ decoding, unchecked }) => unchecked === 0 || likely.includes(decoding))
    .sort((a, b) => a.unchecked - b.unchecked);

  function verdict(
    decoding: Decoding,
    differences: Difference[],
    causes: readonly Cause[],
    format = decoding,
  ): CheckResult {
    return {
      ...formatOf(format, board),
      sentinel: smallSentinel(decoding.layout.table, decoding.style, range.mp),
      differences,
      unchecked:
        countLeftOut({ decoding, range }) - differences.filter((tile) => !cellOn(decoding.layout, tile)).length,
      causes: causes.map(({ decoding: its, ...cause }) => ({ ...cause, ...formatOf(its, board) })),
    };
  }
  if (match) return verdict(match.decoding, [], otherExplanations(context, likely, match.decoding));

  function closestAmong(some: readonly Decoding[]) {
    const trials = some.map((decoding) => ({ decoding, range }));
    const { trial, wrong } = closestOf(board, trials);
    return { decoding: trial?.decoding as Decoding, wrong };
  }
  const closest = closestAmong(likely.filter(({ layout }) => !isUnlikely(layout, board)));
  const turned = [...decodingsOf(context, believed, "swapped"), ...decodingsOf(context, believed, "upsideDown")];
  const causes = causesOf(context, [...likely, ...turned], closest.wrong);
  const named = causes[0]?.decoding ?? closest.decoding;
  // A table that is transposed, flipped or shifted is still marked on the map as it was printed.
  const isAlike = ({ layout, style }: Decoding) => layout.table === named.layout.table && style === named.style;
  const shown = likely.includes(named) ? named : closestAmong(likely.filter(isAlike)).decoding;
  const order = (tile: Tile) => (isInside(board, tile) ? tile.y * board.width + tile.x : Number.MAX_SAFE_INTEGER);
  const differences = [...differencesOf(board, { decoding: shown, range })].sort((a, b) => order(a) - order(b));
  return verdict(shown, differences, causes, named);
}
