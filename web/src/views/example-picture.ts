// Pictures that need no session: of an example, and of a plan at any step.

import type { Board, FullUnit, Note, Scene, Solver } from "tilereach";
import { geometryOf } from "../model/geometry/geometry.ts";
import { isInside } from "../model/geometry/tiles.ts";
import { stepsShown } from "../model/plan/plan-edits.ts";
import { positionAfter, type Replay, replay as replayOf, sceneAt } from "../model/plan/replay.ts";
import { namedTerrains } from "../model/terrain/terrain-names.ts";
import { emblemsOf } from "../model/units/figures.ts";
import { fogTeamOf } from "../model/units/fog.ts";
import { fullUnits } from "../model/units/traits.ts";
import { shownName } from "../wording/index.ts";
import type { ShownArt } from "./art.ts";
import { paints, tokenColours } from "./palette.ts";
import type { Picture, Piece, ViewLayer } from "./picture-types.ts";
import { planMarks } from "./plan-marks.ts";
import { onlyVeil, veilOver } from "./veil.ts";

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

const nothing = { areas: [], marks: [], arrows: [], badges: [] };

export const notesOn = (board: Board, { notes = [] }: Pick<Scene, "notes">): Note[] =>
  notes.filter((note) => isInside(board, note));

/** The level after some steps of its plan, as the side in fog knows it. Nothing is selected. */
export function pictureAfter(level: Scene, replay: Replay, count: number, art?: ShownArt): Picture {
  const position = positionAfter(replay, count);
  const [{ scene }, { board }, team] = [sceneAt(level, position), position, fogTeamOf(level)];
  const known = (team === undefined ? board : board.seenBy(team)).units();
  return {
    ground: { ...scene, geometry: geometryOf(scene.grid), board, terrains: namedTerrains(scene, board), art },
    view: onlyVeil(team === undefined ? undefined : veilOver(board.visible(team))),
    foreground: {
      ...nothing,
      marks: [{ style: "objective", tiles: level.objectives ?? [] }],
      steps: planMarks(level, replay, count),
      notes: notesOn(board, level),
      pieces: piecesOf(fullUnits(scene), scene).filter((_, index) => known[index]),
      selected: undefined,
    },
  };
}

/** Its ground, its units and the range of the selected one, or its plan at the step on show. */
export function examplePicture(solver: Solver, scene: Scene): Picture {
  const board = solver.board(scene);
  if (scene.plan) return pictureAfter({ ...scene, notes: [] }, replayOf({ scene, board }), stepsShown(scene));
  const pieces = piecesOf(fullUnits(scene), scene);
  const unit = scene.view?.unit ?? 0;
  return {
    ground: { ...scene, geometry: geometryOf(scene.grid), board, terrains: namedTerrains(scene, board) },
    view: pieces[unit] ? rangeLayer(board, unit) : null,
    foreground: { ...nothing, steps: [], notes: [], pieces, selected: pieces[unit] },
  };
}
