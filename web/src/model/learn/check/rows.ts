// Cuts a printed grid into rows of cells, by its brackets or else by its lines.
import { noValuePattern, numberIn } from "./printed-table.ts";

export interface PrintedRow {
  /** From 1. */
  line: number;
  cells: string[];
}

const noValue = new RegExp(`^(?:${noValuePattern})$`, "i");
const unquoted = (cell: string) => cell.trim().replace(/^(["'])(.*)\1$/, "$2");

/** A word that is no table's way to say "out of reach". */
export const isWord = (cell: string): boolean => numberIn(cell) === null && /\p{L}/u.test(cell) && !noValue.test(cell);

/** The innermost brackets are the rows, however they are wrapped over lines. */
export function bracketedRows(text: string): PrintedRow[] {
  const rows: PrintedRow[] = [];
  let [line, counted] = [1, 0];
  for (const { 1: inside = "", index } of text.matchAll(/[[{(]([^[\]{}()]*)[\]})]/g)) {
    line += text.slice(counted, index).split("\n").length - 1;
    counted = index;
    const isSize = /[\w\]]/.test(text[index - 1] ?? "") && /^(\d*|\d*, ?\d*)$/.test(inside);
    if (isSize || inside.trim() === "") continue;
    for (const part of inside.split(";")) {
      const cells = part.trim().replace(/,$/, "");
      rows.push({ line, cells: cells.split(cells.includes(",") ? "," : /\s+/).map(unquoted) });
    }
  }
  return rows.filter(({ cells }) => cells.some((cell) => cell !== "" && !isWord(cell)));
}

/** pandas prints a wide table as blocks, each with the row headings again. */
function withBlocksJoined(text: string): string {
  if (!/ \\$/m.test(text)) return text;
  const [first = [], ...others] = text.split(/\n\s*\n/).map((block) => block.replace(/ *\\$/gm, "").split("\n"));
  const rest = (block: string[], index: number) => (block[index] ?? "").replace(/^\S+/, "");
  return first.map((line, index) => line + others.map((block) => rest(block, index)).join(" ")).join("\n");
}

function cutter(lines: readonly string[]): (line: string) => string[] {
  const numbered = lines.filter((line) => /\d/.test(line));
  const most = (pattern: RegExp) => 2 * numbered.filter((line) => pattern.test(line)).length > numbered.length;
  const bySpaces = (line: string) => line.split(/[\s|:]+/).filter(Boolean);
  if (most(/\|.*\|/)) return (line) => line.replace(/^\s*\||\|\s*$/g, "").split("|");
  const withPoints = (line: string) => line.replace(/(?<=\d),(?=\d)/g, ".");
  if (most(/;./)) return (line) => withPoints(line).split(";");
  if (most(/(?<!,)\t/)) return (line) => withPoints(line).split("\t");
  if (most(/,/) && !most(/[\d-] +[\d-]/)) return (line) => line.replace(/^([^,]*):/, "$1,").split(",");
  return (line) => bySpaces(withPoints(line).replaceAll(",", " "));
}

/** A line without cells stays in the list, because it may part two tables. */
export function lineRows(text: string): PrintedRow[] {
  const isOneLine = !text.trim().includes("\n");
  const lines = (isOneLine ? text.trim().split(/[/;]/) : withBlocksJoined(text).split("\n")).map((line) =>
    line
      .replace(/[│┃║]/g, "|")
      .replace(/^\s*(?:(?:row|line|y|第) *=? *(\d+) *[行列]? *:?|\[(\d+),\])/i, "$1$2:")
      .replace(/\[,(\d+)\]/g, "$1")
      .replace(/[[\]{}]/g, " "),
  );
  const cut = cutter(lines);
  const isRule = (line: string) => /^[\s|:+=_─-╿-]*$/.test(line) && /[─-╿]|[+|:] ?-{3}|-{2}\+|={3}/.test(line);
  const isDivider = (line: string) => /^\s*-{3,}\s*$/.test(line) && lines.some((other) => cut(other).length > 1);
  return lines.flatMap((line, index) =>
    isRule(line) || isDivider(line) ? [] : { line: index + 1, cells: /^ *$/.test(line) ? [] : cut(line).map(unquoted) },
  );
}

/** For a print that leaves tiles out of reach blank. `undefined` unless the values end in evenly spaced columns. */
export function alignedRows(text: string): string[][] | undefined {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const found = lines.map((line) => [...line.matchAll(/\S+/g)].map(({ 0: cell, index }) => ({ cell, index })));
  const ends = [...new Set(found.flat().map(({ cell, index }) => index + cell.length))].sort((a, b) => a - b);
  const [first = 0, second = 0] = ends;
  const pitch = second - first;
  if (pitch < 2) return undefined;
  const hasBlank = lines.some((line) => line.includes(" ".repeat(pitch + 1)) || line.startsWith(" ".repeat(pitch)));
  if (!hasBlank || ends.some((end, column) => end !== first + column * pitch)) return undefined;
  return found.map((row) => ends.map((end) => row.find(({ cell, index }) => index + cell.length === end)?.cell ?? ""));
}
