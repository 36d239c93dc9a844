// Why a unit's step is not legal. The solver judges, and this only finds the words.
import { type Board, limits, type Scene, type Tile, type Unit } from "tilereach";
import { shownName, type Text, teamName, words } from "../../wording/index.ts";
import { geometryOf } from "../geometry/geometry.ts";
import { isInside, tileText } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { inHundredths } from "../support/typed-numbers.ts";
import { coveredTiles } from "../units/footprint.ts";
import { teamOf } from "../units/teams.ts";
import { inFull } from "../units/traits.ts";
import type { StepOf } from "./cast.ts";

const say = () => words().plan.faults;

function whyNoWalk(level: Scene, board: Board, index: number, path: readonly Tile[]): Text | undefined {
  const { canStop, illegal } = board.walk(index, path);
  if (canStop) return undefined;
  const unit = board.unit(index) as Unit & { mp: number };
  if (!illegal) return () => say().cannotStop(tileText(path.at(-1) as Tile));
  if (illegal.reason === "notAtStart") return () => say().elsewhere(tileText(unit));
  const tireless = board.update(index, { mpLeft: limits.mp }).walk(index, path);
  const { reason, index: at } = tireless.illegal ?? illegal;
  if (reason !== "shortOfMp") return () => say().onTile(tileText(path[at] as Tile), say().reasons[reason]);
  // Where any MP buy a step, the price of the path is not what it needs.
  const short = inHundredths(tireless.cost - (unit.mpLeft ?? unit.mp));
  return () => (level.rules?.lastStep === "anyLeft" ? say().shortOfMp : say().short(short));
}

function whyNoArrival(level: Scene, board: Board, unit: Unit): Text | undefined {
  const { class: name } = unit;
  if (name !== undefined && !own(level.classes, name)) return () => say().noClass(shownName(name));
  for (const tile of coveredTiles(geometryOf(level.grid), inFull(unit, level))) {
    if (!isInside(board, tile)) return () => say().offMap(tileText(tile));
    if (board.unitAt(tile.x, tile.y) !== null) return () => say().taken(tileText(tile));
    if (board.cost(tile.x, tile.y, name) === null) return () => say().onTile(tileText(tile), say().reasons.impassable);
  }
  return undefined;
}

/** `undefined` if the step is legal. `index` is its unit's in the cast, or -1. */
export function whyIllegal(
  level: Scene,
  { board, team }: { board: Board; team: number },
  step: StepOf<"move" | "defeat" | "arrive">,
  index: number,
): Text | undefined {
  if (step.do === "arrive") return whyNoArrival(level, board, step.unit);
  if (index < 0) return () => say().gone;
  const unit = board.unit(index);
  if (!unit) return () => say().absent;
  if (step.do === "defeat") return undefined;
  if (teamOf(unit) !== team) return () => say().outOfTurn(teamName(team, level));
  return whyNoWalk(level, board, index, step.path);
}
