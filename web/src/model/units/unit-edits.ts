// Edits to units and their classes. Each returns a new scene.

import type { Cost, Scene, Unit, UnitClass } from "tilereach";
import { UserError, unitLabel, words } from "../../wording/index.ts";
import { withUnitsRenumbered } from "../geometry/reshape.ts";
import { castOf, withCast } from "../plan/cast.ts";
import { own, without } from "../support/records.ts";
import { withOwnTeamOf } from "./team-edits.ts";

export function withUnit(scene: Scene, index: number, change: Partial<Unit>): Scene {
  const cast = castOf(scene);
  return withCast(scene, cast.with(index, { ...(cast[index] as Unit), ...change }));
}

export function withoutUnit(scene: Scene, index: number): Scene {
  return withOwnTeamOf(scene, {
    ...scene,
    units: scene.units.filter((_, at) => at !== index),
    view: {
      ...withUnitsRenumbered(scene.view, (at) => (at === index ? -1 : at - Number(at > index))),
      unit: Math.max(index - 1, 0),
    },
  });
}

export function withUnitId(scene: Scene, index: number, id: string | undefined): Scene {
  const rival = scene.units.findIndex((unit, at) => id !== undefined && unit.id === id && at !== index);
  if (rival >= 0) throw new UserError(() => words().units.idTaken(unitLabel(scene.units[rival], rival)));
  return withUnit(scene, index, { id });
}

/** With `mpLeft` goes `moved`, even if false. In a scene of an earlier release, the first implied the second. */
export function withTurnSoFar(
  scene: Scene,
  index: number,
  change: Pick<Unit, "mpLeft" | "moved" | "oddDiagonal">,
): Scene {
  const { mpLeft, moved = false } = { ...scene.units[index], ...change };
  return withUnit(scene, index, { ...change, moved: mpLeft === undefined ? moved || undefined : moved });
}

export function withClass(scene: Scene, name: string, change: Partial<UnitClass>): Scene {
  return { ...scene, classes: { ...scene.classes, [name]: { costs: {}, ...own(scene.classes, name), ...change } } };
}

/** With no cost, the class pays the terrain's own. */
export function withClassCost(scene: Scene, name: string, key: string, cost: Cost | undefined): Scene {
  const costs = own(scene.classes, name)?.costs;
  return withClass(scene, name, { costs: cost === undefined ? without(costs, key) : { ...costs, [key]: cost } });
}
