// Tables that name each tile: dictionaries, maps, lists of points, and a line a tile.
import type { Size } from "../../geometry/tiles.ts";
import { type Cell, cellOf, listOf, noValuePattern, numberPattern, type PrintedTable } from "./printed-table.ts";

const value = `(${numberPattern}|${noValuePattern})`;
/** Unity prints a position as (1.00, 2.00). */
const whole = String.raw`(-?\d+)(?:\.0+)?`;
const arrow = " *(?::|=>|->|=|→) *";
const all = (pattern: string, text: string) => [...text.matchAll(new RegExp(pattern, "gi"))];
const listed = ([, x, y, text = ""]: RegExpExecArray) => cellOf(Number(x), Number(y), text);

const valueNames = /left|remain|mp|move|cost|spent|dist|剩|消耗/i;

/** `{x: 1, y: 0, left: 2}`, `Point(x=1, y=0): 2`, `row=0 col=1 mp=2`. */
function points(text: string): PrintedTable | undefined {
  const field = (names: string) => String.raw`\b(?:${names})["']? *[:=] *${whole}`;
  const [across, down] = [field("x|col|column"), field("y|row")];
  const found = all(String.raw`${across}[\s,;"']*${down}|${down}[\s,;"']*${across}`, text);
  if (found.length === 0) return undefined;
  const valuesIn = (part: string) => all(String.raw`([a-z_一-鿿]*)["']?[ :=>]*(?<![\w.])${value}(?!\w)`, part);
  const namedIn = (part: string) => valuesIn(part).find(([, name]) => valueNames.test(name ?? ""));
  const cells = found.map((match, index) => {
    const before = /[{(][^{}()]*$/.exec(text.slice(found[index - 1]?.index, match.index))?.[0] ?? "";
    const after = text.slice(match.index + match[0].length, found[index + 1]?.index);
    const chosen = namedIn(before) ?? namedIn(after) ?? valuesIn(after)[0];
    return cellOf(Number(match[1] ?? match[4]), Number(match[2] ?? match[3]), chosen?.[2] ?? "");
  });
  const isBare = cells.every((cell) => cell.text === "");
  return listOf("point", cells, isBare);
}

/** A line a tile under the headings "x y mp", with or without pandas's index before them. */
function records(text: string): Cell[] {
  const lines = text.trim().split("\n");
  const [head = [], ...rows] = lines.map((line): string[] => line.match(/[^\s,;]+/g) ?? []);
  const across = head.findIndex((name) => /^(x|col|column)$/i.test(name));
  const down = head.findIndex((name) => /^(y|row)$/i.test(name));
  const others = head.flatMap((_, index) => (index === across || index === down ? [] : index));
  const column = others.find((index) => valueNames.test(head[index] ?? "")) ?? others[0];
  if (across < 0 || down < 0 || column === undefined) return [];
  return rows
    .map((row) => row.slice(-head.length))
    .map((row) => cellOf(Number(row[across]), Number(row[down]), row[column] ?? ""))
    .filter(({ x, y }) => Number.isInteger(x) && Number.isInteger(y));
}

/** `{0: {0: 2, 1: 1}, 1: {0: 1}}`. */
function nested(text: string): Cell[] {
  return all(String.raw`(\d+)["']?${arrow}\{([^{}]*)\}`, text).flatMap(([, outer, inner = ""]) =>
    all(String.raw`(\d+)["']?${arrow}${value}`, inner).map(([, key, cell = ""]) =>
      cellOf(Number(key), Number(outer), cell),
    ),
  );
}

/** `{0: 2, 1: 1, 4: 1}`, where a key is y × width + x. */
function indexed(text: string, { width }: Size): Cell[] {
  if (!new RegExp(String.raw`\{\s*["']?\d+["']?${arrow}${value}\s*[,}]`, "i").test(text)) return [];
  return all(String.raw`(\d+)["']?${arrow}${value}`, text).map(([, key, cell = ""]) =>
    cellOf(Number(key) % width, Math.floor(Number(key) / width), cell),
  );
}

/** `(1, 0): 2`, `'1,0' => 2`, `[(1, 0), 2]`, `left[1][0] = 2`, `(1, 0, 0) mp 2`. */
function paired(text: string): Cell[] {
  const name = "(?:[a-z_一-鿿][a-z_一-鿿 ]*[ :=]*)?";
  const forms = [
    String.raw`[([<]${whole}(?:, *|\]\[)${whole}(?:, *0(?:\.0+)?)?[)\]>]["']?(?:${arrow}[([]?|, *|[ \t]+)${name}?${value}(?!\w)`,
    String.raw`(?<![\w.])${whole}(?:, *|[_:;|x -])${whole}["'\]}]?${arrow}${value}(?!\w)`,
    String.raw`(?<=^|\n)${whole},${whole}[ \t]+${value} *(?=\n|$)`,
  ];
  return forms.map((form) => all(form, text).map(listed)).find((cells) => cells.length > 0) ?? [];
}

/** `undefined` if the text does not name its tiles. */
export function readList(text: string, map: Size): PrintedTable | undefined {
  const named = points(text);
  if (named) return named;
  const byHeading = records(text);
  if (byHeading.length > 0) return listOf("point", byHeading);
  const byRow = nested(text);
  if (byRow.length > 0) return listOf("pair", byRow);
  const byIndex = indexed(text, map);
  if (byIndex.length > 0) return listOf("point", byIndex);
  const cells = paired(text);
  // One such pair above a table is a caption: "start (0, 1): 9 MP".
  const isCaption = cells.length === 1 && all(numberPattern, text).length > 4;
  return cells.length > 0 && !isCaption ? listOf("pair", cells) : undefined;
}
