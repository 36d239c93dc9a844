// Lays a Tiled map's tiles and objects on a stack, and their pictures on the easel.
import type { Box, Tile } from "../../schema/scene.ts";
import { flipped, type Matrix, product, turned } from "../art.ts";
import { refusal } from "../errors.ts";
import { type Figure, isUnit } from "../figures.ts";
import type { Context } from "../importer.ts";
import { isCollisionLayer, type Property } from "../meanings.ts";
import type { Price, Pricing } from "../pricing.ts";
import type { Stack } from "../stack.ts";
import { idsOf, type Layer, mostTilesInLayers } from "./layers.ts";
import { idMask, type MapObject } from "./objects.ts";
import type { Space } from "./space.ts";
import type { Tilesets } from "./tilesets.ts";

export interface Sources {
  context: Context;
  orientation: string;
  space: Space;
  tilesets: Tilesets;
  pricing: Pricing;
  shapesAreWalls: boolean;
}

const speaks = ({ cost, verdict }: Price) => cost !== undefined || verdict !== undefined;
const isWhole = ({ x, y }: Tile) => Number.isInteger(x) && Number.isInteger(y);

/** By how many tiles a layer's offset moves it. Any other offset is only for the look. */
export function shiftOf({ offset }: Layer, space: Space, orientation: string): Tile | undefined {
  const shift = { x: offset.x / space.width, y: offset.y / space.height };
  return (shift.x === 0 && shift.y === 0) || (orientation === "orthogonal" && isWhole(shift)) ? shift : undefined;
}

export class Level {
  readonly figures: (Figure & Tile)[] = [];
  /** The ids that are on the map. */
  readonly ids = new Set<number>();
  /** The layers that are walls by their names, and those with objects that mean nothing here. */
  readonly wallLayers = new Set<string>();
  readonly unusedObjects = new Set<string>();
  readonly #stack: Stack;
  readonly #sources: Sources;
  #tilesCovered = 0;

  constructor(stack: Stack, sources: Sources) {
    this.#stack = stack;
    this.#sources = sources;
  }

