// Cuts or extends the rows in a user's text, copying the separators that are there. The reader then checks the result.
import type { Scene } from "tilereach";

interface RowSpan {
  start: number;
  end: number;
  /** Where each cell ends. */
  ends: number[];
  separator: string;
}

const markers = ["b", "B", "S", "@"];
const longestSeparator = 8;

/** The row that begins at `start`, if its cells are there, each written as its key or as a marker. */
function rowAt(text: string, keys: readonly string[], start: number): RowSpan | null {
  const row: RowSpan = { start, end: start, ends: [], separator: "" };
  for (const key of keys) {
    const cellAt = (at: number) => [key, ...markers].find((cell) => text.startsWith(cell, at));
    const reach = row.ends.length === 0 ? row.end : row.end + longestSeparator;
    let at = row.end;
    while (at < reach && cellAt(at) === undefined && /[ \t,;|"']/.test(text[at] ?? "")) at++;
    const cell = cellAt(at);
    if (cell === undefined) return null;
    row.separator = text.slice(row.end, at);
    row.end = at + cell.length;
    row.ends.push(row.end);
  }
  return row;
}

/** How far apart two rows may be, which leaves room for a comment. */
const longestGap = 400;

function rowsIn(text: string, { map }: Scene, from: number): RowSpan[] | null {
  const rows: RowSpan[] = [];
  for (const cells of map) {
    const keys = [...cells];
    const first = rows.at(-1)?.end ?? from;
    let row: RowSpan | null = null;
    for (let start = first; !row && start < first + longestGap; start++) row = rowAt(text, keys, start);
    if (!row) return null;
    rows.push(row);
  }
  return rows;
}

/** `text` holds `before`, from `line` on. `null` if its rows are not found there. */
export function textResized(text: string, line: number, before: Scene, after: Scene): string | null {
  const rows = rowsIn(text, before, text.split("\n", line - 1).join("\n").length);
  const [first, last] = [rows?.[0], rows?.at(-1)];
  if (!rows || !first || !last || last.ends.length < 2) return null;
  const gapBefore = (y: number) => {
    const below = Math.min(y, rows.length - 1);
    return below > 0 ? text.slice(rows[below - 1]?.end, rows[below]?.start) : "\n";
  };
  const written = after.map.map((keys, y) => {
    const row = rows[y];
    const kept = row ? [text.slice(row.start, row.ends[[...keys].length - 1] ?? row.end)] : [];
    const added = [...keys].slice(row?.ends.length ?? 0);
    return (y > 0 ? gapBefore(y) : "") + [...kept, ...added].join((row ?? last).separator);
  });
  return text.slice(0, first.start) + written.join("") + text.slice(last.end);
}
