// Godot's text format for scenes and resources: sections of keys, whose values are kept as they are written.
import { fileError } from "../errors.ts";

export interface Section {
  tag: string;
  attributes: Map<string, string>;
  values: Map<string, string>;
  line: number;
}

export const unquoted = (value = ""): string => value.replace(/^[&^]?"(.*)"$/s, "$1").replace(/\\(["\\])/g, "$1");

/** The numbers in a value such as `Vector2i(16, 16)`. */
export const numbersIn = (value = ""): number[] => /\(([^()]+)\)$/.exec(value)?.[1]?.split(",", 8).map(Number) ?? [];

/** A string or a bracket can hold line ends, so a statement ends at the first one outside both. */
function* statementsOf(text: string): Generator<[statement: string, line: number]> {
  let [start, line, firstLine, depth, isInString] = [0, 1, 1, 0, false];
  for (let at = 0; at <= text.length; at++) {
    const mark = text[at] ?? "\n";
    if (mark === "\n") {
      line++;
      if (isInString || depth > 0) continue;
      const statement = text.slice(start, at).trim();
      if (statement && !statement.startsWith(";")) yield [statement, firstLine];
      [start, firstLine] = [at + 1, line];
    } else if (text[start] === ";") continue;
    else if (isInString) {
      if (mark === "\\") at++;
      else if (mark === '"') isInString = false;
    } else if (mark === '"') isInString = true;
    else if (mark === "(" || mark === "[" || mark === "{") depth++;
    else if (mark === ")" || mark === "]" || mark === "}") depth--;
  }
  if (start <= text.length) throw fileError("file.syntax", { format: "Godot" }, { line: firstLine, column: 1 });
}

export function parseSections(text: string): Section[] {
  const sections: Section[] = [];
  for (const [statement, line] of statementsOf(text.replace(/\r\n?/g, "\n"))) {
    const tag = /^\[(\w+)/.exec(statement)?.[1];
    const equals = statement.indexOf("=");
    if (tag) {
      const pairs = [...statement.matchAll(/\s(\w{1,40})=("[^"]*"|\w{1,40}\([^()]*\)|\[[^[\]]*\]|[^\s\]]+)/g)];
      const attributes = new Map(pairs.map(([, name = "", value]) => [name, unquoted(value)]));
      sections.push({ tag, attributes, values: new Map(), line });
    } else if (equals > 0 && equals < statement.length - 1) {
      sections.at(-1)?.values.set(statement.slice(0, equals).trim(), statement.slice(equals + 1).trim());
    } else throw fileError("file.syntax", { format: "Godot" }, { line, column: 1 });
  }
  return sections;
}
