// Parses JSON with limits and error positions, and writes a scene as readable JSON.
import { pastLimit } from "../runtime/errors.ts";
import { limits, type Scene } from "../schema/scene.ts";
import { fileError } from "./errors.ts";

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

/** Uses the position in the engine's message if it has one, or else that of the first invalid token. */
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
    throw fileError("file.json", { detail: message.replace(/\s+/g, " ") }, placeOfFault(text, message));
  }
}

/** A line for each row, terrain, class and unit, so that the file reads and diffs well. */
export function sceneAsJson(scene: Scene): string {
  const fields = Object.entries(scene).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const block = (open: string, close: string, lines: string[]) =>
      `"${name}": ${open}${lines.map((line) => `\n    ${line}`).join(",")}\n  ${close}`;
    const json = (item: unknown) => JSON.stringify(item);
    if (Array.isArray(value)) return block("[", "]", value.map(json));
    if (name !== "terrain" && name !== "classes") return `"${name}": ${json(value)}`;
    const entries = Object.entries(value as object).map(([key, item]) => `${json(key)}: ${json(item)}`);
    return block("{", "}", entries);
  });
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
