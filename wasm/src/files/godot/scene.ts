// Godot 4 scenes: the cells of TileMapLayer nodes, and of the TileMap nodes that came before them.
import { flipped } from "../art.ts";
import { type Chooser, codedOption, optionsOf } from "../choices.ts";
import { fileError } from "../errors.ts";
import type { Context, Document, Importer, Level } from "../importer.ts";
import { listNotice, notice } from "../notices.ts";
import { baseName } from "../paths.ts";
import { chooseShapes, Pricing } from "../pricing.ts";
import { boundingBox, Stack } from "../stack.ts";
import { fromBase64 } from "../streams.ts";
import { numbersIn, parseSections, type Section, unquoted } from "./text.ts";
import { follow, sectionsOf, TileSet } from "./tile-set.ts";

interface Layer {
  /** The parent node's path and the layer's name. */
  id: string;
  name: string;
  isVisible: boolean;
  isMoved: boolean;
  /** The cell data, not yet decoded. */
  data: string;
  line: number;
  tileSet: TileSet;
  /** The tile set's file, or its id in the scene. */
  tileSetName: string;
  /** The path of a tile set that was not opened. */
  missing?: string;
}

const cellBytes = 12;
const flipBits = 0x7000;
const mostLayers = 1000;

const holdsTiles = (key: string) => /^(tile_map_data|(layer_\d+\/)?tile_data)$/.test(key);

function layersOf(main: Document, documents: readonly Document[]): Layer[] {
  const tileSets = new Map<string | undefined, Pick<Layer, "tileSet" | "tileSetName" | "missing">>();
  const hidden = new Set<string>();
  const layers: Layer[] = [];
  for (const { attributes, values, line } of sectionsOf(main).filter(({ tag }) => tag === "node")) {
    const [name = "", parent] = [attributes.get("name"), attributes.get("parent")];
    const isHidden = values.get("visible") === "false" || hidden.has(parent ?? "");
    if (isHidden) hidden.add(parent === undefined ? "." : parent === "." ? name : `${parent}/${name}`);
    for (const [key, data] of [...values].filter(([one]) => holdsTiles(one))) {
      if (key !== "tile_map_data" && (key === "tile_data" || values.get("format") !== "2"))
        throw fileError("file.godot3", {});
      if (layers.length >= mostLayers) throw fileError("file.layers", {});
      const reference = values.get("tile_set");
      const found = tileSets.has(reference) ? undefined : follow(reference, main, documents);
      const [resource, missing] = typeof found === "string" ? [undefined, found] : [found, undefined];
      const set = tileSets.get(reference) ?? {
        tileSet: new TileSet(resource, documents),
        tileSetName: resource?.section.attributes.get("id") ?? baseName(resource?.file.name ?? missing ?? ""),
        missing,
      };
      tileSets.set(reference, set);
      const prefix = key.slice(0, key.indexOf("/") + 1);
      const title = prefix ? `${name} / ${unquoted(values.get(`${prefix}name`)) || prefix.slice(0, -1)}` : name;
      layers.push({
        id: `${parent}/${title}`,
        name: title,
        isVisible: !isHidden && values.get(`${prefix}enabled`) !== "false",
        isMoved: numbersIn(values.get("position")).some(Boolean),
        data,
        line,
        ...set,
      });
    }
  }
  return layers;
}

/** Twelve bytes a cell: x, y, source, atlas x, atlas y and alternative. */
function cellsOf({ name, data, line }: Layer): DataView {
  const damaged = () => fileError("file.layer", { layer: name }, { line, column: 1 });
  const [, type, inside = ""] = /^Packed(Byte|Int32)Array\(([^()]*)\)$/.exec(data) ?? [];
  let bytes: Uint8Array;
  try {
    const numbers =
      inside.startsWith('"') || !inside.trim()
        ? []
        : inside.split(",").map((one) => (one.trim() ? Number(one) : Number.NaN));
    if (!type || !numbers.every(Number.isInteger)) throw damaged();
    if (type === "Int32") bytes = new Uint8Array(Int32Array.from(numbers).buffer);
    else bytes = inside.startsWith('"') ? fromBase64(unquoted(inside)) : Uint8Array.from(numbers);
  } catch {
    throw damaged();
  }
  const versionBytes = type === "Byte" && bytes.length > 0 ? 2 : 0;
  if ((bytes.length - versionBytes) % cellBytes !== 0 || bytes.subarray(0, versionBytes).some(Boolean)) throw damaged();
  return new DataView(bytes.buffer, versionBytes);
}

/** The picked layer, or the visible ones whose tile sets have the same layout as the first. */
function chooseLayers(chooser: Chooser, layers: readonly Layer[]): Layer[] {
  const visible = layers.filter(({ isVisible }) => isVisible);
  const options = [codedOption("visible"), ...optionsOf(layers).reverse()];
  const alone = layers[Number(chooser.choose("layer", options, visible.length > 0 ? "visible" : "0", layers))];
  return alone ? [alone] : visible.filter(({ tileSet }) => tileSet.layoutKey === visible[0]?.tileSet.layoutKey);
}

