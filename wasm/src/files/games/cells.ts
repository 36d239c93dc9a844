// Rows of cells between commas, and costs that are written as digits.
import { pastLimit } from "../../runtime/errors.ts";
import { limits } from "../../runtime/limits.ts";
import type { Cost } from "../../schema/scene.ts";
import { fileError } from "../errors.ts";

export const costOfDigit = (digit: string | undefined): Cost => Number(digit) || null;

export interface Row {
  cells: string[];
  line: number;
}

/** The lines that are not blank or `isSkipped`. They must be equally wide, and at most `limits.side + margin` a side. */
export function rowsOf(text: string, margin = 0, isSkipped: (line: string) => boolean = () => false): Row[] {
  const most = limits.side + margin;
  const rows: Row[] = [];
  let line = 0;
  for (const [, content = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    line++;
    if (!content.trim() || isSkipped(content)) continue;
    const cells = content.split(",", most + 1).map((cell) => cell.trim());
    if (cells.length > most || rows.length >= most) throw pastLimit("limit.side");
    const width = rows[0]?.cells.length ?? cells.length;
    if (cells.length !== width) throw fileError("file.row", { found: cells.length, width }, { line, column: 1 });
    rows.push({ cells, line });
  }
  return rows;
}
