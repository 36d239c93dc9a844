// Breaks a text into lines, between words or between Chinese characters.

const wide = "\\u2e80-\\ud7ff\\uf900-\\uffef";
/** What no line may break inside. Brackets and stops stay with the character that they belong to. */
const unbroken = new RegExp(`[（「『“《]*(?:[${wide}]|[^\\s${wide}]+)[，。、；：！？）」』”》…]* ?`, "gu");

export interface Wrapped {
  lines: string[];
  isWhole: boolean;
}

/** `widthOf` measures a text. Past `mostLines` it is cut, and ends in "…". */
export function wrapped(text: string, widthOf: (text: string) => number, room: number, mostLines: number): Wrapped {
  const fits = (line: string) => widthOf(line.trimEnd()) <= room;
  const letters = (word: string) => word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const lines: string[] = [];
  for (const paragraph of text.split("\n").filter((one) => one.trim())) {
    const parts = paragraph.replace(/\s+/g, " ").match(unbroken) ?? [];
    let line = "";
    for (const part of parts.flatMap((word) => (fits(word) ? word : letters(word)))) {
      if (line && !fits(line + part)) {
        lines.push(line.trimEnd());
        line = "";
      }
      line += part;
      if (lines.length > mostLines) break;
    }
    lines.push(line.trimEnd());
  }
  if (lines.length <= mostLines) return { lines, isWhole: true };
  const last = [...letters(lines[mostLines - 1] ?? "")];
  while (last.length > 0 && !fits(`${last.join("")}…`)) last.pop();
  return { lines: [...lines.slice(0, mostLines - 1), `${last.join("").trimEnd()}…`], isWhole: false };
}
