// JSON in and out.
import { pastLimit } from "../runtime/errors.ts";
import { limits, type Scene } from "../schema/scene.ts";
import { refusal } from "./errors.ts";

function checkNesting(text: string): void {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === "\\") at++;
    else if (mark === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (mark === "]" || mark === "}") depth--;
    else if ((mark === "[" || mark === "{") && ++depth > limits.nesting) throw pastLimit("limit.nesting");
  }
}

const token =
  /\s*(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[:[\]{}]|,(?!\s*[,\]}]))/y;

/** Engines give a position for some faults only. For the rest it is the first thing that JSON cannot hold. */
function placeOfFault(text: string, message: string): { line: number; column: number } {
  let at = Number(/position (\d+)/.exec(message)?.[1] ?? Number.NaN);
  if (Number.isNaN(at)) {
    for (at = token.lastIndex = 0; token.test(text); ) at = token.lastIndex;
    at += Math.max(text.slice(at).search(/\S/), 0);
  }
  let [line, lineStart] = [1, 0];
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", lineStart))
    [line, lineStart] = [line + 1, end + 1];
  return { line, column: at - lineStart + 1 };
}

export function parseJson(text: string): unknown {
  checkNesting(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    throw refusal("file.json", { detail: message.replace(/\s+/g, " ") }, placeOfFault(text, message));
  }
}

/** A line for each row, terrain, class and unit, so that the file reads and diffs well. */
export function sceneAsJson(scene: Scene): string {
  const fields = Object.entries(scene).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const block = (open: string, lines: string[], close: string) =>
      `"${name}": ${open}${lines.map((line) => `\n    ${line}`).join(",")}\n  ${close}`;
    if (Array.isArray(value))
      return block(
        "[",
        value.map((item) => JSON.stringify(item)),
        "]",
      );
    if (name !== "terrain" && name !== "classes") return `"${name}": ${JSON.stringify(value)}`;
    return block(
      "{",
      Object.entries(value as object).map(([key, item]) => `${JSON.stringify(key)}: ${JSON.stringify(item)}`),
      "}",
    );
  });
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
