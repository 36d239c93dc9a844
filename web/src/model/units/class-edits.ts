// Edits to classes, and to which class a unit has. Each returns a new scene.
import type { Scene, Unit } from "tilereach";
import { traitNames } from "tilereach/internal";
import { sameData } from "../support/records.ts";
import { hasRoomFor, steppedOntoMap } from "./footprint.ts";
import { among, classOf, fullUnitAt, type TraitName } from "./traits.ts";
import { withUnit } from "./unit-edits.ts";

/**
 * The unit takes the new class's MP and traits. It keeps those in which it differed from its old class, unless only
 * the new class has a say in them, and it keeps its size if it has no room to grow. With no class it stays as it is.
 */
export function withUnitClass(scene: Scene, index: number, name: string | undefined): Scene {
  const unit = scene.units[index] as Unit;
  const was = fullUnitAt(scene, index);
  const [from, to] = [classOf(unit, scene), classOf({ class: name }, scene)];
  if (!to) return { ...scene, units: scene.units.with(index, among({}, unit, was)) };
  const goes = (trait: TraitName) =>
    trait === "mp" || from?.[trait] === undefined ? to[trait] !== undefined : sameData(unit[trait], from[trait]);
  const dropped = Object.fromEntries(traitNames.filter(goes).map((trait) => [trait, undefined]));
  const changed = { ...unit, ...dropped, class: name, ...(to.mp !== undefined && { mpLeft: undefined }) };
  const next = withUnit(scene, index, among(scene, changed, was));
  const placed = steppedOntoMap(next, index);
  const hasGrown = (fullUnitAt(next, index).size ?? 1) > (was.size ?? 1);
  return !hasGrown || hasRoomFor(placed, index) ? placed : withUnit(next, index, { size: was.size ?? 1 });
}
