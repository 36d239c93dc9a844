// Adding a unit that is like another, where it fits.
import type { Board, Scene, Tile, Unit } from "tilereach";
import { withReferencesFollowed } from "../document/references.ts";
import { geometryOf } from "../geometry/geometry.ts";
import { onMap, tilesRound } from "../geometry/tiles.ts";
import { castOf } from "../plan/cast.ts";
import { withArrival } from "../plan/plan-edits.ts";
import { coveredTiles } from "./footprint.ts";
import { classOf, holdsTraits, inFull, plainAttack, traitsOf } from "./traits.ts";

const farthestFreeTile = 63;
export const plainMp = 5;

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

/** A unit with the model's class and own traits, as near to a tile as it fits. `null` if it fits nowhere there. */
export function recruitLike(scene: Scene, board: Board, model: Unit, team: number, { x, y }: Tile): Unit | null {
  const kind = model.class === undefined ? { attack: plainAttack } : { class: model.class };
  const unit = { x, y, ...kind, ...traitsOf(model), team };
  const tile = placeNear(scene, board, unit);
  return tile ? { ...unit, ...tile } : null;
}

/** A unit of a class, or of none. What the class does not say, it has from another of that class or else from `model`. */
export function unitOfClass(scene: Scene, name: string | undefined, model: Unit | undefined): Omit<Unit, "x" | "y"> {
  const unitClass = classOf({ class: name }, scene);
  const like = [model, ...castOf(scene)].find((unit) => unit && unit.class === name);
  const fallback = { mp: (model && inFull(model, scene).mp) ?? plainMp, attack: plainAttack };
  const traits = like ? traitsOf(like) : fallback;
  if (!unitClass) return traits;
  const mp = unitClass.mp === undefined ? { mp: traits.mp ?? fallback.mp } : undefined;
  const { mp: _, ...rest } = traits;
  return { class: name, ...(!holdsTraits(unitClass) && rest), ...mp };
}

/** In Play the unit arrives by a step, and otherwise it joins the deployment. */
export function withRecruit(scene: Scene, unit: Unit): Scene {
  if (scene.view?.step !== undefined) return withArrival(scene, unit);
  return withReferencesFollowed(scene, { ...scene, units: [...scene.units, unit] });
}
