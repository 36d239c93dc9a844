// Puts Tiled's XML, .tmx, .tsx and .tx, into the shape of its JSON, so that one reader serves both.
import type { XmlElement } from "@rgrove/parse-xml";
import type { Json } from "../importer.ts";
import { childrenOf, rootOf, rootTagOf } from "../xml.ts";

const numeric = new Set(
  "columns firstgid gid height hexsidelength id margin offsetx offsety opacity rotation spacing tileheight tileid tilewidth width x y".split(
    " ",
  ),
);

function attributesOf({ attributes }: XmlElement): Json {
  const valueFor = (name: string, value: string) =>
    name === "visible" ? value !== "0" : numeric.has(name) ? Number(value) : value;
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [name, valueFor(name, value)]));
}

const grandchildrenOf = (element: XmlElement, list: string, item: string) =>
  childrenOf(element, list).flatMap((holder) => childrenOf(holder, item));

function propertiesOf(element: XmlElement): Json[] {
  return grandchildrenOf(element, "properties", "property").map((property) => {
    const { name, type, propertytype, value = property.text } = property.attributes;
    const members = type === "class" && propertiesOf(property).map((member) => [member.name, member.value]);
    return { name, propertytype, value: members ? Object.fromEntries(members) : value };
  });
}

const described = (element: XmlElement): Json => ({ ...attributesOf(element), properties: propertiesOf(element) });

function imageOf(element: XmlElement): Json {
  const [image] = childrenOf(element, "image").map(attributesOf);
  return image ? { image: image.source, imagewidth: image.width, imageheight: image.height } : {};
}

function objectOf(element: XmlElement): Json {
  const shapes = childrenOf(element, "capsule", "ellipse", "polygon", "polyline", "text").map(({ name }) => [
    name,
    true,
  ]);
  return { ...described(element), ...Object.fromEntries(shapes) };
}

function tilesetOf(element: XmlElement): Json {
  const tiles = childrenOf(element, "tile").map((tile) => ({
    ...described(tile),
    ...imageOf(tile),
    objectgroup: { objects: grandchildrenOf(tile, "objectgroup", "object").map(attributesOf) },
  }));
  const wangsets = grandchildrenOf(element, "wangsets", "wangset").map((set) => ({
    colors: childrenOf(set, "wangcolor").map(described),
    wangtiles: childrenOf(set, "wangtile").map((tile) => ({
      ...attributesOf(tile),
      wangid: (tile.attributes.wangid ?? "").split(",", 8).map(Number),
    })),
  }));
  const [tileoffset] = childrenOf(element, "tileoffset").map(attributesOf);
  return { ...attributesOf(element), ...imageOf(element), type: "tileset", tiles, wangsets, tileoffset };
}

function tilesOf(holder: XmlElement, encoding: string | undefined): string | number[] {
  if (encoding !== undefined) return holder.text;
  return childrenOf(holder, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
}

function layersOf(parent: XmlElement, isInfinite: boolean): Json[] {
  return childrenOf(parent, "layer", "group", "objectgroup", "imagelayer").map((layer) => {
    const common = { ...described(layer), type: layer.name === "layer" ? "tilelayer" : layer.name };
    if (layer.name === "group") return { ...common, layers: layersOf(layer, isInfinite) };
    const [data] = childrenOf(layer, "data");
    if (!data) return { ...common, objects: childrenOf(layer, "object").map(objectOf) };
    const { encoding, compression } = data.attributes;
    const chunkOf = (chunk: XmlElement) => ({ ...attributesOf(chunk), data: tilesOf(chunk, encoding) });
    const tiles = isInfinite ? { chunks: childrenOf(data, "chunk").map(chunkOf) } : { data: tilesOf(data, encoding) };
    return { ...common, encoding, compression, ...tiles };
  });
}

/** Games' own XML may have a `<map>` too. A file that ends inside its first tag counts as truncated Tiled XML. */
export function isTiledXml(text: string): boolean {
  if (!/^\s*<(\?xml|!DOCTYPE|!--|map\s|tileset\s|template>)/.test(text)) return false;
  const tag = rootTagOf(text);
  if (tag === undefined) return /^\s*<(\?xml|map|tileset)/.test(text);
  if (tag === "<template>") return /<object\s/.test(text);
  const hasMarks = /\s(orientation|tilewidth|tiledversion|firstgid)\s*=|<data\s+encoding/.test(text);
  return /^<(map|tileset)[\s>]/.test(tag) && hasMarks;
}

export function parseTiledXml(text: string): Json {
  const root = rootOf(text);
  if (root.name === "tileset") return tilesetOf(root);
  const tilesets = childrenOf(root, "tileset").map(tilesetOf);
  if (root.name === "template")
    return { type: "template", tileset: tilesets[0], object: childrenOf(root, "object").map(objectOf)[0] };
  const infinite = root.attributes.infinite === "1";
  return { tilewidth: 0, ...attributesOf(root), type: "map", infinite, tilesets, layers: layersOf(root, infinite) };
}
