// Tiled maps, with their tilesets, templates and project.
import * as v from "valibot";
import type { Box } from "../../schema/scene.ts";
import { type Chooser, codedOption, optionsOf } from "../choices.ts";
import { refusal } from "../errors.ts";
import { withFigures } from "../figures.ts";
import type { Context, Document, Importer, Json, Level as Read } from "../importer.ts";
import { isCollisionLayer, isCostName, switchMeaning } from "../meanings.ts";
import { type FileNotice, notice, noticeOf } from "../notices.ts";
import { chooseShapes, Pricing } from "../pricing.ts";
import { count, shaped } from "../shaped.ts";
import { boxRound, Stack } from "../stack.ts";
import { checkSize } from "../tile-ids.ts";
import { flatLayers, type Layer, layerSchema, mostTilesInLayers } from "./layers.ts";
import { Level, shiftOf } from "./level.ts";
import { Objects } from "./objects.ts";
import { Classes } from "./properties.ts";
import { type Space, spaceFields, spaceOf } from "./space.ts";
import { isTileset, Tilesets, tilesetReference } from "./tilesets.ts";
import { isTiledXml, parseTiledXml } from "./xml.ts";

const mapSchema = v.object({
  ...spaceFields,
  infinite: v.optional(v.boolean(), false),
  width: count,
  height: count,
  tilesets: v.optional(v.array(tilesetReference), []),
  layers: v.array(layerSchema),
});

/** Each is compared with the others, to find those of one name. */
const mostTilesets = 1000;

/** What a file is that is Tiled's but no map. */
function partIn(json: Json): "tileset" | "template" | "project" | "world" | undefined {
  if (isTileset(json)) return "tileset";
  if (json.type === "template" && "object" in json) return "template";
  if ("propertyTypes" in json || "automappingRulesFile" in json) return "project";
  return json.type === "world" && ("maps" in json || "patterns" in json) ? "world" : undefined;
}

/** One tile layer can be picked alone. The objects count either way. */
function chooseLayers(chooser: Chooser, layers: readonly Layer[]): Layer[] {
  const ofTiles = layers.filter(({ type }) => type === "tilelayer");
  const options = [codedOption("visible"), ...optionsOf(ofTiles).reverse()];
  const usual = ofTiles.some(({ visible }) => visible) ? "visible" : String(ofTiles.length - 1);
  const picked = chooser.choose("layer", options, usual, ofTiles);
  const alone = ofTiles[Number(picked)];
  return layers.filter((layer) => (alone && layer.type === "tilelayer" ? layer === alone : layer.visible));
}

/** Our box for one of Tiled's. The corners of the first two rows and columns cover both staggers. */
function placedBox(box: Box, { place }: Space): Box {
  if (!place) return box;
  const ends = (first: number, length: number) =>
    [0, 1, length - 2, length - 1].map((step) => first + Math.max(0, Math.min(step, length - 1)));
  return boxRound(ends(box.y, box.height).flatMap((y) => ends(box.x, box.width).map((x) => place(x, y))));
}

