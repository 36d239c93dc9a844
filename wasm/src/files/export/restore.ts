// Reads a map that tiled.ts wrote. It guesses nothing, and what Tiled shows wins over what the property carries.
import type { XmlElement } from "@rgrove/parse-xml";
import * as v from "valibot";
import { checkScene } from "../../schema/checks.ts";
import type { HeightRow, Scene, Tile } from "../../schema/scene.ts";
import { isObject } from "../../schema/shapes.ts";
import type { Context, Document, Json, Level } from "../importer.ts";
import { listNotice, notice } from "../notices.ts";
import { type Geometry, geometryOf } from "../tiled/geometry.ts";
import { flatLayers, type Layer } from "../tiled/layers.ts";
import { mapIn } from "../tiled/map-schema.ts";
import { ObjectReader } from "../tiled/objects.ts";
import { Classes } from "../tiled/properties.ts";
import { Tilesets } from "../tiled/tilesets.ts";
import { childrenOf, rootOf } from "../xml.ts";
import { anchorOf, attempt, type Carried, carriedIn, layerNames, objectKinds, propertyName } from "./carried.ts";
import { groundOf, type Remarks, type Tiles, tilesOf } from "./restore-ground.ts";
import { armyOf, edgesOf, marksOf, type Placed } from "./restore-objects.ts";
import { planAfter, viewAfter } from "./restore-plan.ts";
import { unescaped } from "./values.ts";

function linesIn(parent: XmlElement): [string, Tile[]][] {
  const own = childrenOf(parent, "object").flatMap((object) =>
    childrenOf(object, "polyline").map(({ attributes: { points = "" } }): [string, Tile[]] => {
      const pairs = points.split(" ").map((pair) => pair.split(",").map(Number));
      return [object.attributes.id ?? "", pairs.map(([x = 0, y = 0]) => ({ x, y }))];
    }),
  );
  return [...own, ...childrenOf(parent, "group", "objectgroup").flatMap(linesIn)];
}

/** Adds to a parsed .tmx what only an exported map needs: its property, and its lines' points by object id. */
export function withExportedParts(text: string, json: Json): Json {
  if (json.type !== "map" || !text.includes(`name="${propertyName}"`)) return json;
  const root = rootOf(text);
  const properties = childrenOf(root, "properties")
    .flatMap((list) => childrenOf(list, "property"))
    .map(({ attributes: { name, value }, text: inside }) => ({ name, value: value ?? inside }));
  return { ...json, properties, lines: Object.fromEntries(linesIn(root)) };
}

const points = v.array(v.object({ x: v.number(), y: v.number() }));
const kinds = new Map<string, string>(Object.entries(objectKinds));
const minus = (a: Tile, b: Tile): Tile => ({ x: a.x - b.x, y: a.y - b.y });
const plus = (a: Tile, b: Tile): Tile => ({ x: a.x + b.x, y: a.y + b.y });

/** The name that a layer was written with, whatever it is called now. */
const writtenName = ({ id = 0 }: Layer): string | undefined => layerNames[id - 1];

/** In the order of their ids, which is the order in which they were made. */
function objectsOf(
  layers: readonly Layer[],
  { json }: Document,
  reader: ObjectReader,
  geometry: Geometry,
  origin: Tile,
) {
  const tileAt = (point: Tile) => minus(geometry.tileAt(point), origin);
  function isClearOfBorders(point: Tile): boolean {
    const { x, y } = minus(point, geometry.centreOf(geometry.tileAt(point)));
    return Math.max(Math.abs(x) / geometry.width, Math.abs(y) / geometry.height) < 0.4;
  }
  const all = layers.flatMap((layer) =>
    layer.objects.map((raw): Placed => {
      const id = Number(raw.id ?? 0);
      const { centre, width, height, rotation, properties } = reader.read(
        raw,
        layer.name,
        layer.offset,
        json.orientation === "isometric",
      );
      const kind =
        [...kinds.values()].find((one) => one === (raw.type || raw.class)) ??
        kinds.get(writtenName(layer) ?? layer.name);
      // On squares a large unit's tile is its top left one.
      const overhang = { x: Math.max(width - geometry.width, 0) / 2, y: Math.max(height - geometry.height, 0) / 2 };
      const tile = tileAt(json.orientation === "orthogonal" ? minus(centre, overhang) : centre);
      const given = isObject(json.lines) ? json.lines[id] : raw.polyline;
      const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
      const corners = (v.is(points, given) ? given : []).map(({ x, y }) =>
        plus(centre, { x: x * cos - y * sin, y: x * sin + y * cos }),
      );
      const line = corners.every(isClearOfBorders) ? corners.map(tileAt) : [];
      return { id, kind, name: unescaped(raw.name ?? ""), layer: layer.name, properties, tile, line };
    }),
  );
  return all.sort((a, b) => a.id - b.id);
}

/** How far a resize has moved everything, in pixels. If it cut off the anchor, most of the units tell. */
function shiftOf(carried: Carried, objects: readonly Placed[], { box }: Tiles, { centreOf }: Geometry): Tile {
  const between = (was: Tile, { tile }: Placed) => minus(centreOf(plus(tile, box)), centreOf(was));
  const anchor = objects.find(({ kind }) => kind === "anchor");
  if (anchor) return between(anchorOf(carried), anchor);
  let [best, most] = [{ x: 0, y: 0 }, 0];
  if (box.width === carried.width && box.height === carried.height) return best;
  const votes = new Map<string, number>();
  for (const object of objects) {
    const was = carried.scene.units[object.id - 1];
    if (!was) continue;
    const shift = between(was, object);
    const own = (votes.get(`${shift.x},${shift.y}`) ?? 0) + 1;
    votes.set(`${shift.x},${shift.y}`, own);
    if (own > most) [best, most] = [shift, own];
  }
  return best;
}

