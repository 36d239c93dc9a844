// Detects a file's format from its content. A file that no importer knows is map text.
import { isObject } from "../schema/shapes.ts";
import { fileError } from "./errors.ts";
import { awbw } from "./games/awbw.ts";
import { wesnoth } from "./games/wesnoth.ts";
import { godot } from "./godot/scene.ts";
import type { Document, Importer, Json } from "./importer.ts";
import { parseJson } from "./json.ts";
import { ldtk } from "./ldtk/level.ts";
import { rpgMaker } from "./rpg-maker/map.ts";
import { savedScene } from "./saved-scene.ts";
import { tiled } from "./tiled/map.ts";
import { uvtt } from "./uvtt.ts";

const textImporters: readonly Importer[] = [tiled, godot, rpgMaker, wesnoth];
const jsonImporters: readonly Importer[] = [tiled, ldtk, rpgMaker, uvtt, awbw, savedScene];

/** Moving AI's list of searches to run on a map. */
const scenario = /^version [\d.]+\s+\d+[\t ]\S+\.map[\t ]/;

/** Chat programs and Markdown put a code fence round a document. */
const unfenced = (text: string) =>
  /^\s*```/.test(text)
    ? text
        .replace(/^\s*```.*/, "")
        .trimEnd()
        .replace(/```$/, "")
    : text;

/** A note above a document, such as the name of its file. */
const leadingComments = /^(?:\s*(?:\/\/.*|\/\*[\s\S]*?\*\/)){1,100}/;

function jsonIn(whole: string): Json | undefined {
  // Comments become spaces, so that an error's line and column stay right.
  const text = whole.replace(leadingComments, (comments) => comments.replace(/.+/g, (line) => " ".repeat(line.length)));
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    const json = parseJson(text);
    return isObject(json) ? json : undefined;
  } catch (error) {
    if (jsonImporters.some((importer) => importer.isDamaged?.(text))) throw error;
    // Source code, such as a Python dictionary or JSON with comments.
    return undefined;
  }
}

/** `undefined` if the text is no known document. Throws if it is a damaged one. */
export function documentIn(name: string, whole: string): Document | undefined {
  const text = unfenced(whole);
  if (scenario.test(text)) throw fileError("file.notAMap", { kind: "scenario" });
  const documentOf = (importer: Importer, json: Json | undefined) => {
    const role = json && importer.roleOf(json);
    return role && { name, json, importer, role };
  };
  for (const importer of textImporters) {
    const document = documentOf(importer, importer.parse?.(text));
    if (document) return document;
  }
  const json = jsonIn(text);
  return jsonImporters.map((importer) => documentOf(importer, json)).find(Boolean);
}

/** For each document that others hold a copy of, such as a base scene, those others. */
export function holdersAmong(documents: readonly Document[]): Map<Document, Set<Document>> {
  const holders = new Map<Document, Set<Document>>();
  for (const importer of textImporters)
    for (const [holder, held] of importer.holdings?.(documents.filter((one) => one.importer === importer)) ?? [])
      for (const one of held) holders.set(one, (holders.get(one) ?? new Set()).add(holder));
  return holders;
}

/** Guesses a format that has no signature, such as Advance Wars By Web's lists of ids. */
export function guessFor(name: string, text: string) {
  for (const importer of jsonImporters) {
    const guess = importer.guess?.(unfenced(text));
    if (guess)
      return {
        likelihood: guess.likelihood,
        document: { name, json: guess.json, importer, role: "map" } satisfies Document,
      };
  }
  return undefined;
}

/** Whether the text is a file of a known format, whole or damaged, and so no map text. */
export function isDocument(text: string): boolean {
  try {
    return documentIn("", text) !== undefined || guessFor("", text)?.likelihood === "likely";
  } catch {
    return true;
  }
}
