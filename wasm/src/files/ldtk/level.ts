// LDtk projects and level files: one IntGrid layer of one level, with its entities and its tiles' pictures.
import { pastLimit } from "../../runtime/errors.ts";
import { limits, type Terrain } from "../../schema/scene.ts";
import { type ArtBuilder, flipped } from "../art.ts";
import { type Chooser, type Item, optionsOf } from "../choices.ts";
import { fileError } from "../errors.ts";
import type { Document, Importer, Origin } from "../importer.ts";
import { NamedBarriers } from "../named-barriers.ts";
import { type FileNotice, listNotice, notice } from "../notices.ts";
import { baseName, resolved } from "../paths.ts";
import { checkSize, chooseEmpty, sceneOfIds } from "../tile-ids.ts";
import { withUnits } from "../units/army.ts";
import { chooseUnits } from "../units/entities.ts";
import { validated } from "../validate.ts";
import { isHeightName, isWallLayer, isWallName } from "../vocabulary.ts";
import { countsOf, WallLayers } from "../wall-layers.ts";
import { heightsOver, wallsOver } from "./overlays.ts";
import { type Layer, levelSchema, type Project, projectSchema, type RawLevel } from "./project.ts";

const isLevel = ({ role }: Document) => role === "part";

/** The level, from its own file if the project keeps it apart and that file was opened too. */
function withLayers(level: RawLevel, documents: readonly Document[]): RawLevel {
  if (level.layerInstances) return level;
  const holdsLevel = ({ name, json }: Document) =>
    level.iid && json.iid ? json.iid === level.iid : name === baseName(level.externalRelPath ?? "");
  const file = documents.filter(isLevel).find(holdsLevel);
  return file ? { ...level, file: file.name, layerInstances: validated(levelSchema, file).layerInstances } : level;
}

const intGrids = (level: RawLevel) => level.layerInstances?.filter(({ __type }) => __type === "IntGrid") ?? [];

/** The one that was picked, or else the first that `isDefault` accepts. */
function chooseOne<Part>(
  chooser: Chooser,
  name: "level" | "layer",
  parts: readonly Part[],
  itemOf: (part: Part) => Item,
  isDefault: (part: Part) => boolean,
): Part | undefined {
  const items = parts.map(itemOf);
  const fallback = Math.max(0, parts.findIndex(isDefault));
  return parts[Number(chooser.choose(name, optionsOf(items), String(fallback), { items }))];
}

function levelsOf({ levels, worlds }: Project): RawLevel[] {
  const inWorlds = worlds.flatMap((world) =>
    world.levels.map((level) => ({ ...level, identifier: `${world.identifier} / ${level.identifier}` })),
  );
  return [...levels, ...inWorlds];
}

function chooseLayer(chooser: Chooser, levels: readonly RawLevel[]): { layer: Layer; all: Layer[] } {
  const level = chooseOne(
    chooser,
    "level",
    levels,
    ({ iid, identifier, file }) => ({ id: iid, name: identifier, file }),
    (one) => intGrids(one).length > 0,
  );
  if (level && !level.layerInstances)
    throw fileError("file.levelMissing", { file: level.externalRelPath ?? level.identifier });
  // The first layer is the top one.
  const layers = level ? intGrids(level) : [];
  const hasTiles = ({ intGridCsv }: Layer) => intGridCsv.some(Boolean);
  const isGround = (one: Layer) => hasTiles(one) && !isWallLayer(one.__identifier) && !isHeightName(one.__identifier);
  const layer = chooseOne(
    chooser,
    "layer",
    layers,
    ({ layerDefUid, __identifier }) => ({ id: layerDefUid, name: __identifier }),
    layers.some(isGround) ? isGround : hasTiles,
  );
  if (!layer) throw fileError("file.noIntGrid", {});
  checkSize(layer.__cWid, layer.__cHei);
  if (layer.intGridCsv.length !== layer.__cWid * layer.__cHei || !layer.intGridCsv.every(Number.isInteger))
    throw fileError("file.layer", { layer: layer.__identifier });
  return { layer, all: level?.layerInstances ?? [] };
}