  #placed(x: number, y: number): Tile {
    return this.#sources.space.place?.(x, y) ?? { x, y };
  }

  /** A tile's own word comes before its layer's, but either can make it a wall. */
  #addKind(id: number, properties: readonly Property[], layer: Layer, isShape = false, title?: string): number {
    const { context, tilesets, pricing, shapesAreWalls } = this.#sources;
    const info = tilesets.infos.get(id);
    const ofTile = pricing.priceOf(info?.properties ?? []);
    const own = properties === info?.properties ? ofTile : pricing.priceOf(properties);
    const ofLayer = pricing.priceOf(layer.flatProperties);
    const isNamedWall =
      !pricing.isByIds && !isShape && !speaks(own) && !speaks(ofLayer) && isCollisionLayer(layer.name);
    if (isNamedWall) this.wallLayers.add(layer.name);
    const isWall = isNamedWall || ofLayer.verdict === "wall" || (shapesAreWalls && (isShape || info?.hasShape));
    const cost = own.cost === undefined ? ofLayer.cost : own.cost;
    const verdict = isWall ? "wall" : (own.verdict ?? ofLayer.verdict);
    const isAsTile =
      id !== 0 && cost === ofTile.cost && verdict === (shapesAreWalls && info?.hasShape ? "wall" : ofTile.verdict);
    const variant = isAsTile ? "" : `@${verdict === "wall" || cost === null ? "wall" : (cost ?? 1)}`;
    const name = isAsTile ? info?.name : title || layer.name;
    this.ids.add(id);
    return this.#stack.addKind({
      key: id + variant,
      name: name || context.tileName(id),
      isNamed: Boolean(name),
      tile: tilesets.tileOf(id) + variant,
      cost,
      verdict,
      sprite: id ? tilesets.pictureOf(id)?.sprite : undefined,
    });
  }

  /** On hexes, the two bits that are not flips turn a tile by 60° and 120°. */
  #shapeOf(gid: number, width: number, height: number): Matrix {
    const [across, down, third, fourth] = [31, 30, 29, 28].map((bit) => (gid >>> bit) & 1) as [
      number,
      number,
      number,
      number,
    ];
    if (this.#sources.orientation !== "hexagonal") return flipped(width, height, across, down, third);
    return product(turned(60 * third + 120 * fourth), flipped(width, height, across, down));
  }

  /** A picture stands on its tile's bottom left corner. */
  #stampTile(gid: number, tile: Tile, { opacity }: Layer, offset: Tile): void {
    const { context, tilesets, space, orientation } = this.#sources;
    const picture = tilesets.pictureOf(gid & idMask);
    if (!picture) return;
    const isOnSide = orientation !== "hexagonal" && (gid >>> 29) & 1;
    const [width, height] = isOnSide ? [picture.height, picture.width] : [picture.width, picture.height];
    const x = offset.x + picture.offset.x + (width - space.width) / 2;
    const y = offset.y + picture.offset.y + (space.height - height) / 2;
    context.easel.stamp(picture.sprite, tile, this.#shapeOf(gid, picture.width, picture.height), { x, y }, opacity);
  }

  /** `onChunk` gets the number of tiles read. */
  async addTiles(layer: Layer, onChunk: (tiles: number) => unknown): Promise<void> {
    const { context, tilesets, space, orientation } = this.#sources;
    const shift = shiftOf(layer, space, orientation);
    const kinds = new Map<number, number>();
    for (const chunk of layer.chunks) {
      const gids = await idsOf(layer, chunk);
      const [left, top] = [chunk.x + (shift?.x ?? 0), chunk.y + (shift?.y ?? 0)];
      for (let at = 0; at < gids.length; at++) {
        const gid = gids[at] as number;
        const id = gid & idMask;
        if (id === 0) continue;
        let kind = kinds.get(id);
        if (kind === undefined) {
          kind = this.#addKind(id, tilesets.infos.get(id)?.properties ?? [], layer);
          kinds.set(id, kind);
        }
        const tile = this.#placed(left + (at % chunk.width), top + Math.floor(at / chunk.width));
        this.#stack.put(tile.x, tile.y, kind);
        if (context.easel.isWanted) this.#stampTile(gid, tile, layer, shift ? { x: 0, y: 0 } : layer.offset);
      }
      await onChunk(gids.length);
    }
  }

  /** The tile under its centre, and those whose centres it covers. `map` is in Tiled's tiles. */
  *#tilesUnder({ centre, width, height, rotation, gid }: MapObject, map: Box): Generator<Tile> {
    const { space, orientation } = this.#sources;
    yield space.tileAt(centre);
    if (gid && orientation !== "orthogonal") return;
    const reach = Math.hypot(width, height) / 2;
    const [first, last] = [-reach, reach].map((by) => space.tileAt({ x: centre.x + by, y: centre.y + by })) as [
      Tile,
      Tile,
    ];
    const [cos, sin] = turned(rotation);
    for (let y = Math.max(first.y, map.y); y <= Math.min(last.y, map.y + map.height - 1); y++) {
      for (let x = Math.max(first.x, map.x); x <= Math.min(last.x, map.x + map.width - 1); x++) {
        if (++this.#tilesCovered > mostTilesInLayers) throw refusal("file.layers", {});
        const point = space.centreOf({ x, y });
        const [dx, dy] = [point.x - centre.x, point.y - centre.y];
        if (Math.abs(dx * cos + dy * sin) < width / 2 && Math.abs(dy * cos - dx * sin) < height / 2) yield { x, y };
      }
    }
  }

  #stampObject({ gid, centre, width, height, rotation }: MapObject, { opacity }: Layer): void {
    const { context, tilesets, space, orientation } = this.#sources;
    const tile = space.tileAt(centre);
    const { x, y } = space.centreOf(tile);
    const offset =
      orientation === "isometric" ? { x: 0, y: (space.height - height) / 2 } : { x: centre.x - x, y: centre.y - y };
    const shape = product(turned(rotation), flipped(width, height, gid >>> 31, (gid >>> 30) & 1));
    context.easel.stamp(tilesets.pictureOf(gid & idMask)?.sprite, this.#placed(tile.x, tile.y), shape, offset, opacity);
  }

  addObject(object: MapObject, layer: Layer, map: Box): void {
    const { space, pricing, shapesAreWalls } = this.#sources;
    const isShape = !object.gid && isCollisionLayer(layer.name);
    if (isUnit(object) && !isShape) {
      const { x, y } = space.tileAt(object.centre);
      this.figures.push({ ...object, ...this.#placed(x, y) });
      return;
    }
    const isPriced = speaks(pricing.priceOf([...object.properties, ...layer.flatProperties]));
    if (!object.isVisible || !object.isBox || !(object.gid || isPriced || (isShape && shapesAreWalls))) {
      this.unusedObjects.add(layer.name);
      return;
    }
    const kind = this.#addKind(object.gid & idMask, object.properties, layer, isShape, object.names.find(Boolean));
    for (const tile of this.#tilesUnder(object, map)) {
      const { x, y } = this.#placed(tile.x, tile.y);
      this.#stack.put(x, y, kind);
    }
    if (object.gid) this.#stampObject(object, layer);
  }
}
