// Why the armies do not meet, once no unit moves any more.
import { type Board, limits, type Scene, type Unit } from "tilereach";
import { fogTeamOf } from "../units/fog.ts";
import { sidesOf } from "../units/teams.ts";

export type Standstill = "noEnemy" | "unseen" | "blocked" | "tooDear" | "noRoom" | "cutOff";

/** Takes away one hindrance after another, and blames the first without which some unit would get to an enemy. */
export function whyStandstill(scene: Scene, board: Board): Standstill {
  const units = board.units();
  if (sidesOf({ ...scene, units: units.filter((unit) => unit !== null) }).length < 2) return "noEnemy";
  // A unit with no MP is meant to stand still, so it is to blame only if all do.
  const all = [...units.keys()].filter((index) => units[index]);
  const movers = all.filter((index) => board.unit(index)?.mp !== 0);
  const asked = movers.length > 0 ? movers : all;
  const anyArrives = (change: Partial<Unit>, ignoreUnits = true) =>
    asked.some((index) => board.update(index, change).approach(index, null, { ignoreUnits })?.arrives);
  const tireless = { mp: limits.mp, mpLeft: undefined };
  if (fogTeamOf(scene) !== undefined && anyArrives({}, false)) return "unseen";
  if (anyArrives({})) return "blocked";
  if (anyArrives(tireless)) return "tooDear";
  return anyArrives({ ...tireless, size: 1 }) ? "noRoom" : "cutOff";
}
