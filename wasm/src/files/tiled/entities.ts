// What may be a unit in a Tiled map: an object, or a tile on a layer that is named for units.
import { limits, type Tile } from "../../schema/scene.ts";
import { type Entity, isUnitLayer } from "../units/entities.ts";
import { isWallLayer } from "../vocabulary.ts";
import type { Geometry } from "./geometry.ts";
import { idsOf, type Layer } from "./layers.ts";
import { idMask, type MapObject } from "./objects.ts";
import { overlaid } from "./properties.ts";
import type { Tilesets } from "./tilesets.ts";

export interface TiledEntity extends Entity, Tile {
  /** The id of its tile, or 0. */
  id: number;
  source: MapObject | Layer;
}

/** A layer's properties, such as a team, pass to the objects on it. */
export function entityOf(object: MapObject, layer: Layer, { tileAt, toGrid }: Geometry): TiledEntity {
  const tile = tileAt(object.centre);
  return {
    ...object,
    ...(toGrid?.(tile.x, tile.y) ?? tile),
    properties: overlaid(layer.flatProperties, object.properties),
    isUnit: !object.gid && isWallLayer(layer.name) ? false : undefined,
    id: object.gid & idMask,
    source: object,
  };
}

/** None if tiles fill half of the layer, which is then ground. */
export async function paintedEntities(layer: Layer, tilesets: Tilesets, { toGrid }: Geometry): Promise<TiledEntity[]> {
  const entities: TiledEntity[] = [];
  let area = 0;
  for (const chunk of isUnitLayer(layer.name) && !isWallLayer(layer.name) ? layer.chunks : []) {
    const gids = await idsOf(layer, chunk);
    area += gids.length;
    for (let at = 0; at < gids.length; at++) {
      const id = (gids[at] as number) & idMask;
      if (id === 0) continue;
      if (entities.length >= limits.units) return [];
      const [x, y] = [chunk.x + (at % chunk.width), chunk.y + Math.floor(at / chunk.width)];
      const { name = "", className, properties = [] } = tilesets.infos.get(id) ?? {};
      const own = { names: [name], className, properties: overlaid(layer.flatProperties, properties) };
      entities.push({ ...own, ...(toGrid?.(x, y) ?? { x, y }), layer: layer.name, id, source: layer });
    }
  }
  return 2 * entities.length < area ? entities : [];
}
