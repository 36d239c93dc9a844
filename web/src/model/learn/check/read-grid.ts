// Tables that are printed as rows: plain, bracketed, with headings, or as one flat list.
import type { Size } from "../../geometry/tiles.ts";
import { commonest } from "../../support/lists.ts";
import { cellOf, type Fault, gridOf, listOf, numberIn, type PrintedTable } from "./printed-table.ts";
import { alignedRows, bracketedRows, isWord, lineRows, type PrintedRow } from "./rows.ts";

type Cells = readonly (readonly string[])[];

export const fits = (table: Size, map: Size): boolean => table.width === map.width && table.height === map.height;

const isValue = (cell: string) => /\d|^(true|false)$/i.test(cell);

const commonestWidth = (rows: readonly PrintedRow[]): number => commonest(rows.map(({ cells }) => cells.length)) ?? 0;

/** The first number, if these count up by one, as "0 1 2" and "x3 x4" do. */
function countFrom(headings: readonly string[]): number | undefined {
  const numbers = headings.map((heading) => Number(/^[a-z_]*(-?\d+)$/i.exec(heading)?.[1]));
  return numbers.every((number, index) => number === (numbers[0] as number) + index) ? numbers[0] : undefined;
}

/** A row may say "unreachable" many times, but it does not begin with a word and go on with another. */
function isCaption({ cells }: PrintedRow, width: number): boolean {
  if (cells.length !== width) return cells.some(isWord);
  if (width === 1) return !/[\d.#-]/.test(cells.join("")) || /\p{L}{4}|=/u.test(cells.join(""));
  const wordsUsed = new Set(cells.filter((cell) => isWord(cell) && cell.length > 1));
  return isWord(cells[0] ?? "") && (wordsUsed.size > 1 || cells.some((cell) => cell.includes("=")));
}

/** A table whose first row and first column are headings. The corner may be blank, named or left out. */
function underHeadings(rows: readonly PrintedRow[]): PrintedTable | undefined {
  const width = rows.at(-1)?.cells.length ?? 0;
  // pandas gives the name of the index a line of its own.
  const [head = [], ...body] = rows.map(({ cells }) => cells).filter((cells) => !isWord(cells.join(" ")) || cells[1]);
  const hasCorner = head.length === width && numberIn(head[0] ?? "") === null;
  if (width < 2 || !(hasCorner || head.length === width - 1) || body.length === 0) return undefined;
  if (body.some((cells) => cells.length !== width)) return undefined;
  const [across, down] = [head.slice(hasCorner ? 1 : 0), body.map(([first = ""]) => first)];
  // Before so few headings, a dash is more likely a tile out of reach.
  if (head[0] === "-" && Math.min(across.length, down.length) < 2) return undefined;
  const [x, y] = [countFrom(across), countFrom(down)];
  if ((x === undefined && !across.every(isWord)) || (y === undefined && !down.every(isWord))) return undefined;
  const values = body.map((cells) => cells.slice(1));
  return gridOf(values, { x: x ?? 0, y: y ?? 0 });
}

/** Rows of "x y value", or of "x y" alone. */
function asList(rows: Cells): PrintedTable | undefined {
  const width = rows[0]?.length;
  const cells = rows.map(([x, y, text = ""]) => cellOf(Number(x), Number(y), text));
  if ((width !== 2 && width !== 3) || !cells.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))) return;
  const list = listOf("pair", cells, width === 2);
  return list.cells.length === rows.length ? list : undefined;
}

/** Each way to read rows of one length. */
function waysToRead(rows: Cells, map: Size): PrintedTable[] {
  const flat = rows.flat();
  const isLine = rows.length === 1 || rows[0]?.length === 1;
  const ways: (PrintedTable | undefined)[] = [];
  const [first = ""] = flat;
  if (isLine && first.length > 1 && flat.every((cell) => cell.length === first.length)) {
    ways.push(gridOf(flat.map((cell) => [...cell])));
  }
  if (isLine && flat.length === map.width * map.height) {
    ways.push(gridOf(Array.from({ length: map.height }, (_, y) => flat.slice(y * map.width, (y + 1) * map.width))));
  }
  ways.push(gridOf(rows), asList(rows));
  const trimmed = [
    countFrom(rows.map(([number = ""]) => number)) !== undefined && rows.map((cells) => cells.slice(1)),
    countFrom(rows[0] ?? []) !== undefined && rows.slice(1),
  ];
  const fitting = trimmed.flatMap((cells) => (cells ? gridOf(cells) : [])).filter((table) => fits(table, map));
  return [...ways.filter((way) => way !== undefined), ...fitting];
}

