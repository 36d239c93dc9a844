// Hashes that tell whether two scenes are equal, without keeping both.
import type { Scene } from "tilereach";
import { canonicalJson } from "../support/records.ts";

/** Two 32-bit multiplicative hashes side by side. They need not resist forgery. */
function hashOf(text: string): string {
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

let lastText = { text: "", hash: hashOf("") };

/** A source can be megabytes, and is asked about at every save. */
export function textFingerprint(text: string): string {
  if (text !== lastText.text) lastText = { text, hash: hashOf(text.trim()) };
  return lastText.hash;
}

const knownMaps = new WeakMap<Scene["map"], string>();
/** The row hashes of the last map. An edit leaves most of a large map's rows as they were. */
let knownRows = new Map<Scene["map"][number], string>();

export function tilesFingerprint({ map }: Scene): string {
  if (!knownMaps.has(map)) {
    knownRows = new Map(map.map((row) => [row, knownRows.get(row) ?? hashOf(JSON.stringify(row))]));
    knownMaps.set(map, hashOf(map.map((row) => knownRows.get(row)).join()));
  }
  return knownMaps.get(map) as string;
}

/** The view and the title are no part of it. */
export const sceneFingerprint = (scene: Scene): string =>
  hashOf(canonicalJson({ ...scene, map: tilesFingerprint(scene), view: undefined, title: undefined }));
