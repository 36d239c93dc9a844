// Adding a unit that is like another, where it fits.
import type { Board, Scene, Tile, Unit } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import { onMap, tilesRound } from "../geometry/tiles.ts";
import { coveredTiles } from "./footprint.ts";
import { inFull, plainAttack, traitsOf } from "./traits.ts";

const farthestFreeTile = 63;

/** The nearest place where the whole unit is on free tiles, and on passable ones if there is such a place. */
function placeNear(scene: Scene, board: Board, unit: Unit): Tile | undefined {
  const { size = 1 } = inFull(unit, scene);
  let fallback: Tile | undefined;
  for (const tile of tilesRound(onMap(board, unit), farthestFreeTile)) {
    if (board.key(tile.x, tile.y) === null) continue;
    const tiles = coveredTiles(geometryOf(scene.grid), { ...tile, size });
    if (tiles.some(({ x, y }) => board.key(x, y) === null || board.unitAt(x, y) !== null)) continue;
    if (tiles.every(({ x, y }) => board.cost(x, y, unit.class) !== null)) return tile;
    fallback ??= tile;
  }
  return fallback;
}

/** Adds a unit with the model's class and own traits, as near to a tile as it fits. `null` if it fits nowhere there. */
export function withRecruit(scene: Scene, board: Board, model: Unit, team: number, { x, y }: Tile): Scene | null {
  const kind = model.class === undefined ? { attack: plainAttack } : { class: model.class };
  const unit = { x, y, ...kind, ...traitsOf(model), team };
  const tile = placeNear(scene, board, unit);
  return tile ? { ...scene, units: [...scene.units, { ...unit, ...tile }] } : null;
}