async function read(main: Document, context: Context): Promise<Level> {
  const { chooser, artBuilder } = context;
  const layers = layersOf(main, context.documents);
  const used = chooseLayers(chooser, layers);
  const layout = used[0]?.tileSet;
  if (!layout) throw fileError("file.noTiles", {});
  artBuilder.scale = layout.scale;

  const tileSets = [...new Set(layers.map(({ tileSet }) => tileSet))];
  const tiles = new Map<
    string,
    ReturnType<TileSet["dataOf"]> & { title: string; tile: string; picture: ReturnType<TileSet["pictureOf"]> }
  >();
  const cells = [];
  for (const [index, layer] of used.entries()) {
    const { tileSet } = layer;
    const view = cellsOf(layer);
    const prefix = tileSets.length > 1 ? `t${tileSets.indexOf(tileSet)}` : "";
    for (let at = 0; at < view.byteLength; at += cellBytes) {
      const word = (nth: number) => view.getUint16(at + 2 * nth, true);
      const [source, atlas, alternative] = [word(2), `${word(3)}:${word(4)}`, word(5) & ~flipBits];
      // Letters and digits alone, which map text need not escape.
      const key = `${prefix}s${source}x${word(3)}y${word(4)}a${alternative}`;
      if (!tiles.has(key))
        tiles.set(key, {
          ...tileSet.dataOf(source, atlas, alternative),
          tile: `${layer.tileSetName} ${source}/${atlas}/${alternative}`,
          title: `${context.tileName(source)}/${atlas}/${alternative}${prefix && ` (${layer.name})`}`,
          picture: tileSet.pictureOf(artBuilder, source, atlas, alternative),
        });
      cells.push({ ...layout.toGrid(view.getInt16(at, true), view.getInt16(at + 2, true)), key, flips: word(5) >> 12 });
    }
    await context.onProgress((index + 1) / used.length);
  }

  const stack = new Stack(boundingBox(cells));
  const all = [...tiles.values()];
  const shapesAreWalls = all.some(({ hasShape }) => hasShape) && chooseShapes(chooser, "wall");
  const allProperties = all.flatMap(({ properties }) => properties);
  const pricing = new Pricing(chooser, allProperties, shapesAreWalls);
  const kinds = new Map(
    [...tiles].map(([key, { name, title, tile, properties, hasShape, picture }]) => {
      const { cost, passability } = pricing.priceOf(properties);
      const kind = { key, name: name ?? title, isNamed: Boolean(name), tile, cost, sprite: picture?.sprite };
      return [key, stack.addKind({ ...kind, passability: hasShape && shapesAreWalls ? "wall" : passability })];
    }),
  );
  for (const cell of cells) {
    stack.put(cell.x, cell.y, kinds.get(cell.key) as number);
    const picture = tiles.get(cell.key)?.picture;
    if (!picture) continue;
    const [across, down, diagonally] = picture.flips.map((isOn, bit) => Number(isOn) ^ ((cell.flips >> bit) & 1));
    artBuilder.stamp(
      picture.sprite,
      cell,
      flipped(picture.width, picture.height, across, down, diagonally),
      picture.offset,
    );
  }
  // If every tile is a wall, the empty cells must be the floor.
  const isAllWalls = shapesAreWalls && all.every(({ hasShape }) => hasShape);
  const grid = layout.gridFrom(stack.box);
  const { scene, pictures, origins } = stack.flatten(context, pricing, grid, isAllWalls ? "floor" : "wall");
  const { art, notices: artNotices } = artBuilder.finish(scene, stack.box, pictures);
  const namesOf = (some: readonly Layer[]) => some.map(({ name }) => name);
  const isAlone =
    used.length === 1 && chooser.choices.some(({ name, value }) => name === "layer" && value !== "visible");
  const missingFiles = used.flatMap(({ missing }) => (missing ? [baseName(missing)] : []));
  const notices = [
    ...listNotice("file.missingTilesets", missingFiles),
    ...pricing.notices(),
    ...listNotice("file.layersLeftOut", namesOf(isAlone ? [] : layers.filter((layer) => !used.includes(layer)))),
    ...listNotice("file.offsets", namesOf(used.length > 1 ? used.filter(({ isMoved }) => isMoved) : [])),
    ...(layout.isIsometric ? [notice("file.fromAbove", {})] : []),
    ...artNotices,
  ];
  return { scene, origins, notices, art };
}

export const godot: Importer = {
  format: "godot",
  parse: (text) =>
    /^\s*(;.*\s+){0,20}\[gd_(scene|resource)\b/.test(text.slice(0, 4000))
      ? { sections: parseSections(text) }
      : undefined,
  roleOf(json) {
    const isLevel = ({ tag, values }: Section) => tag === "node" && [...values.keys()].some(holdsTiles);
    return (json.sections as Section[]).some(isLevel) ? "map" : "part";
  },
  goesWith: (part) => sectionsOf(part)[0]?.tag === "gd_resource",
  read(main, context) {
    if (main.role === "map") return read(main, context);
    const [head] = sectionsOf(main);
    throw head?.attributes.get("type") === "TileSet"
      ? fileError("file.tilesetAlone", {})
      : fileError("file.noTiles", {});
  },
};
