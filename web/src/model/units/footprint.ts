// The tiles that a unit covers, for checking an edit before the solver sees it and for saying what is wrong with it.

import type { FullUnit, Scene, Tile, Unit } from "tilereach";
import { type Text, UserError, unitLabel, words } from "../../wording/index.ts";
import { type Geometry, geometryOf } from "../geometry/geometry.ts";
import { isInside, type Size, sameTile, sizeOf, tileId, tileText } from "../geometry/tiles.ts";
import { castOf } from "../plan/cast.ts";
import { mayBeHidden } from "./fog.ts";
import { fullUnitAt, fullUnits, inFull } from "./traits.ts";
import { withUnit } from "./unit-edits.ts";

/** A unit's own fields will not do, since its size may be its class's. */
type Sized = FullUnit | (Tile & { size: number });

export function coveredTiles(geometry: Geometry, { x, y, size = 1 }: Sized): Tile[] {
  if (geometry.isSquare)
    return Array.from({ length: size * size }, (_, index) => ({
      x: x + (index % size),
      y: y + Math.floor(index / size),
    }));
  const tiles = new Map([[tileId({ x, y }), { x, y }]]);
  for (let ring = 1; ring < size; ring++) {
    for (const tile of [...tiles.values()]) {
      for (const side of geometry.sides(tile.x, tile.y)) {
        const next = { x: tile.x + side.x, y: tile.y + side.y };
        tiles.set(tileId(next), next);
      }
    }
  }
  return [...tiles.values()];
}

/** Where the unit would stand to cover a tile, that tile first. Some may be off the map. */
export function placesCovering(geometry: Geometry, { size = 1 }: Sized, tile: Tile): Tile[] {
  const round = coveredTiles(geometry, { ...tile, size });
  return geometry.isSquare ? round.map(({ x, y }) => ({ x: 2 * tile.x - x, y: 2 * tile.y - y })) : round;
}

export const fitsOn = (size: Size, geometry: Geometry, unit: Sized): boolean =>
  coveredTiles(geometry, unit).every((tile) => isInside(size, tile));

/** The nearest tile at which the whole unit is on the map. */
export function anchorOnMap({ width, height }: Size, geometry: Geometry, { size = 1 }: Sized, { x, y }: Tile): Tile {
  const least = geometry.isSquare ? 0 : size - 1;
  return { x: Math.max(least, Math.min(x, width - size)), y: Math.max(least, Math.min(y, height - size)) };
}

/** A unit that hangs off the map steps back onto it. */
export function steppedOntoMap(scene: Scene, index: number): Scene {
  const unit = fullUnitAt(scene, index);
  const tile = anchorOnMap(sizeOf(scene), geometryOf(scene.grid), unit, unit);
  if (sameTile(tile, unit)) return scene;
  return withUnit(scene, index, tile);
}

/** Returns a function that gives a unit its tiles, unless one is taken or off the map. */
export function tileClaimer(scene: Scene): (unit: Unit) => Unit | undefined {
  const taken = new Set<string>();
  const size = sizeOf(scene);
  return (unit) => {
    const tiles = coveredTiles(geometryOf(scene.grid), inFull(unit, scene));
    if (tiles.some((tile) => !isInside(size, tile) || taken.has(tileId(tile)))) return undefined;
    for (const tile of tiles) taken.add(tileId(tile));
    return unit;
  };
}

/** What keeps a unit from standing where it does, if anything. Who is in an arrival's way depends on the plan. */
function obstacleTo(scene: Scene, index: number): Text | undefined {
  const geometry = geometryOf(scene.grid);
  const unit = fullUnitAt(scene, index);
  if (!fitsOn(sizeOf(scene), geometry, unit)) return () => words().units.hangsOff(unitLabel(unit, index));
  if (index >= scene.units.length) return undefined;
  const own = new Set(coveredTiles(geometry, unit).map(tileId));
  for (const [at, other] of fullUnits(scene).entries()) {
    const isNear =
      Math.max(Math.abs(other.x - unit.x), Math.abs(other.y - unit.y)) < (unit.size ?? 1) + (other.size ?? 1);
    const shared = at !== index && isNear && coveredTiles(geometry, other).find((tile) => own.has(tileId(tile)));
    if (shared && mayBeHidden(other, scene)) return () => words().fog.bumped;
    if (shared) return () => words().units.occupied(unitLabel(other, at), tileText(shared));
  }
  return undefined;
}

export const hasRoomFor = (scene: Scene, index: number): boolean => obstacleTo(scene, index) === undefined;

/** The scene itself, if the unit has room where it stands. Otherwise it throws, saying what is in the way. */
export function withRoomFor(scene: Scene, index: number): Scene {
  const obstacle = obstacleTo(scene, index);
  if (obstacle) throw new UserError(obstacle);
  return scene;
}

/** The scene after an edit of sizes, with the units that grew stepped onto the map. It throws if one has no room. */
export function withRoomToGrow(before: Scene, after: Scene): Scene {
  const sizeIn = (scene: Scene, index: number) => fullUnitAt(scene, index).size ?? 1;
  const grown = [...castOf(after).keys()].filter((index) => sizeIn(after, index) > sizeIn(before, index));
  const next = grown.reduce(steppedOntoMap, after);
  for (const index of grown) {
    const obstacle = obstacleTo(next, index);
    const name = () => unitLabel(castOf(next)[index], index);
    if (obstacle) throw new UserError(() => `${words().units.cannotGrow(name())} ${obstacle()}`);
  }
  return next;
}
