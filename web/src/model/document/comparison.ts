// The other side of a comparison.

import type { Scene, Step, Unit } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import { isInside, sameTile, sizeOf } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { inHundredths } from "../support/typed-numbers.ts";
import { withDoor } from "../terrain/doors.ts";
import { regionOfTiles, withTiles } from "../tools/painting.ts";
import { withUnitClass } from "../units/class-edits.ts";
import { anchorOnMap, tileClaimer } from "../units/footprint.ts";
import { among, inFull } from "../units/traits.ts";
import { asBefore, type Comparison, wasThere } from "./before.ts";

export interface ComparisonQuestion {
  unit: number;
  comparison: Comparison;
  /** The level's own units, and the legal steps on show that have changed tiles or doors. */
  deployed: readonly Unit[];
  groundSteps: readonly Step[];
}

function withGroundStep(before: Scene, step: Step, now: Scene): Scene {
  if (step.do === "door")
    return own(before.edgeKinds, step.kind) ? { ...before, edges: withDoor(before.edges, step) } : before;
  if (step.do !== "paint") return before;
  const tiles = step.tiles.filter((tile) => isInside(sizeOf(before), tile));
  const isNew = !own(before.terrain, step.key) && !before.map.some((row) => row.includes(step.key));
  const entry = isNew ? own(now.terrain, step.key) : undefined;
  const terrain = entry ? { ...before.terrain, [step.key]: entry } : before.terrain;
  return tiles.length > 0 ? withTiles({ ...before, terrain }, regionOfTiles(tiles), step.key) : before;
}

/** The other side's unit, having spent what this side's has. A move that was ended there is ended here too. */
function withTurnOf(now: Unit, scene: Scene, then: Unit, before: Scene): Unit {
  const { mp, mpLeft = mp, moved, oddDiagonal } = inFull(now, scene);
  const left = mpLeft === 0 && mp > 0 ? 0 : inFull(then, before).mp - (mp - mpLeft);
  return { ...then, mpLeft: Math.max(inHundredths(left), 0), moved, oddDiagonal };
}

/**
 * The scene to compare with the one on show. The unit comes first in it, and stands where it does now, so that it can be
 * dragged. What the plan has done so far is done on both sides.
 */
export function otherSide(scene: Scene, absent: readonly number[], question: ComparisonQuestion): Scene {
  const { unit: index, comparison, deployed, groundSteps } = question;
  const { before: saved, class: className } = comparison;
  const before = saved ? groundSteps.reduce((sofar, step) => withGroundStep(sofar, step, scene), saved) : scene;
  const hasActed = (at: number) => {
    const [now, start] = [scene.units[at], deployed[at]];
    return !sameTile(now, start) || now?.mpLeft !== start?.mpLeft || now?.moved !== start?.moved;
  };
  /** As it was before, on the tile that it has now. */
  function counterpart(at: number): Unit {
    const [now, old] = [scene.units[at] as Unit, at < deployed.length ? before.units[at] : undefined];
    const then = wasThere(old) ? old : among(before, now, inFull(now, scene));
    return { ...then, ...anchorOnMap(sizeOf(before), geometryOf(before.grid), inFull(then, before), now) };
  }

  const isAbsent = new Set(absent);
  const present = [...scene.units.keys()].filter((at) => at !== index && !isAbsent.has(at));
  const others = [
    ...present.filter(hasActed).map(counterpart),
    ...present.filter((at) => !hasActed(at)).map((at) => before.units[at]),
    ...(saved?.units.slice(deployed.length) ?? []),
  ].filter(wasThere);
  const unit = counterpart(index);
  const claim = tileClaimer(before);
  claim(unit);
  // A unit that has gone may have left its id to another.
  const units = [unit, ...others.filter(claim)].map(({ id, ...rest }) => rest);
  const level = { ...asBefore(before), units };
  const other = className !== undefined && own(level.classes, className) ? withUnitClass(level, 0, className) : level;
  if (!hasActed(index)) return other;
  return {
    ...other,
    units: other.units.with(0, withTurnOf(scene.units[index] as Unit, scene, other.units[0] as Unit, other)),
  };
}
