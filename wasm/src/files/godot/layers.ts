// The tile layers of a Godot scene: TileMapLayer nodes, and the layers of the TileMap nodes that came before them.
import { limits } from "../../schema/scene.ts";
import { fileError, inFile } from "../errors.ts";
import { baseName } from "../paths.ts";
import { fromBase64 } from "../streams.ts";
import { isWallLayer } from "../vocabulary.ts";
import type { Project } from "./project.ts";
import { type Section, unquoted } from "./text.ts";
import { TileSet } from "./tile-set.ts";
import { type Node, type Placed, type Transform, textOf, type Value } from "./tree.ts";

export interface Layer {
  /** The parent node's path and the layer's name. */
  id: string;
  name: string;
  isVisible: boolean;
  isNamedForWalls: boolean;
  hasCollision: boolean;
  transform: Transform;
  z: number;
  /** The cell data, not yet decoded. */
  data: Value;
  tileSet: TileSet;
  /** The tile set's file, or its id in the scene. */
  tileSetName: string;
  /** The name of the file with its tile set, if that was not opened. */
  missing?: string;
}

export const cellBytes = 12;
const mostLayers = 1000;

export const holdsTiles = (key: string): boolean => /^(tile_map_data|(layer_\d+\/)?tile_data)$/.test(key);

export function layersOf(nodes: readonly Placed[], project: Project): Layer[] {
  const tileSets = new Map<Section | string | undefined, TileSet>();
  function tileSetOf(node: Node): Pick<Layer, "tileSet" | "tileSetName" | "missing"> {
    const value = node.values.get("tile_set");
    const resource = value && project.resource(value.text, value.file);
    const path = value && project.pathOf(value.text, value.file);
    const missing = resource ? undefined : value ? path && baseName(path) : node.missing;
    const key = resource?.section ?? path;
    const tileSet = tileSets.get(key) ?? new TileSet(resource, project);
    tileSets.set(key, tileSet);
    const tileSetName = resource?.section.attributes.get("id") ?? baseName(resource?.file.name ?? path ?? "");
    return { tileSet, tileSetName, missing };
  }

  const layers: Layer[] = [];
  let length = 0;
  for (const { node, path, transform, z, isVisible } of nodes) {
    for (const [key, data] of node.values) {
      if (!holdsTiles(key)) continue;
      if (key === "tile_data") throw inFile(data.file.name, fileError("file.godot3", {}));
      length += data.text.length;
      if (layers.length >= mostLayers || length > limits.bytes) throw fileError("file.layers", {});
      const prefix = key.slice(0, key.indexOf("/") + 1);
      const own = prefix && (unquoted(textOf(node, `${prefix}name`)) || prefix.slice(0, -1));
      const name = own ? `${node.name} / ${own}` : node.name;
      layers.push({
        id: `${path.length === 0 ? undefined : path.slice(0, -1).join("/") || "."}/${name}`,
        name,
        isVisible: isVisible && textOf(node, `${prefix}enabled`) !== "false",
        isNamedForWalls: isWallLayer(name) && textOf(node, `${prefix}enabled`) !== "false",
        hasCollision: textOf(node, "collision_enabled") !== "false",
        transform,
        z: z + (prefix ? Number(textOf(node, `${prefix}z_index`)) || 0 : 0),
        data,
        ...tileSetOf(node),
      });
    }
  }
  return layers;
}

/** Twelve bytes a cell: x, y, source, atlas x, atlas y and alternative. */
export function cellsOf({ name, data: { text, file, line } }: Layer): DataView {
  const damaged = () => inFile(file.name, fileError("file.layer", { layer: name }, { line, column: 1 }));
  const [, type, inside = ""] = /^Packed(Byte|Int32)Array\(([^()]*)\)$/.exec(text) ?? [];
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
