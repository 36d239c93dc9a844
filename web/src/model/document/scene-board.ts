// A scene with its board, which is derived from the previous board where that is quicker.
import type { Board, Scene, Solver, TileChange } from "tilereach";
import { changedNames } from "../support/records.ts";

export interface SceneBoard {
  scene: Scene;
  board: Board;
}

/** Past this many changed tiles, making the board afresh is quicker. */
const mostChanges = 20_000;

function changedTiles({ scene, board }: SceneBoard, map: Scene["map"]): TileChange[] | null {
  if (map.length !== board.height) return null;
  const changes: TileChange[] = [];
  for (const [y, row] of map.entries()) {
    if (row === scene.map[y]) continue;
    const keys = [...row];
    if (keys.length !== board.width || changes.length > mostChanges) return null;
    for (const [x, key] of keys.entries()) {
      if (key !== board.key(x, y)) changes.push({ x, y, key });
    }
  }
  return changes;
}

/** The parts that differ, apart from the view. Scenes are never changed in place, so comparing references is enough. */
export const changedParts = (before: Partial<Scene>, after: Partial<Scene>): (keyof Scene)[] =>
  changedNames(before, after).filter((part) => part !== "view");

export function sceneBoardOf(solver: Solver, scene: Scene, before?: SceneBoard): SceneBoard {
  const needsNewBoard = (part: keyof Scene) => !["map", "units", "title", "notes", "plan"].includes(part);
  if (!before || changedParts(before.scene, scene).some(needsNewBoard)) return { scene, board: solver.board(scene) };
  const tiles = scene.map === before.scene.map ? undefined : changedTiles(before, scene.map);
  if (tiles === null) return { scene, board: solver.board(scene) };
  const units = scene.units === before.scene.units ? undefined : scene.units;
  return { scene, board: tiles || units ? before.board.with({ tiles, units }) : before.board };
}
