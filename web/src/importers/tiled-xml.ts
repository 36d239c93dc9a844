// Puts Tiled's XML, .tmx and .tsx, into the shape of its JSON, so that one reader serves both.
import { limits, pastLimit } from "tilereach";
import { Refusal } from "../refusal.ts";

type Json = Record<string, unknown>;

const numeric = new Set(["firstgid", "height", "id", "width", "x", "y"]);

function* childrenOf(parent: Element): Generator<Element> {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) yield child;
}

const named = (parent: Element, ...names: string[]) =>
  [...childrenOf(parent)].filter(({ tagName }) => names.includes(tagName));

function attributesOf(element: Element): Json {
  return Object.fromEntries(
    [...element.attributes].map(({ name, value }) => [name, numeric.has(name) ? Number(value) : value]),
  );
}

function tilesetOf(element: Element): Json {
  const tiles = named(element, "tile").map((tile) => ({
    ...attributesOf(tile),
    properties: named(tile, "properties").flatMap((list) => named(list, "property").map(attributesOf)),
  }));
  return { ...attributesOf(element), type: "tileset", tiles };
}

function tilesOf(holder: Element, encoding: string | null): string | number[] {
  if (encoding !== null) return holder.textContent ?? "";
  return Array.from(childrenOf(holder), (tile) => Number(tile.getAttribute("gid") ?? 0));
}

function layersOf(parent: Element): Json[] {
  return named(parent, "layer", "group").map((layer) => {
    const common = { ...attributesOf(layer), visible: layer.getAttribute("visible") !== "0" };
    if (layer.tagName === "group") return { ...common, type: "group", layers: layersOf(layer) };
    const [data] = named(layer, "data");
    if (!data) return { ...common, type: "tilelayer" };
    const encoding = data.getAttribute("encoding");
    const isInfinite = layer.ownerDocument.documentElement.getAttribute("infinite") === "1";
    const tiles = isInfinite
      ? { chunks: named(data, "chunk").map((chunk) => ({ ...attributesOf(chunk), data: tilesOf(chunk, encoding) })) }
      : { data: tilesOf(data, encoding) };
    return { ...common, ...attributesOf(data), type: "tilelayer", ...tiles };
  });
}

/** Before the parser builds a tree of it. */
function checkNesting(text: string): void {
  let depth = 0;
  for (const [tag] of text.matchAll(/<[^!?<>][^<>]*>/g)) {
    if (tag[1] === "/") depth--;
    else if (!tag.endsWith("/>") && ++depth > limits.nesting) throw pastLimit("limit.nesting");
  }
}

export function parseTiledXml(text: string): Json {
  // Tiled writes no entities, and they can make a small file expand without bound.
  if (text.includes("<!ENTITY")) throw new Refusal("file.xml", "<!ENTITY>");
  checkNesting(text);
  const root = new DOMParser().parseFromString(text.trimStart(), "application/xml").documentElement;
  const fault = root.ownerDocument.querySelector("parsererror");
  if (fault) throw new Refusal("file.xml", (fault.querySelector("div") ?? fault).textContent?.trim().slice(0, 200));
  if (root.tagName === "tileset") return tilesetOf(root);
  if (root.tagName !== "map") throw new Refusal("file.unknown", `<${root.tagName}>`);
  const infinite = root.getAttribute("infinite") === "1";
  return {
    ...attributesOf(root),
    type: "map",
    infinite,
    tilesets: named(root, "tileset").map(tilesetOf),
    layers: layersOf(root),
  };
}
