// Carries another choice of units or teams into a document whose units the user may have changed.
import type { Scene, Unit } from "tilereach";
import type { MapDocument } from "../document/document.ts";
import { withReferencesFollowed } from "../document/references.ts";
import { tileId } from "../geometry/tiles.ts";
import { tileClaimer } from "../units/footprint.ts";
import { pairUnits } from "../units/pairing.ts";
import { among, armed, inFull } from "../units/traits.ts";

/** The unit that a map without any is given has no team, which tells it from one that was read on its tile. */
const markOf = (unit: Unit) => `${tileId(unit)} ${unit.team === undefined}`;

/** `before` and `after` are the two readings. Only what differs between them changes, so the user's edits stay. */
export function withUnitsReread(document: MapDocument, before: Scene, after: Scene): MapDocument {
  const { scene } = document;
  const afterByTile = new Map(after.units.map((unit) => [markOf(unit), unit]));
  const pairs = pairUnits(scene.units, before.units, true);
  const followed = scene.units.map((unit, index) => {
    const was = before.units[pairs[index] ?? -1];
    const now = was && afterByTile.get(markOf(was));
    if (!was || (now && now.team === was.team)) return unit;
    return now && { ...unit, team: now.team };
  });
  const kept = followed.filter((unit) => unit !== undefined);
  const claim = tileClaimer(scene);
  for (const unit of kept) claim(unit);
  const known = new Set(before.units.map(markOf));
  const added = armed(after)
    .units.filter((unit) => !known.has(markOf(unit)))
    .map((unit) => among(scene, unit, inFull(unit, after)))
    .filter(claim);
  const unitNow = (index: number) => kept.indexOf(followed[index] as Unit);
  return { ...document, scene: withReferencesFollowed(scene, { ...scene, units: [...kept, ...added] }, { unitNow }) };
}
