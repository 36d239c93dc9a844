// Decides which units stand where, after a document's text or files have changed.

import type { Scene, Tile, Unit } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import type { Reshaping } from "../geometry/reshape.ts";
import { isInside, keyAt, sameTile, sizeOf, tileId } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { coveredTiles } from "../units/footprint.ts";
import { among, inFull, traitsOf } from "../units/traits.ts";
import type { Losses, Markers, SourceUpdate } from "./change.ts";
import type { MapDocument } from "./document.ts";
import type { WaitingUnit } from "./settings.ts";

/** The tile that a unit should get. There is none if its marker has gone from the text. */
interface Placement {
  tile?: Tile;
  /** A unit with a marker gets its tile before one that only stays where it was. */
  isMarked?: boolean;
}

const at = (unit: Unit, { x, y }: Tile): Unit => (sameTile(unit, { x, y }) ? unit : { ...unit, x, y });

const isPassable = (scene: Scene, tile: Tile) =>
  isInside(sizeOf(scene), tile) && own(scene.terrain, keyAt(scene, tile) ?? "")?.cost !== null;

/** For each old marker, the new one that it has become, if any. `spare` are the new markers left over. */
function pairMarkers(
  old: readonly Tile[],
  fresh: readonly Unit[],
): { newMarkers: (Unit | undefined)[]; spare: Unit[] } {
  const shifts = old.map(({ x, y }, index) => tileId({ x: x - (fresh[index]?.x ?? 0), y: y - (fresh[index]?.y ?? 0) }));
  // A new border moves them all alike, and may put one where another was.
  if (old.length === fresh.length && new Set(shifts).size === 1) return { newMarkers: [...fresh], spare: [] };
  const freshByTile = new Map(fresh.map((marker) => [tileId(marker), marker]));
  const oldTiles = new Set(old.map(tileId));
  const spare = fresh.filter((marker) => !oldTiles.has(tileId(marker)));
  return { newMarkers: old.map((tile) => freshByTile.get(tileId(tile)) ?? spare.shift()), spare };
}

function placementsByMarkers(units: readonly Unit[], { old, fresh }: Markers, { to }: Reshaping): Placement[] {
  const { newMarkers, spare } = pairMarkers(old.map(to), fresh);
  const markerAt = new Map(old.map((tile, index) => [tileId(tile), index]));
  return units.map((unit) => {
    const marker = markerAt.get(tileId(unit));
    if (marker !== undefined) return { tile: newMarkers[marker], isMarked: true };
    // A lone unit that was dragged to where no marker can stand takes the next one that is typed.
    const typed = units.length === 1 && (spare.find((one) => sameTile(one, to(unit))) ?? spare[0]);
    return typed ? { tile: typed, isMarked: true } : { tile: to(unit) };
  });
}

/** The tile that each of the scene's units should get, and the source's own units that may be added. */
function placementsOf(
  { scene: { units }, settings }: MapDocument,
  { fresh, markers, isSmallEdit }: SourceUpdate,
  reshaping: Reshaping,
) {
  if (markers.fresh.length > 0)
    return { placements: placementsByMarkers(units, markers, reshaping), newcomers: markers.fresh };
  const staying = units.map((unit): Placement => ({ tile: reshaping.to(unit) }));
  if (settings.hasUnitPlaces || (isSmallEdit && units.every((unit) => isPassable(fresh, reshaping.to(unit)))))
    return { placements: staying, newcomers: [] };
  return {
    placements: units.map((_, index): Placement => ({ tile: fresh.units[index] })),
    newcomers: fresh.units.slice(units.length),
  };
}

/** Returns a function that gives a unit its tiles, unless one is taken or off the map. */
function tileClaimer(scene: Scene): (unit: Unit) => Unit | undefined {
  const taken = new Set<string>();
  const size = sizeOf(scene);
  return (unit) => {
    const tiles = coveredTiles(geometryOf(scene.grid), inFull(unit, scene));
    if (tiles.some((tile) => !isInside(size, tile) || taken.has(tileId(tile)))) return undefined;
    for (const tile of tiles) taken.add(tileId(tile));
    return unit;
  };
}

interface MergedUnits {
  units: readonly Unit[];
  /** A unit's index now, from its index before; -1 if it has gone. */
  indexNow(index: number): number;
  waitingUnits: WaitingUnit[];
  losses: Losses;
}

/** `update.fresh` must already have the terrain, the grid and the classes that the document is about to have. */
export function mergeUnits(document: MapDocument, update: SourceUpdate, reshaping: Reshaping): MergedUnits {
  const { scene, settings } = document;
  const { fresh, isSmallEdit } = update;
  const isUsers = settings.hasUnitPlaces || settings.hasUnitDetails;
  if (!isUsers && !isSmallEdit) return { units: fresh.units, indexNow: () => -1, waitingUnits: [], losses: {} };

  const { placements, newcomers } = placementsOf(document, update, reshaping);
  const claim = tileClaimer(fresh);
  const units = scene.units.map((unit) => among(fresh, unit, inFull(unit, scene)));
  const standing = new Array<Unit | undefined>(placements.length).fill(undefined);
  for (const turn of [true, false]) {
    for (const [index, { tile, isMarked = false }] of placements.entries())
      if (tile && isMarked === turn) standing[index] = claim(at(units[index] as Unit, tile));
  }

  const waitingUnits: WaitingUnit[] = [];
  const joining: Unit[] = [];
  for (const waiting of settings.waitingUnits ?? []) {
    const unit = among(fresh, waiting.unit, waiting.traits ?? {});
    const place = (waiting.waitsFor === "tile" ? [unit] : newcomers).find((tile) => claim(at(unit, tile)));
    if (place) joining.push(at(unit, place));
    else waitingUnits.push(waiting);
  }
  joining.push(...newcomers.filter(claim));

  const losses: Losses = { units: [] };
  const [first] = units;
  const [start] = fresh.units;
  const isAlone = joining.length === 0 && standing.every((unit, index) => index === 0 || !unit);
  const isWalledIn = (unit: Unit) =>
    !isSmallEdit && isPassable(scene, first as Unit) && !isPassable(fresh, unit) && !sameTile(unit, start);
  const restarted =
    first && start && isAlone && (!standing[0] || isWalledIn(standing[0])) && tileClaimer(fresh)(at(first, start));
  if (restarted) {
    standing[0] = restarted;
    if (settings.hasUnitPlaces) losses.moved = { unit: first, index: 0 };
  }

  for (const [index, unit] of scene.units.entries()) {
    if (standing[index] || !isUsers) continue;
    waitingUnits.push({
      unit,
      traits: traitsOf(inFull(unit, scene)),
      waitsFor: placements[index]?.tile ? "tile" : "marker",
    });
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
