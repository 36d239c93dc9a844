// Decides which units stand where, after a document's text or files have changed.

import type { Scene, Tile, Unit } from "tilereach";
import type { Reshaping } from "../geometry/reshape.ts";
import { isInside, keyAt, sameTile, sizeOf, tileId } from "../geometry/tiles.ts";
import { changed, changedFields, own } from "../support/records.ts";
import { tileClaimer } from "../units/footprint.ts";
import { pairUnits } from "../units/pairing.ts";
import { among, inFull, traitsOf } from "../units/traits.ts";
import type { Losses, SourceUpdate } from "./change.ts";
import type { MapDocument } from "./document.ts";
import { type Moves, namesOfGone } from "./references.ts";
import type { WaitingUnit } from "./settings.ts";

/** The tile that a unit should get. There is none if its marker has gone from the text. */
interface Placement {
  tile?: Tile;
  /** A unit with a marker gets its tile before one that only stays where it was. */
  isMarked?: boolean;
  /** What the text has changed of it, such as its MP or its team. */
  changes?: Partial<Unit>;
}

const at = (unit: Unit, { x, y }: Tile): Unit => (sameTile(unit, { x, y }) ? unit : { ...unit, x, y });

const isPassable = (scene: Scene, tile: Tile) =>
  isInside(sizeOf(scene), tile) && own(scene.terrain, keyAt(scene, tile) ?? "")?.cost !== null;

/** For each old marker, the new one that it has become, if any. */
function pairMarkers(old: readonly Unit[], fresh: readonly Unit[]): (Unit | undefined)[] {
  const shifts = old.map(({ x, y }, index) => tileId({ x: x - (fresh[index]?.x ?? 0), y: y - (fresh[index]?.y ?? 0) }));
  // A new border moves them all alike, and may put one where another was.
  if (old.length === fresh.length && new Set(shifts).size === 1) return [...fresh];
  return pairUnits(old, fresh, true).map((index) => fresh[index]);
}

function placementsByMarkers(units: readonly Unit[], { markers, isSmallEdit }: SourceUpdate, { to }: Reshaping) {
  const old = markers.old.map((marker) => at(marker, to(marker)));
  const newMarkers = pairMarkers(old, markers.fresh);
  const spare = markers.fresh.filter((marker) => !newMarkers.includes(marker));
  const markerAt = new Map(markers.old.map((tile, index) => [tileId(tile), index]));
  const placements = units.map((unit): Placement => {
    const marker = markerAt.get(tileId(unit));
    if (marker !== undefined) {
      const tile = newMarkers[marker];
      return { tile, isMarked: true, changes: tile && changedFields(old[marker], tile) };
    }
    // A lone unit that was dragged to where no marker can stand takes the next one that is typed.
    const typed = units.length === 1 && (spare.find((one) => sameTile(one, to(unit))) ?? spare[0]);
    return typed ? { tile: typed, isMarked: true } : { tile: to(unit) };
  });
  // A place that the text kept when its unit was moved or removed brings no unit back.
  const kept = new Set(newMarkers.filter((marker, index) => isSmallEdit && marker && sameTile(marker, old[index])));
  return { placements, newcomers: markers.fresh.filter((marker) => !kept.has(marker)) };
}

/** The tile that each of the scene's units should get, and the source's own units that may be added. */
function placementsOf({ scene: { units }, settings }: MapDocument, update: SourceUpdate, reshaping: Reshaping) {
  const { fresh, markers, isSmallEdit } = update;
  if (markers.fresh.length > 0) return placementsByMarkers(units, update, reshaping);
  const staying = units.map((unit): Placement => ({ tile: reshaping.to(unit) }));
  if (settings.hasUnitPlaces || (isSmallEdit && units.every((unit) => isPassable(fresh, reshaping.to(unit)))))
    return { placements: staying, newcomers: [] };
  const places = units.map((unit) => at(unit, reshaping.to(unit)));
  // The user may have renamed a unit, or given it another class.
  const pairs = pairUnits(places, fresh.units, settings.hasUnitDetails || units.length === 1);
  return {
    placements: pairs.map((pair): Placement => ({ tile: fresh.units[pair] })),
    newcomers: fresh.units.filter((_, index) => !pairs.includes(index)),
  };
}

interface MergedUnits {
  units: readonly Unit[];
  moves: Moves;
  waitingUnits: WaitingUnit[];
  losses: Losses;
}