async function read(main: Document, context: Context): Promise<Read> {
  const { documents, chooser, easel } = context;
  const map = shaped(mapSchema, main);
  const { orientation } = map;
  if (map.tilesets.length > mostTilesets) throw refusal("file.tilesets", { most: mostTilesets });
  const space = spaceOf(map);
  easel.scale = space.scale;
  if (!map.infinite) checkSize(map.width, map.height);
  const classes = new Classes(documents.filter(({ json }) => partIn(json) === "project"));
  const layers = flatLayers(map.layers, map, classes);
  const used = chooseLayers(chooser, layers);
  const chunks = used.flatMap((layer) => {
    const shift = (map.infinite && shiftOf(layer, space, orientation)) || { x: 0, y: 0 };
    return layer.chunks.map((chunk) => ({ ...chunk, x: chunk.x + shift.x, y: chunk.y + shift.y }));
  });
  const box = boxRound(chunks);
  checkSize(Math.min(box.width, 1), Math.min(box.height, 1));
  const total = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  const stack = new Stack(placedBox(box, space));
  if (total > mostTilesInLayers) throw refusal("file.layers", {});

  const tilesets = new Tilesets(main, map.tilesets, classes, context);
  const reader = new Objects(main, documents, classes, tilesets);
  const objects = used.map((layer) =>
    layer.objects.map((raw) => reader.read(raw, layer.name, layer.offset, orientation === "isometric")),
  );
  const infos = [...tilesets.infos.values()];
  const hasShapes =
    infos.some(({ hasShape }) => hasShape) ||
    used.some(({ name, objects }) => objects.length > 0 && isCollisionLayer(name));
  const shapesAreWalls = hasShapes && chooseShapes(chooser, "ignored");
  // An object's other properties, such as a unit's hit points, are no candidates for a cost.
  const ofObjects = objects
    .flat()
    .flatMap(({ properties }) => properties.filter(({ name }) => isCostName(name) || switchMeaning(name)));
  const properties = [
    infos.flatMap((info) => info.properties),
    used.flatMap((layer) => layer.flatProperties),
    ofObjects,
  ].flat();
  const hasWalls = shapesAreWalls || used.some(({ name, chunks }) => chunks.length > 0 && isCollisionLayer(name));
  const pricing = new Pricing(chooser, properties, hasWalls);

  const level = new Level(stack, { context, orientation, space, tilesets, pricing, shapesAreWalls });
  let done = 0;
  for (const [index, layer] of used.entries()) {
    await level.addTiles(layer, (tiles) => {
      done += tiles;
      return context.onProgress(done / total);
    });
    for (const object of objects[index] ?? []) level.addObject(object, layer, box);
  }
  if (map.infinite) stack.crop();
  const { scene, pictures, origins } = stack.flatten(context, pricing, space.gridFrom(stack.box), "wall");
  const peopled = withFigures(scene, stack.box, level.figures);
  const { art, notices: ofArt } = easel.finish(scene, stack.box, pictures);

  const onMap = [...level.ids].flatMap((id) => tilesets.infos.get(id) ?? []);
  const silentClasses = onMap.flatMap(({ className, properties }) =>
    className && !properties.some(({ name }) => isCostName(name) || switchMeaning(name)) ? [className] : [],
  );
  const namesOf = (some: readonly Layer[]) => some.map(({ name }) => name);
  const leftOut = layers.filter((layer) => !used.includes(layer) && !layer.visible);
  const notices: FileNotice[] = [
    ...tilesets.notices,
    ...noticeOf("file.missingTemplates", reader.missingTemplates),
    ...noticeOf("file.missingClasses", classes.hasProject ? [] : silentClasses),
    ...pricing.notices(),
    ...noticeOf("file.wallLayers", level.wallLayers),
    ...noticeOf("file.layersLeftOut", namesOf([...leftOut, ...used.filter(({ type }) => type === "imagelayer")])),
    ...noticeOf(
      "file.offsets",
      namesOf(used.filter((layer) => layer.chunks.length > 0 && !shiftOf(layer, space, orientation))),
    ),
    ...noticeOf("file.objectsLeftOut", level.unusedObjects),
    ...(!shapesAreWalls && onMap.some(({ hasShape }) => hasShape) ? [notice("file.shapesLeftOut", {})] : []),
    ...(["isometric", "oblique", "staggered"].includes(orientation) ? [notice("file.fromAbove", {})] : []),
    ...peopled.notices,
    ...ofArt,
  ];
  return { scene: peopled.scene, origins, notices, art };
}

export const tiled: Importer = {
  format: "tiled",
  parse: (text) => (isTiledXml(text) ? parseTiledXml(text) : undefined),
  roleOf(json) {
    const hasLayers = "layers" in json && ("orientation" in json || (json.type === "map" && "tilesets" in json));
    if (hasLayers || (json.type === "map" && "tilewidth" in json)) return "map";
    return partIn(json) && "part";
  },
  isDamaged: (text) =>
    /"(compressionlevel|firstgid|orientation|tilecount|tiledversion|automappingRulesFile|propertyTypes)"\s*:|"tilelayer"/.test(
      text,
    ),
  goesWith: () => true,
  read(main, context) {
    const kind = main.role === "part" && partIn(main.json);
    if (kind) throw kind === "tileset" ? refusal("file.tilesetAlone", {}) : refusal("file.notAMap", { kind });
    return read(main, context);
  },
};
