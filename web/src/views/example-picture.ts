// The picture of a scene that is not open: its ground, its units and the range of the first.

import type { Board, FullUnit, Scene, Solver } from "tilereach";
import { geometryOf } from "../model/geometry/geometry.ts";
import { namedTerrains } from "../model/terrain/terrain-names.ts";
import { emblemsOf } from "../model/units/figures.ts";
import { fullUnits } from "../model/units/traits.ts";
import { shownName } from "../wording/index.ts";
import { paints, tokenColours } from "./palette.ts";
import type { Picture, Piece, ViewLayer } from "./picture-types.ts";

export function piecesOf(units: readonly FullUnit[], { grid, teams }: Pick<Scene, "grid" | "teams">): Piece[] {
  return emblemsOf(units, shownName).map((emblem, index) => {
    const unit = units[index] as FullUnit;
    return {
      tile: unit,
      at: geometryOf(grid).centre(unit.x, unit.y),
      team: unit.team ?? 0,
      colours: tokenColours(unit.team ?? 0, { teams }),
      size: unit.size ?? 1,
      ...emblem,
    };
  });
}

function rangeLayer(board: Board, unit: number): ViewLayer {
  const range = board.range(unit);
  return {
    highlights: { labelAt: () => null, legend: [] },
    reach: { ...paints.reach, has: (x, y) => range.remaining(x, y) !== null, bounds: range.bounds },
    isCovered: () => false,
  };
}

export function examplePicture(solver: Solver, scene: Scene): Picture {
  const board = solver.board(scene);
  const pieces = piecesOf(fullUnits(scene), scene);
  const unit = scene.view?.unit ?? 0;
  return {
    ground: { ...scene, geometry: geometryOf(scene.grid), board, terrains: namedTerrains(scene, board) },
    view: pieces[unit] ? rangeLayer(board, unit) : null,
    foreground: { areas: [], marks: [], arrows: [], badges: [], pieces, selected: pieces[unit] },
  };
}
