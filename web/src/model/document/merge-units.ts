// Which units stand where after a new reading.

import type { Scene, Tile, Unit } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import type { Reshaping } from "../geometry/reshape.ts";
import { isInside, keyAt, sameTile, sizeOf, tileId } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { coveredTiles } from "../units/footprint.ts";
import type { Losses, Markers, NewReading } from "./change.ts";
import type { MapDocument } from "./document.ts";
import type { WaitingUnit } from "./settings.ts";

/** Where a unit would like to stand; with no tile, it has lost its marker. */
interface Wish {
  tile?: Tile;
  /** It has the right of way over one that only stays where it was. */
  isMarked?: boolean;
}

const at = (unit: Unit, { x, y }: Tile): Unit => (sameTile(unit, { x, y }) ? unit : { ...unit, x, y });

const isPassable = (scene: Scene, tile: Tile) =>
  isInside(sizeOf(scene), tile) && own(scene.terrain, keyAt(scene, tile) ?? "")?.cost !== null;

/** For each old marker, the one that it has become, if any. `spare` are the others. */
function pairMarkers(old: readonly Tile[], fresh: readonly Unit[]): { heirs: (Unit | undefined)[]; spare: Unit[] } {
  const shifts = old.map(({ x, y }, index) => tileId({ x: x - (fresh[index]?.x ?? 0), y: y - (fresh[index]?.y ?? 0) }));
  // A new border moves them all alike, and may put one where another was.
  if (old.length === fresh.length && new Set(shifts).size === 1) return { heirs: [...fresh], spare: [] };
  const freshByTile = new Map(fresh.map((marker) => [tileId(marker), marker]));
  const oldTiles = new Set(old.map(tileId));
  const spare = fresh.filter((marker) => !oldTiles.has(tileId(marker)));
  return { heirs: old.map((tile) => freshByTile.get(tileId(tile)) ?? spare.shift()), spare };
}

function wishesByMarkers(units: readonly Unit[], { old, fresh }: Markers, { to }: Reshaping): Wish[] {
  const { heirs, spare } = pairMarkers(old.map(to), fresh);
  const markerAt = new Map(old.map((tile, index) => [tileId(tile), index]));
  return units.map((unit) => {
    const marker = markerAt.get(tileId(unit));
    if (marker !== undefined) return { tile: heirs[marker], isMarked: true };
    // A lone unit that was dragged to where no marker can stand takes the next one that is typed.
    const typed = units.length === 1 && (spare.find((one) => sameTile(one, to(unit))) ?? spare[0]);
    return typed ? { tile: typed, isMarked: true } : { tile: to(unit) };
  });
}

/** The wishes of the scene's units, and the reading's own units that may be added to them. */
function wishesOf(
  { scene: { units }, settings }: MapDocument,
  { fresh, markers, isTouchUp }: NewReading,
  reshaping: Reshaping,
) {
  if (markers.fresh.length > 0) return { wishes: wishesByMarkers(units, markers, reshaping), newcomers: markers.fresh };
  const staying = units.map((unit): Wish => ({ tile: reshaping.to(unit) }));
  if (settings.hasUnitPlaces || (isTouchUp && units.every((unit) => isPassable(fresh, reshaping.to(unit)))))
    return { wishes: staying, newcomers: [] };
  return {
    wishes: units.map((_, index): Wish => ({ tile: fresh.units[index] })),
    newcomers: fresh.units.slice(units.length),
  };
}

/** Returns a function that gives a unit its tiles, unless one is taken or off the map. */
function newFloor(scene: Scene): (unit: Unit) => Unit | undefined {
  const taken = new Set<string>();
  const size = sizeOf(scene);
  return (unit) => {
    const tiles = coveredTiles(geometryOf(scene.grid), unit);
    if (tiles.some((tile) => !isInside(size, tile) || taken.has(tileId(tile)))) return undefined;
    for (const tile of tiles) taken.add(tileId(tile));
    return unit;
  };
}

/** Its class may have been removed while it waited. */
const withKnownClass = (unit: Unit, { classes }: Scene): Unit =>
  unit.class === undefined || own(classes, unit.class) ? unit : { ...unit, class: undefined };

interface LaidUnits {
  units: readonly Unit[];
  /** A unit's index now, from its index before; -1 if it has gone. */
  indexNow(index: number): number;
  waitingUnits: WaitingUnit[];
  losses: Losses;
}

/** The reading's scene has the terrain and the grid that the document is about to have. */
export function unitsOver(document: MapDocument, reading: NewReading, reshaping: Reshaping): LaidUnits {
  const { scene, settings } = document;
  const { fresh, isTouchUp } = reading;
  const isUsers = settings.hasUnitPlaces || settings.hasUnitDetails;
  if (!isUsers && !isTouchUp) return { units: fresh.units, indexNow: () => -1, waitingUnits: [], losses: {} };

  const { wishes, newcomers } = wishesOf(document, reading, reshaping);
  const claim = newFloor(fresh);
  const standing = new Array<Unit | undefined>(wishes.length).fill(undefined);
  for (const turn of [true, false]) {
    for (const [index, { tile, isMarked = false }] of wishes.entries())
      if (tile && isMarked === turn) standing[index] = claim(at(scene.units[index] as Unit, tile));
  }

  const waitingUnits: WaitingUnit[] = [];
  const joining: Unit[] = [];
  for (const waiting of settings.waitingUnits ?? []) {
    const unit = withKnownClass(waiting.unit, scene);
    const place = (waiting.waitsFor === "tile" ? [unit] : newcomers).find((tile) => claim(at(unit, tile)));
    if (place) joining.push(at(unit, place));
    else waitingUnits.push(waiting);
  }
  joining.push(...newcomers.filter(claim));

  const losses: Losses = { units: [] };
  const [first] = scene.units;
  const [start] = fresh.units;
  const isAlone = joining.length === 0 && standing.every((unit, index) => index === 0 || !unit);
  const isWalledIn = (unit: Unit) =>
    !isTouchUp && isPassable(scene, first as Unit) && !isPassable(fresh, unit) && !sameTile(unit, start);
  const restarted =
    first && start && isAlone && (!standing[0] || isWalledIn(standing[0])) && newFloor(fresh)(at(first, start));
  if (restarted) {
    standing[0] = restarted;
    if (settings.hasUnitPlaces) losses.moved = { unit: first, index: 0 };
  }

  for (const [index, unit] of scene.units.entries()) {
    if (standing[index] || !isUsers) continue;
    waitingUnits.push({ unit, waitsFor: wishes[index]?.tile ? "tile" : "marker" });
    losses.units?.push({ unit, index });
  }
  const stayed = standing.filter((unit) => unit !== undefined);
  return {
    units: [...stayed, ...joining],
    indexNow: (index) => stayed.indexOf(standing[index] as Unit),
    waitingUnits,
    losses,
  };
}