/** A point of one layer, in the pixels of `grid`. */
const pixelsOn = (grid: Layer, from: Layer, x: number, y: number) => ({
  x: x + from.__pxTotalOffsetX - grid.__pxTotalOffsetX,
  y: y + from.__pxTotalOffsetY - grid.__pxTotalOffsetY,
});

function entitiesOf(grid: Layer, layer: Layer) {
  return layer.entityInstances.map(({ __identifier, __tags, __pivot, px, width, height, fieldInstances }) => {
    const centre = pixelsOn(grid, layer, px[0] + (0.5 - __pivot[0]) * width, px[1] + (0.5 - __pivot[1]) * height);
    // An entity that is taller than a tile stands at its pivot.
    const feet = centre.y + (__pivot[1] - 0.5) * Math.max(height - grid.__gridSize, 0);
    return {
      names: [__identifier, ...__tags],
      layer: layer.__identifier,
      className: __identifier.replace(/_?\d+$/, ""),
      properties: fieldInstances.map(({ __identifier: name, __value: value }) => ({
        name,
        value: typeof value === "object" ? null : value,
      })),
      x: Math.floor(centre.x / grid.__gridSize),
      y: Math.floor(feet / grid.__gridSize),
    };
  });
}

/** Draws the visible layers. Returns the top sprite on each cell of `grid`, by the cell's index. */
function drawLayers(
  artBuilder: ArtBuilder,
  grid: Layer,
  layers: readonly Layer[],
  file: string,
  project?: Project,
): Map<number, number> {
  const cell = grid.__gridSize;
  const onTop = new Map<number, number>();
  artBuilder.scale = [1 / cell, 0, 0, 1 / cell];
  for (const layer of layers.filter(({ visible }) => visible).reverse()) {
    const size =
      project?.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid)?.tileGridSize ?? layer.__gridSize;
    const path = resolved(file, layer.__tilesetRelPath ?? "");
    const sprites = new Map<string, number | undefined>();
    for (const { px, src, f, a } of layer.__tilesetRelPath ? [...layer.autoLayerTiles, ...layer.gridTiles] : []) {
      if (!sprites.has(src.join())) sprites.set(src.join(), artBuilder.sprite(path, src[0], src[1], size, size));
      const sprite = sprites.get(src.join());
      const centre = pixelsOn(grid, layer, px[0] + size / 2, px[1] + size / 2);
      const [x, y] = [Math.floor(centre.x / cell), Math.floor(centre.y / cell)];
      const offset = { x: centre.x - (x + 0.5) * cell, y: centre.y - (y + 0.5) * cell };
      artBuilder.stamp(sprite, { x, y }, flipped(size, size, f & 1, f & 2), offset, a * layer.__opacity);
      if (sprite !== undefined && x >= 0 && x < grid.__cWid) onTop.set(y * grid.__cWid + x, sprite);
    }
  }
  return onTop;
}