/** Of the units that have lost their place, those wait that are the user's or that the plan is about. */
function leaving({ scene, settings }: MapDocument, placements: Placement[], unitNow: (index: number) => number) {
  const names = namesOfGone(scene, unitNow);
  const waits = (index: number) => settings.hasUnitPlaces || settings.hasUnitDetails || names.has(index);
  const lost = scene.units.flatMap((unit, index) => (unitNow(index) < 0 && waits(index) ? { unit, index } : []));
  const waiting = lost.map(
    ({ unit, index }): WaitingUnit => ({
      unit,
      traits: traitsOf(inFull(unit, scene)),
      waitsFor: placements[index]?.tile ? "tile" : "marker",
      name: names.get(index),
    }),
  );
  return { lost, waiting };
}

/** The source's units take the place of those that the user has not touched. The plan goes on with their likes. */
function replaceUnits(document: MapDocument, { units }: Scene, placements: Placement[]): MergedUnits {
  const indexAt = new Map(units.map((unit, index) => [tileId(unit), index]));
  const pairs = placements.map(({ tile }) => (tile && indexAt.get(tileId(tile))) ?? -1);
  const unitNow = (index: number) => pairs[index] ?? -1;
  const added = [...units.keys()].filter((index) => !pairs.includes(index));
  const named = (document.settings.waitingUnits ?? []).filter(({ name }) => name !== undefined);
  const back = pairUnits(
    named.map(({ unit }) => unit),
    added.map((index) => units[index] as Unit),
  );
  const returned = new Map<string, number>();
  for (const [at, pair] of back.entries())
    if (pair >= 0) returned.set(named[at]?.name as string, added[pair] as number);
  const { lost, waiting } = leaving(document, placements, unitNow);
  const waitingUnits = [...named.filter((_, at) => back[at] === -1), ...waiting];
  return { units, moves: { unitNow, returned }, waitingUnits, losses: { units: lost } };
}

/** `update.fresh` must already have the terrain, the grid and the classes that the document is about to have. */
export function mergeUnits(document: MapDocument, update: SourceUpdate, reshaping: Reshaping): MergedUnits {
  const { scene, settings } = document;
  const { fresh, isSmallEdit } = update;
  const { placements, newcomers } = placementsOf(document, update, reshaping);
  if (!settings.hasUnitPlaces && !settings.hasUnitDetails && !isSmallEdit)
    return replaceUnits(document, fresh, placements);

  const claim = tileClaimer(fresh);
  const units = scene.units.map((unit, index) => {
    const { x, y, ...changes } = placements[index]?.changes ?? {};
    return among(fresh, Object.keys(changes).length > 0 ? changed(unit, changes) : unit, inFull(unit, scene));
  });
  const standing = new Array<Unit | undefined>(placements.length).fill(undefined);
  for (const turn of [true, false]) {
    for (const [index, { tile, isMarked = false }] of placements.entries())
      if (tile && isMarked === turn) standing[index] = claim(at(units[index] as Unit, tile));
  }

  const waitingUnits: WaitingUnit[] = [];
  const joining: Unit[] = [];
  /** What the plan calls each that has come back. */
  const names: (string | undefined)[] = [];
  for (const waiting of settings.waitingUnits ?? []) {
    const unit = among(fresh, waiting.unit, waiting.traits ?? {});
    const place = (waiting.waitsFor === "tile" ? [unit] : newcomers).find((tile) => claim(at(unit, tile)));
    if (!place) {
      waitingUnits.push(waiting);
      continue;
    }
    joining.push(at(unit, place));
    names.push(waiting.name);
  }
  joining.push(...newcomers.map((unit) => among(fresh, unit, inFull(unit, fresh))).filter(claim));

  const losses: Losses = {};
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

  const stayed = standing.filter((unit) => unit !== undefined);
  const unitNow = (index: number) => stayed.indexOf(standing[index] as Unit);
  const returned = new Map(names.flatMap((name, at) => (name === undefined ? [] : [[name, stayed.length + at]])));
  const { lost, waiting } = leaving(document, placements, unitNow);
  return {
    units: [...stayed, ...joining],
    moves: { unitNow, returned },
    waitingUnits: [...waitingUnits, ...waiting],
    losses: { ...losses, units: lost },
  };
}
