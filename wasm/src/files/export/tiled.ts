// Writes a scene as a Tiled map. restore.ts reads it back.
import { zlibSync } from "fflate";
import type { Solver } from "../../api/solver.ts";
import { checkFunction, checkOptions } from "../../schema/arguments.ts";
import { checkScene } from "../../schema/checks.ts";
import type { GridKind, HeightRow, Scene, Terrain, Tile } from "../../schema/scene.ts";
import { fullUnit } from "../../schema/units.ts";
import { geometryOf } from "../tiled/geometry.ts";
import { anchorOf, carriedAsText, layerNames, objectKinds, propertyName } from "./carried.ts";
import { checkBytes } from "./size.ts";
import { label, patch, sheetOf, type TileShape } from "./tile-images.ts";
import * as values from "./values.ts";
import type { WrittenFile } from "./zip.ts";

export interface TiledOptions {
  /** A terrain's colour in the image, as "#rrggbb". Default: its `color` if that has this form, else one by its cost. */
  colourOf?: (key: string, terrain: Terrain) => string | undefined;
}

type Attributes = Record<string, string | number | undefined>;

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** `inside` is XML already. */
function element(name: string, attributes: Attributes, inside: readonly string[] = []): string {
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${String(value).replace(/[&<>"]/g, (mark) => entities[mark] as string)}"`,
  );
  const start = `<${name}${pairs.join("")}`;
  return inside.length === 0 ? `${start}/>` : `${start}>\n${inside.join("\n")}\n</${name}>`;
}

function properties(list: readonly values.Written[]): string[] {
  const all = list.map((property) => element("property", { ...property }));
  return all.length === 0 ? [] : [element("properties", {}, all)];
}

function layoutOf(grid: GridKind = "square"): TileShape & { staggerindex: "odd" | "even" } {
  const isHex = grid.startsWith("hex");
  return {
    orientation: isHex ? "hexagonal" : "orthogonal",
    tilewidth: grid.endsWith("-q") ? 36 : 32,
    tileheight: grid.endsWith("-r") ? 36 : 32,
    hexsidelength: isHex ? 18 : 0,
    staggeraxis: grid.endsWith("-q") ? "x" : "y",
    staggerindex: grid.includes("even") ? "even" : "odd",
  };
}

/** A larger layer is compressed. A smaller one is CSV, which diffs well. */
const mostTilesAsCsv = 256 * 256;

function tileLayer(name: "Terrain" | "Heights", width: number, height: number, rowAt: (y: number) => Iterable<number>) {
  const gids = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) gids.set([...rowAt(y)], y * width);
  const asCsv = () => Array.from({ length: height }, (_, y) => gids.subarray(y * width, (y + 1) * width).join());
  const asBase64 = () =>
    btoa(Array.from(zlibSync(new Uint8Array(gids.buffer)), (byte) => String.fromCharCode(byte)).join(""));
  const data =
    gids.length <= mostTilesAsCsv
      ? element("data", { encoding: "csv" }, [asCsv().join(",\n")])
      : element("data", { encoding: "base64", compression: "zlib" }, [asBase64()]);
  return element("layer", { id: layerNames.indexOf(name) + 1, name, width, height }, [data]);
}

function tileset(
  name: string,
  firstgid: number,
  shape: TileShape,
  sheet: ReturnType<typeof sheetOf>,
  tiles: values.Written[][],
) {
  const { bytes, columns, tilecount, width, height } = sheet;
  const image = { name: `${name}.png`, bytes };
  const { tilewidth, tileheight } = shape;
  const xml = element("tileset", { firstgid, name, tilewidth, tileheight, tilecount, columns }, [
    element("image", { source: image.name, width, height }),
    ...tiles.map((own, id) => element("tile", { id }, properties(own))),
  ]);
  return { xml, image, nextgid: firstgid + tilecount };
}

function terrainProperties({ classes = {} }: Scene, key: string, terrain: Terrain): values.Written[] {
  const ofClasses = Object.entries(classes).flatMap(([name, { costs }]) =>
    Object.hasOwn(costs, key)
      ? { name: values.classCost + values.escaped(name), type: "float", value: values.cost.write(costs[key] ?? null) }
      : [],
  );
  return [
    ...values.written({ key: values.text }, { key }),
    ...values.written(values.terrainForms, terrain),
    ...ofClasses,
  ];
}

/** With more different heights than this, the property carries them. */
const mostHeightTiles = 1024;

/** The heights that get a tile. 0 to 9 always do, so that there is something to paint with. */
function levelsOf(heights: readonly HeightRow[]): number[] | undefined {
  const levels = new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  for (const row of heights) for (const value of row) levels.add(Number(value));
  return levels.size <= mostHeightTiles ? [...levels].sort((a, b) => a - b) : undefined;
}

function objectLayers(scene: Scene, layout: ReturnType<typeof layoutOf>, anchor: Tile) {
  const { centreOf, width, height } = geometryOf(layout);
  function boxAt(tile: Tile, size = 1): Attributes {
    const { x, y } = centreOf(tile);
    // On hexes a large unit lies round its tile, and on squares it begins there.
    const [before, across] = layout.orientation === "hexagonal" ? [size - 0.5, 2 * size - 1] : [0.5, size];
    return { x: x - before * width, y: y - before * height, width: across * width, height: across * height };
  }
  let lastId = 0;
  function layer(name: keyof typeof objectKinds, look: Attributes, objects: [Attributes, string[]][] = []): string {
    const all = objects.map(([own, inside]) =>
      element("object", { id: ++lastId, type: objectKinds[name], ...own }, inside),
    );
    return element("objectgroup", { id: layerNames.indexOf(name) + 1, name, ...look }, all);
  }
  // The units take the first ids.
  const units = layer(
    "Units",
    { color: "#2160c9" },
    scene.units.map((unit) => {
      const full = { team: 0, attack: null, ...fullUnit(unit, scene) };
      const shown = { ...full, ...Object.fromEntries(Object.entries(unit).filter(([, value]) => value === null)) };
      const place = { name: unit.name && values.escaped(unit.name), ...boxAt(unit, full.size) };
      return [place, [...properties(values.written(values.unitForms, shown)), "<ellipse/>"]];
    }),
  );
  const edges = layer(
    "Edges",
    { color: "#c8322b" },
    scene.edges?.map((edge) => {
      const [from, to] = [centreOf(edge.from), centreOf(edge.to)];
      const line = element("polyline", { points: `0,0 ${to.x - from.x},${to.y - from.y}` });
      return [{ ...from }, [...properties(values.written(values.edgeForms, edge)), line]];
    }),
  );
  const objectives = layer(
    "Objectives",
    { color: "#f07800" },
    scene.objectives?.map((tile) => [boxAt(tile), []]),
  );
  const notes = layer(
    "Notes",
    { color: "#7a3ba8" },
    scene.notes?.map((note) => [{ name: values.escaped(note.text), ...centreOf(note) }, ["<point/>"]]),
  );
  const anchors = layer("Anchor", { visible: 0, locked: 1 }, [[{ ...centreOf(anchor) }, ["<point/>"]]]);
  return { layers: [edges, objectives, notes, units, anchors], nextobjectid: lastId + 1 };
}

/** `level.tmx`, with its tilesets in it, and their images. They open again as the same scene. */
export function sceneAsTiled(solver: Solver, input: Scene, options: TiledOptions = {}): WrittenFile[] {
  checkOptions(options, "options", ["colourOf"]);
  const { colourOf = () => undefined } = options;
  checkFunction(colourOf, "options.colourOf");
  const scene = checkScene(input);
  const board = solver.board(scene);
  const { width, height } = board;
  const layout = layoutOf(scene.grid);

  const entries = new Map(Object.entries(scene.terrain ?? {}));
  const terrains = board.terrains().map(({ key, cost }) => ({ key, terrain: { ...entries.get(key), cost } }));
  const patches = terrains.map(({ key, terrain }, index) => {
    const rank = terrains.slice(0, index).filter((other) => other.terrain.cost === terrain.cost).length;
    return patch(layout, terrain, rank, colourOf(key, terrain));
  });
  const ofTerrains = terrains.map(({ key, terrain }) => terrainProperties(scene, key, terrain));
  const ground = tileset("terrain", 1, layout, sheetOf(layout, patches), ofTerrains);
  const tilesets = [ground];
  const tileLayers = [tileLayer("Terrain", width, height, (y) => board.terrainRow(y).map((index) => index + 1))];
  board.dispose();

  const { heights, edges: _edges, objectives: _objectives, notes: _notes, ...rest } = scene;
  const levels = heights && levelsOf(heights);
  if (heights && levels) {
    const labels = levels.map((level) => label(layout, level));
    const ofLevels = levels.map((level) => values.written({ height: values.height }, { height: level }));
    tilesets.push(tileset("heights", ground.nextgid, layout, sheetOf(layout, labels), ofLevels));
    const gids = new Map(levels.map((level, index) => [level, level === 0 ? 0 : ground.nextgid + index]));
    tileLayers.push(
      tileLayer("Heights", width, height, (y) => [...(heights[y] ?? [])].map((value) => gids.get(Number(value)) ?? 0)),
    );
  }

  const carried = carriedAsText({ width, height, scene: { ...rest, map: [], heights: levels ? undefined : heights } });
  const { layers, nextobjectid } = objectLayers(scene, layout, anchorOf({ width, height }));
  const { orientation, tilewidth, tileheight } = layout;
  const shape = orientation === "hexagonal" ? layout : { orientation, tilewidth, tileheight };
  const counts = { infinite: 0, nextlayerid: layerNames.length + 1, nextobjectid };
  const map = element("map", { version: "1.8", ...shape, renderorder: "right-down", width, height, ...counts }, [
    ...properties([{ name: propertyName, type: "string", value: carried }]),
    ...tilesets.map(({ xml }) => xml),
    ...tileLayers,
    ...layers,
  ]);
  const bytes = new TextEncoder().encode(`<?xml version="1.0" encoding="UTF-8"?>\n${map}\n`);
  checkBytes(bytes.length, "The Tiled map", "Save the scene as JSON instead.");
  return [{ name: "level.tmx", bytes }, ...tilesets.map(({ image }) => image)];
}