export const ldtk: Importer = {
  format: "ldtk",
  roleOf(json) {
    if ("defs" in json && ("levels" in json || "worlds" in json)) return "map";
    return "layerInstances" in json ? "part" : undefined;
  },
  isDamaged: (text) => /"(__header__|jsonVersion|layerInstances)"\s*:/.test(text),
  // Earlier levels are left out, so that the new one is the one that opens.
  goesWith: (level, earlier) => !isLevel(earlier) && JSON.stringify(earlier.json).includes(`"${level.json.iid}"`),

  async read(main, { solver, documents, chooser, artBuilder }) {
    const project = isLevel(main) ? undefined : validated(projectSchema, main);
    const listed = project
      ? levelsOf(project)
      : documents.map((file) => ({ ...validated(levelSchema, file), file: file.name }));
    const levels = listed.map((level) => withLayers(level, documents));
    const { layer, all } = chooseLayer(chooser, levels);

    const describe = (from: Layer, id: number) => {
      const definition = project?.defs.layers.find(({ uid }) => uid === from.layerDefUid);
      const defined = definition?.intGridValues.find((entry) => entry.value === id);
      const group = definition?.intGridValuesGroups.find(({ uid }) => uid === defined?.groupUid)?.identifier;
      return { name: defined?.identifier ?? undefined, color: defined?.color, group };
    };
    const isNamedWall = (id: number) => {
      const { group, name } = describe(layer, id);
      return isWallName(`${group ?? ""} ${name ?? ""}`);
    };
    const empty = chooseEmpty(chooser, "floor");
    const values = layer.intGridCsv as number[];
    const counts = countsOf(values);
    if (counts.size > limits.terrains) throw pastLimit("limit.terrains");
    const wallLayers = new WallLayers(chooser);
    // Where the names of its values tell walls from the rest, the layer's own name speaks only for those without one.
    const hasNamedWalls = [...counts.keys()].some(isNamedWall);
    const isLeftToLayer = (id: number) => !hasNamedWalls || !(describe(layer, id).name ?? describe(layer, id).group);
    const roleOf =
      empty.cost !== null && isWallLayer(layer.__identifier) && [...counts.keys()].some(isLeftToLayer)
        ? wallLayers.rolesOn(layer.__identifier, counts, values.length, (id) => describe(layer, id).name)
        : undefined;
    const overlays = wallsOver(layer, all, wallLayers, (from, id) => describe(from, id).name);
    const blocking = [...overlays];
    const overlayAt = (at: number) => blocking.findIndex(([, blocks]) => blocks[at]);

    const walls: string[] = [];
    const barriers = new NamedBarriers(chooser);
    const origins: Record<string, Origin> = {};
    // Values are whole, which leaves the halves for the layers that lie over them.
    const ids = values.map((value, at) => (overlayAt(at) < 0 ? value : overlayAt(at) + 0.5));
    const terrainOf = (id: number): [string, Terrain] => {
      if (id === 0) return ["0", empty];
      const overlay = blocking[id - 0.5]?.[0];
      if (overlay) return [`wall${overlay.layerDefUid}`, { name: overlay.__identifier, cost: null }];
      const { name: own, color, group } = describe(layer, id);
      const name = own ?? `${group ?? layer.__identifier} ${id}`;
      if (empty.cost !== null && isNamedWall(id)) walls.push(name);
      const isWall =
        walls.at(-1) === name ||
        (isLeftToLayer(id) && roleOf?.(id) === "wall") ||
        (empty.cost !== null && barriers.blocks(own ?? ""));
      origins[id] = { name: own, tiles: [`${layer.layerDefUid} ${id}`] };
      return [String(id), { name, color, cost: isWall ? null : 1 }];
    };
    const raised = heightsOver(layer, all, chooser);
    const scene = { ...sceneOfIds(solver, ids, layer.__cWid, terrainOf), ...(raised && { heights: raised.heights }) };
    const notices: FileNotice[] = [
      notice("file.noCosts", { walls }),
      ...(project ? [] : [notice("file.missingProject", {})]),
      ...wallLayers.notices(),
      ...barriers.notices(),
      ...listNotice("file.heights", raised ? [raised.layer.__identifier] : []),
    ];

    const entities = all.filter(({ visible }) => visible).flatMap((one) => entitiesOf(layer, one));
    const box = { x: 0, y: 0, width: layer.__cWid, height: layer.__cHei };
    const chosen = chooseUnits(chooser, entities);
    const populated = withUnits(scene, box, { chosen, all: entities }, chooser);
    const onTop = artBuilder.hasImages ? drawLayers(artBuilder, layer, all, main.name, project) : [];
    const pictures = [...onTop]
      .reverse()
      .flatMap(([at, sprite]) => (at in layer.intGridCsv ? [[layer.intGridCsv[at], sprite]] : []));
    const { art, notices: artNotices } = artBuilder.finish(scene, { x: 0, y: 0 }, Object.fromEntries(pictures));
    const leftOut = all.filter(
      (one) =>
        one !== layer &&
        one !== raised?.layer &&
        !overlays.has(one) &&
        (one.intGridCsv.some(Boolean) || (!one.visible && one.entityInstances.length > 0)),
    );
    const leftOutNames = leftOut.map(({ __identifier }) => __identifier);
    const units = new Set(chosen);
    const layersWithObjects = entities.filter((entity) => !units.has(entity)).map((entity) => entity.layer);
    notices.push(
      ...listNotice("file.layersLeftOut", leftOutNames),
      ...listNotice("file.objectsLeftOut", layersWithObjects),
      ...populated.notices,
      ...artNotices,
    );
    return { scene: populated.scene, origins, notices, art };
  },
};
