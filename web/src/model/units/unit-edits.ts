// Edits to units and their classes. Each returns a new scene.

import type { Cost, Scene, Unit, UnitClass } from "tilereach";
import { UserError, unitLabel, words } from "../../wording/index.ts";
import { withReferencesFollowed } from "../document/references.ts";
import { arrivalsOf, castOf, withCast } from "../plan/cast.ts";
import { withoutStep } from "../plan/plan-edits.ts";
import { own, without } from "../support/records.ts";
import { withOwnTeamOf } from "./team-edits.ts";

export function withUnit(scene: Scene, index: number, change: Partial<Unit>): Scene {
  const cast = castOf(scene);
  return withCast(scene, cast.with(index, { ...(cast[index] as Unit), ...change }));
}

export const withEachUnit = (scene: Scene, change: (unit: Unit) => Unit): Scene =>
  withCast(scene, castOf(scene).map(change));

/** An arrival goes with the step that brought it. */
export function withoutUnit(scene: Scene, index: number): Scene {
  const arrival = arrivalsOf(scene)[index - scene.units.length];
  if (arrival) return withoutStep(scene, scene.plan?.indexOf(arrival) as number);
  const unitNow = (at: number) => (at === index ? -1 : at - Number(at > index));
  const next = withReferencesFollowed(scene, { ...scene, units: scene.units.toSpliced(index, 1) }, { unitNow });
  return withOwnTeamOf(scene, { ...next, view: { ...next.view, unit: Math.max(index - 1, 0) } });
}

export function withUnitId(scene: Scene, index: number, id: string | undefined): Scene {
  const cast = castOf(scene);
  const rival = cast.findIndex((unit, at) => id !== undefined && unit.id === id && at !== index);
  if (rival >= 0) throw new UserError(() => words().units.idTaken(unitLabel(cast[rival], rival)));
  return withUnit(scene, index, { id });
}

/** With `mpLeft` goes `moved`, even if false. In a scene of an earlier release, the first implied the second. */
export function withTurnSoFar(
  scene: Scene,
  index: number,
  change: Pick<Unit, "mpLeft" | "moved" | "oddDiagonal">,
): Scene {
  const { mpLeft, moved = false } = { ...castOf(scene)[index], ...change };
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
