// A scene in an address's fragment: "v1.", the data's length, ".", deflated JSON in base64url, and "z".
// The length tells a cut link from a damaged one. The "z" keeps chat programs from dropping a last "_" or "-".
import { pastLimit } from "../runtime/errors.ts";
import { checkScene } from "../schema/checks.ts";
import { limits, type Scene } from "../schema/scene.ts";
import { fileError } from "./errors.ts";
import { parseJson } from "./json.ts";
import { fromBase64, transformed } from "./streams.ts";

export const longestLink = 100_000;

/** The fragment of a text that is one link, or only a link's "#" part. */
export const fragmentIn = (text: string): string | undefined =>
  (/^\s*(?:https?|file):\S*?#(v\d+\.\S*)\s*$/.exec(text) ?? /^\s*#(v\d+\.\d+\.\S+)\s*$/.exec(text))?.[1];

/** `null` if it would be longer than `mostCharacters`, or too large to open again. */
export async function encodeFragment(scene: Scene, mostCharacters = longestLink): Promise<string | null> {
  const json = new TextEncoder().encode(JSON.stringify(scene));
  const bytes =
    json.length > limits.bytes
      ? null
      : await transformed(json, new CompressionStream("deflate"), mostCharacters * 0.75);
  if (!bytes) return null;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v1.${data.length}.${data}z`;
  return fragment.length > mostCharacters ? null : fragment;
}

/** Checks only the types of the scene's fields. `solver.board` checks the rest. */
export async function decodeFragment(fragment: string): Promise<Scene> {
  // Mail programs break long lines.
  const whole = fragment.replace(/^#|\s|%20|%0[ad]/gi, "");
  if (Number(/^v(\d+)\./.exec(whole)?.[1]) > 1) throw fileError("link.newer", {});
  if (/^v(1(\.\d*)?)?$/.test(whole)) throw fileError("link.cut", {});
  const [, length, rest = ""] = /^v1\.(\d+)\.([\w-]*)/.exec(whole) ?? [];
  if (length === undefined) throw fileError("link.damaged", {});
  if (rest.length < Number(length)) {
    const goesOn = /[\w-]/.test(whole.slice(`v1.${length}.${rest}`.length));
    throw fileError(goesOn ? "link.damaged" : "link.cut", {});
  }
  let json: Uint8Array | null;
  try {
    const bytes = fromBase64(rest.slice(0, Number(length)).replaceAll("-", "+").replaceAll("_", "/"));
    json = await transformed(bytes, new DecompressionStream("deflate"), limits.bytes);
  } catch {
    throw fileError("link.damaged", {});
  }
  if (!json) throw pastLimit("limit.size");
  return checkScene(parseJson(new TextDecoder().decode(json)));
}
