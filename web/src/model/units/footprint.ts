// The tiles that a unit covers, for checking an edit before the solver sees it and for saying what is wrong with it.
import type { Scene, Tile, Unit } from "tilereach";
import { type Text, UserError, unitLabel, words } from "../../wording/index.ts";
import { type Geometry, geometryOf } from "../geometry/geometry.ts";
import { isInside, type Size, sizeOf, tileId, tileText } from "../geometry/tiles.ts";

export function coveredTiles(geometry: Geometry, { x, y, size = 1 }: Pick<Unit, "x" | "y" | "size">): Tile[] {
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

export const fitsOn = (size: Size, geometry: Geometry, unit: Unit): boolean =>
  coveredTiles(geometry, unit).every((tile) => isInside(size, tile));

/** The nearest tile at which the whole unit is on the map. */
export function anchorOnMap({ width, height }: Size, geometry: Geometry, { size = 1 }: Unit, { x, y }: Tile): Tile {
  const least = geometry.isSquare ? 0 : size - 1;
  return { x: Math.max(least, Math.min(x, width - size)), y: Math.max(least, Math.min(y, height - size)) };
}

/** What keeps a unit from standing where it does, if anything. */
function obstacleTo(scene: Scene, index: number): Text | undefined {
  const geometry = geometryOf(scene.grid);
  const unit = scene.units[index] as Unit;
  if (!fitsOn(sizeOf(scene), geometry, unit)) return () => words().units.hangsOff(unitLabel(unit, index));
  const own = new Set(coveredTiles(geometry, unit).map(tileId));
  for (const [at, other] of scene.units.entries()) {
    const shared = at !== index && coveredTiles(geometry, other).find((tile) => own.has(tileId(tile)));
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
