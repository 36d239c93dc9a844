// The other side of a comparison.

import type { Scene, Unit, View } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import { sizeOf, tileId } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { withUnitClass } from "../units/class-edits.ts";
import { anchorOnMap, coveredTiles } from "../units/footprint.ts";
import { among, inFull } from "../units/traits.ts";

export type Comparison = NonNullable<View["compare"]>;

export const withoutView = ({ view: _, ...parts }: Scene): Scene => parts;

/** The scene to compare with. The unit comes first in it, and stands where it does now, so that it can be dragged. */
export function otherSide(scene: Scene, { before = scene, class: className }: Comparison, index: number): Scene {
  const now = scene.units[index] as Unit;
  const then = before.units[index] ?? among(before, now, inFull(now, scene));
  const geometry = geometryOf(before.grid);
  const unit = { ...then, ...anchorOnMap(sizeOf(before), geometry, inFull(then, before), now) };
  const covered = new Set(coveredTiles(geometry, inFull(unit, before)).map(tileId));
  const others = before.units.filter(
    (other, at) =>
      at !== index && !coveredTiles(geometry, inFull(other, before)).some((tile) => covered.has(tileId(tile))),
  );
  const other = { ...withoutView(before), units: [unit, ...others] };
  return className !== undefined && own(other.classes, className) ? withUnitClass(other, 0, className) : other;
}
