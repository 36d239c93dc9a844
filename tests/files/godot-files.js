// Godot scenes that are put together from nodes.

/** `cells` are [x, y, tile, flips], where a tile is a column of the atlas. */
export function cellData(cells) {
  const words = Int16Array.from(cells.flatMap(([x, y, tile = 0, flips = 0]) => [x, y, 0, tile, 0, flips << 12]));
  return `PackedByteArray("${Buffer.concat([Buffer.alloc(2), Buffer.from(words.buffer)]).toString("base64")}")`;
}

export const rowOf = (...tiles) => cellData(tiles.map((tile, x) => [x, 0, tile]));

/** Tile 0 costs 1, tile 1 costs 3, and tile 2 has a collision shape. */
export const tileSet = (settings = "", tiles = "") => `[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0/custom_data_0 = 1
1:0/0/custom_data_0 = 3
2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 8, 0, 8, 8)
${tiles}

[sub_resource type="TileSet" id="set"]
custom_data_layer_0/name = "cost"
custom_data_layer_0/type = 2
sources/0 = SubResource("atlas")
${settings}
`;

/** `path` is "" for the root. A `kind` that ends in ".tscn" is instanced, and none changes a node of a base. */
export function node(path, kind, values = {}) {
  const steps = path.split("/");
  const name = steps.pop() || "Root";
  const parent = path && ` parent="${steps.join("/") || "."}"`;
  const what = !kind ? "" : kind.endsWith(".tscn") ? ` instance=ExtResource("${kind}")` : ` type="${kind}"`;
  const lines = Object.entries(values).map(([key, value]) => `${key} = ${value}\n`);
  return `[node name="${name}"${parent}${what}]\n${lines.join("")}`;
}

export const tileLayer = (path, data, values) =>
  node(path, "TileMapLayer", { tile_set: 'SubResource("set")', tile_map_data: data, ...values });

export function tscn(...sections) {
  const bases = new Set([...sections.join().matchAll(/instance=ExtResource\("(.+?)"\)/g)].map(([, path]) => path));
  const declared = [...bases].map((path) => `[ext_resource type="PackedScene" path="res://${path}" id="${path}"]`);
  return ["[gd_scene format=3]", ...declared, ...sections].join("\n");
}

export const at = (x, y) => ({ position: `Vector2(${x}, ${y})` });
