// Reads what learners' code prints. A text can often be read in several ways, and the comparison picks among them.
import type { Size } from "../../geometry/tiles.ts";
import type { Fault, PrintedTable } from "./printed-table.ts";
import { readGrids } from "./read-grid.ts";
import { readList } from "./read-list.ts";

/** Without what languages print around the values. Every line stays where it was. */
function plain(text: string): string {
  return (
    text
      .normalize("NFKC")
      .replace(/\r\n?/g, "\n")
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours begin with one.
      .replace(/\u001b\[[\d;]*m|[\u200b\ufeff]/g, "")
      .replace(/[−–—]/g, "-")
      .replace(/\bN\/A\b/gi, "NA")
      .replace(/^ *(?:>>>|\$ |```|In \[\d+\]:).*|^Out\[\d+\]:|^\[\d+ rows x \d+ columns\]|(?:^| )\/\/.*/gm, "")
      .replace(/\b(?:np\.\w+|Some|Optional|Decimal|float|Just)\(([^()[\]]*)\)/g, "$1")
      .replace(/, *(?:dtype=[\w.]+|shape=\([\d, ]*\))|<(?:class|function) .*?>(?=,)/g, "")
      .replace(/\b\w*(?:Array|Map|Set) ?\(\d+\)|\(\d+\)(?= *[[{])/g, "")
      .replace(/<(\d{1,4}) empty items?>|empty × (\d{1,4})/g, (_, node, chrome) =>
        new Array(Number(node ?? chrome)).fill("-").join(", "),
      )
  );
}

/** A row of dots may be tiles out of reach, so only dots that stand among spaced or bracketed values are a gap. */
function shortener(text: string): Extract<Fault, { fault: "shortened" }>["by"] | undefined {
  if (/\.\.\. \d+ more items?|\[Array\]|, *\.\.\. *[\]}]/.test(text)) return "console";
  if (/\[[^[\]]*[ ,]\.\.\.[ ,][^[\]]*\]|\],?\s+\.\.\.,?\s+\[/.test(text)) return "numpy";
  const [hasColumnGap, hasRowGap] = [/^ +\S.*\d +\.\.\. +\d/.test(text), /^\.\.\.? +\.\.\.?( +\.\.\.?)*$/m.test(text)];
  return hasColumnGap || (hasRowGap && /^ +\d/.test(text)) ? "pandas" : undefined;
}

/** The likeliest reading first; never an empty list. */
export function readPrinted(pasted: string, map: Size): PrintedTable[] | Fault {
  const text = plain(pasted);
  const by = /^\[\d+ rows x \d+ columns\]/m.test(pasted) && text.includes("..") ? "pandas" : shortener(text);
  if (by) return { fault: "shortened", by };
  const list = readList(text, map);
  return list ? [list] : readGrids(text, map);
}
