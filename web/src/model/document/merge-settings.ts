// Merges the user's settings into a new version of the document's text or files.

import type { Scene, Terrain } from "tilereach";
import { splicing, withMarksMoved } from "../geometry/reshape.ts";
import { own, sameData } from "../support/records.ts";
import { classesKeeping, crossingsKeeping, keysNamedBy } from "../terrain/terrain-edits.ts";
import { among, inFull } from "../units/traits.ts";
import type { Change, Losses, SourceUpdate } from "./change.ts";
import type { MapDocument } from "./document.ts";
import { mergeUnits } from "./merge-units.ts";
import { namedByPlan, withReferencesFollowed } from "./references.ts";
import { changedParts } from "./scene-board.ts";
import { isWholePart } from "./settings.ts";

function mergeTerrain({ scene, given, settings }: MapDocument, { fresh, old, keepsTerrains }: SourceUpdate) {
  const terrain = new Map<string, Terrain>(Object.entries(fresh.terrain ?? {}));
  const givenKeys = new Set(given);
  const ownClasses = settings.parts?.includes("classes") ? scene.classes : undefined;
  const ownCrossings = settings.parts?.includes("crossings") ? scene.crossings : undefined;
  const namedKeys = new Set([...keysNamedBy(ownClasses, ownCrossings), ...namedByPlan(scene).keys]);
  for (const [key, entry] of Object.entries(scene.terrain ?? {})) {
    const read = terrain.get(key);
    const set = own(settings.terrain, key);
    const stays = read
      ? keepsTerrains || sameData(read, own(old?.terrain, key))
      : set !== undefined || namedKeys.has(key);
    if (stays || givenKeys.has(key)) terrain.set(key, entry);
    else if (read) terrain.set(key, { ...read, ...set });
  }
  return Object.fromEntries(terrain);
}

/** The grid, the classes and whatever else is kept or replaced whole. */
function mergeWholeParts({ scene, settings }: MapDocument, { fresh, old }: SourceUpdate): Partial<Scene> {
  const follows = (part: keyof Scene) =>
    isWholePart(part) && !settings.parts?.includes(part) && !(old && sameData(old[part], fresh[part]));
  return Object.fromEntries(
    changedParts(scene, fresh)
      .filter(follows)
      .map((part) => [part, fresh[part]]),
  );
}

function mergeRules({ scene, settings }: MapDocument, { fresh, old }: SourceUpdate): Scene["rules"] {
  if (old && sameData(old.rules, fresh.rules)) return scene.rules;
  return (fresh.rules ?? settings.rules) && { ...fresh.rules, ...settings.rules };
}

export const placesLost = (before: Scene, after: Scene): Losses => ({
  edges: (before.edges?.length ?? 0) - (after.edges?.length ?? 0),
  objectives: (before.objectives?.length ?? 0) - (after.objectives?.length ?? 0),
  notes: (before.notes?.length ?? 0) - (after.notes?.length ?? 0),
});

/** A kind stays for as long as the user's edges, crossings, classes or plan may name it. */
function mergeEdgeKinds(
  { scene, settings: { parts = [] } }: MapDocument,
  fresh: Scene,
  read: Scene["edgeKinds"],
): Scene["edgeKinds"] {
  if (!scene.edgeKinds) return read;
  if (parts.includes("edgeKinds")) return { ...fresh.edgeKinds, ...scene.edgeKinds };
  return namedByPlan(scene).kinds.size > 0 || parts.some((part) => ["edges", "crossings", "classes"].includes(part))
    ? { ...scene.edgeKinds, ...read }
    : read;
}

/** An example's class or crossing must not name a key that has come to mean something else. */
const meansTheSame = (before: Scene, after: Scene) => (key: string) =>
  own(after.terrain, key)?.cost === own(before.terrain, key)?.cost;

/** A class stays for as long as a unit or an arrival has it, even if the source has lost it. */
function mergeClasses(
  { scene, settings }: MapDocument,
  { fresh, isSmallEdit }: SourceUpdate,
  ground: Scene,
): Scene["classes"] {
  if (settings.parts?.includes("classes")) return { ...fresh.classes, ...scene.classes };
  if (ground.classes === scene.classes) return classesKeeping(scene, meansTheSame(scene, ground));
  const keepsUnits = isSmallEdit || settings.hasUnitPlaces || settings.hasUnitDetails;
  const names = new Set([...(keepsUnits ? scene.units.map((unit) => unit.class) : []), ...namedByPlan(scene).classes]);
  const kept = classesKeeping(scene, (key) => own(ground.terrain, key) !== undefined);
  const inUse = Object.entries(kept ?? {}).filter(([name]) => names.has(name));
  return inUse.length > 0 ? { ...Object.fromEntries(inUse), ...ground.classes } : ground.classes;
}

export function mergeSettings(document: MapDocument, update: SourceUpdate): Change {
  const { scene, settings } = document;
  const { fresh } = update;
  const terrain = mergeTerrain(document, update);
  const reshaping = splicing(scene, fresh);
  const moved = withMarksMoved(scene, reshaping);
  const ground: Scene = { ...moved, ...mergeWholeParts(document, update), map: fresh.map, terrain };
  const classes = mergeClasses(document, update, ground);
  const newcomers = fresh.units.map((unit) => among({ classes }, unit, inFull(unit, fresh)));
  const onNewGround = { ...update, fresh: { ...ground, classes, units: newcomers } };
  const { units, moves, waitingUnits, losses: unitsLost } = mergeUnits(document, onNewGround, reshaping);
  const merged: Scene = {
    ...ground,
    units,
    classes,
    crossings:
      settings.parts?.includes("crossings") || ground.crossings !== scene.crossings
        ? ground.crossings
        : crossingsKeeping(scene, meansTheSame(scene, ground)),
    edgeKinds: mergeEdgeKinds(document, fresh, ground.edgeKinds),
    rules: mergeRules(document, update),
  };
  const next = withReferencesFollowed(scene, merged, moves);
  // What the source has changed itself is no loss.
  const losses = { ...unitsLost, ...placesLost(scene, moved), ...(next.edges !== moved.edges && { edges: 0 }) };
  return { document: { ...document, isWork: true, scene: next, settings: { ...settings, waitingUnits } }, losses };
}