/** A separator after each row's last cell makes no column. */
function withoutLastSeparator(rows: readonly PrintedRow[], map: Size): readonly PrintedRow[] {
  const isEven = rows.every(({ cells }) => cells.length === rows[0]?.cells.length);
  if (isEven && (rows[0]?.cells.length === map.width || rows.some(({ cells }) => cells.at(-1) !== ""))) return rows;
  return rows.map(({ line, cells }) => ({ line, cells: cells.at(-1) === "" ? cells.slice(0, -1) : cells }));
}

function readRows(found: readonly PrintedRow[], map: Size): PrintedTable[] | Fault {
  const filled = found.filter(({ cells }) => cells.length > 0);
  const usual = commonestWidth(filled.filter(({ cells }) => !cells.every(isWord)).reverse());
  const rows = withoutLastSeparator(
    filled.filter((row) => !isCaption(row, usual)),
    map,
  );
  const lastRow = filled.findLastIndex((row) => !isCaption(row, usual));
  const headed = [0, 1, 2]
    .map((skipped) => filled.slice(skipped, lastRow + 1))
    .filter((_, skipped) => filled.slice(0, skipped).every((row) => isCaption(row, usual)));
  const withHeadings = headed.flatMap((lines) => underHeadings(lines) ?? []).slice(0, 1);
  if (!rows.some(({ cells }) => cells.some(isValue))) return { fault: "noTable" };
  const expected = commonestWidth(rows);
  const odd = rows.find(({ cells }) => cells.length !== expected);
  if (odd) {
    return withHeadings[0] ? withHeadings : { fault: "ragged", line: odd.line, found: odd.cells.length, expected };
  }
  const cells = rows.map((row) => row.cells);
  const isUnevenDigits = expected === 1 && cells.every(([cell = ""]) => cell.length > 2 && !/\d\.\d+$/.test(cell));
  if (isUnevenDigits && cells.some(([cell]) => cell?.length !== cells[0]?.[0]?.length)) {
    const byDigit = rows.map(({ line, cells: [digits = ""] }) => ({ line, cells: [...digits] }));
    return readRows(byDigit, map);
  }
  return [...withHeadings, ...waysToRead(cells, map)];
}

/** The runs of rows between blank lines and captions, the last first: a program often prints its map, then its answer. */
function parts(rows: readonly PrintedRow[]): PrintedRow[][] {
  const runs: PrintedRow[][] = [[]];
  for (const row of rows) {
    if (row.cells.every(isWord)) runs.unshift([]);
    else runs[0]?.push(row);
  }
  return runs.filter((run) => run.length > 0);
}

export function readGrids(text: string, map: Size): PrintedTable[] | Fault {
  const bracketed = /\[,\d+\]/.test(text) ? [] : bracketedRows(text);
  const lines = lineRows(text);
  const count = (rows: readonly PrintedRow[]) => rows.flatMap(({ cells }) => cells).filter(isValue).length;
  const isByBrackets = 2 * count(bracketed) > count(lines) && bracketed.some(({ cells }) => cells.length > 1);
  const rows = isByBrackets ? bracketed : lines;
  const whole = readRows(rows, map);
  const ways = Array.isArray(whole) ? whole : [];
  const fitting = (ways.some((way) => fits(way, map)) ? [] : parts(rows))
    .map((part) => readRows(part, map))
    .flatMap((read) => (Array.isArray(read) ? read.filter((way) => fits(way, map)) : []));
  const aligned = ways.length === 0 && fitting.length === 0 ? alignedRows(text) : undefined;
  const all = [...ways, ...fitting.slice(0, 1), ...(aligned ? [gridOf(aligned)] : [])];
  return all.length > 0 ? all.sort((a, b) => Number(fits(b, map)) - Number(fits(a, map))) : whole;
}