function heightRows({ width, height }: Tiles["box"], heightAt: (tile: Tile) => number): HeightRow[] {
  const rows = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => heightAt({ x, y })));
  const areDigits = rows.every((row) => row.every((value) => Number.isInteger(value) && value >= 0 && value <= 9));
  return areDigits ? rows.map((row) => row.join("")) : rows;
}

function sceneOf(
  carried: Carried,
  tiles: Tiles,
  objects: readonly Placed[],
  geometry: Geometry,
  { solver }: Context,
  remarks: Remarks,
): Scene {
  const { scene: was } = carried;
  const { box, heights: painted } = tiles;
  const isOnMap = ({ x, y }: Tile) => x >= 0 && y >= 0 && x < box.width && y < box.height;
  const ofKind = (wanted: string) => objects.filter(({ kind }) => kind === wanted);
  const shift = shiftOf(carried, objects, tiles, geometry);
  const moved = (tile: Tile) => minus(geometry.tileAt(plus(geometry.centreOf(tile), shift)), box);
  function heightAt(tile: Tile): number {
    if (painted) return painted[tile.y * box.width + tile.x] as number;
    const { x, y } = geometry.tileAt(minus(geometry.centreOf(plus(tile, box)), shift));
    return Number(was.heights?.[y]?.[x] ?? 0);
  }
  const shown = geometry.gridFrom(box);
  const ground: Scene = {
    ...was,
    // Tiled does not know whether squares have diagonals.
    grid: shown === "square" && !was.grid?.startsWith("hex") ? was.grid : shown,
    ...groundOf(tiles, was),
    heights: (painted ?? was.heights) && heightRows(box, heightAt),
    ...edgesOf(ofKind("edge"), was, isOnMap, remarks),
    ...marksOf(objects, isOnMap, remarks),
    units: [],
  };
  const { objectIds, ...army } = armyOf(solver, ground, ofKind("unit"), was.units, remarks);
  const isResized = box.width !== carried.width || box.height !== carried.height;
  const changes = { objectIds, moved, isOnMap, isReshaped: isResized || shift.x !== 0 || shift.y !== 0 };
  const scene = { ...ground, ...army, plan: planAfter(was, changes), view: viewAfter(was, changes) };
  // The trip through JSON drops the fields that are unset.
  return checkScene(JSON.parse(JSON.stringify(scene)));
}

/** Reads a map with a `tilereach` property, and hands any other to `readAny`. */
export async function restored(
  main: Document,
  context: Context,
  readAny: (main: Document, context: Context) => Promise<Level>,
): Promise<Level & { format?: "scene" }> {
  const { properties } = main.json;
  const property = Array.isArray(properties) && properties.find((one) => isObject(one) && one.name === propertyName);
  if (!property) return readAny(main, context);
  const map = mapIn(main);
  const geometry = geometryOf(map);
  const lost = notice("file.ownProperty", {});
  if (geometry.toGrid) {
    // Staggered diamonds have other neighbours, so nothing that is carried would fit.
    const level = await readAny(main, context);
    return { ...level, notices: [lost, ...level.notices] };
  }
  const classes = new Classes(context.documents.filter(({ json }) => "propertyTypes" in json));
  const tilesets = new Tilesets(main, map.tilesets, classes, context);
  const reader = new ObjectReader(main, context.documents, classes, tilesets);
  const all = flatLayers(map.layers, map, classes);
  // Hiding a layer to work on another must not lose the units or the ground.
  const isUsed = (layer: Layer) => layer.type !== "imagelayer" && (layer.visible || writtenName(layer) !== undefined);
  const layers = all.filter(isUsed);
  const leftOut = all.filter((layer) => !isUsed(layer)).map(({ name }) => name);
  const ofTiles: Remarks = { odd: new Set(), layers: new Set(leftOut), objectLayers: new Set(), units: 0 };
  const tiles = await tilesOf(layers, map.infinite ? undefined : map, tilesets.infos, context.tileName, ofTiles);
  await context.onProgress(0.5);
  const objects = objectsOf(layers, main, reader, geometry, tiles.box);
  for (const { kind, layer } of objects) if (!kind) ofTiles.objectLayers.add(layer);

  function levelWith(carried: Carried) {
    const remarks = { ...ofTiles, odd: new Set(ofTiles.odd), objectLayers: new Set(ofTiles.objectLayers) };
    return { scene: sceneOf(carried, tiles, objects, geometry, context, remarks), remarks };
  }
  const carried = carriedIn(String(property.value));
  const whole = carried && attempt(() => levelWith(carried));
  const { scene, remarks } = whole ?? levelWith({ ...tiles.box, scene: { version: 1, map: [], units: [] } });
  const offset = layers.filter(({ chunks, offset: { x, y } }) => chunks.length > 0 && (x !== 0 || y !== 0));
  const notices = [
    ...(whole ? [] : [lost]),
    ...tilesets.notices,
    ...listNotice("file.missingTemplates", reader.missingTemplates),
    ...listNotice("file.oddValues", remarks.odd),
    ...listNotice("file.layersLeftOut", remarks.layers),
    ...listNotice(
      "file.offsets",
      offset.map(({ name }) => name),
    ),
    ...listNotice("file.objectsLeftOut", remarks.objectLayers),
    ...(remarks.units > 0 ? [notice("file.unitsLeftOut", { count: remarks.units })] : []),
  ];
  return { format: "scene", scene, notices };
}
