// Merges the user's settings into a new version of the document's text or files.
import type { Scene, Terrain } from "tilereach";
import { splicing, withPlacesMoved, withUnitsRenumbered } from "../geometry/reshape.ts";
import { own, sameData } from "../support/records.ts";
import { classesKeeping } from "../terrain/terrain-edits.ts";
import type { Change, Losses, SourceUpdate } from "./change.ts";
import type { MapDocument } from "./document.ts";
import { mergeUnits } from "./merge-units.ts";
import { changedParts } from "./scene-board.ts";
import { isWholePart } from "./settings.ts";

function mergeTerrain({ scene, given, settings }: MapDocument, { fresh, old, keepsTerrains }: SourceUpdate) {
  const terrain = new Map<string, Terrain>(Object.entries(fresh.terrain ?? {}));
  const givenKeys = new Set(given);
  const ownClasses = settings.parts?.includes("classes") ? Object.values(scene.classes ?? {}) : [];
  const classKeys = new Set(ownClasses.flatMap(({ costs }) => Object.keys(costs)));
  for (const [key, entry] of Object.entries(scene.terrain ?? {})) {
    const read = terrain.get(key);
    const set = own(settings.terrain, key);
    const stays = read
      ? keepsTerrains || sameData(read, own(old?.terrain, key))
      : set !== undefined || classKeys.has(key);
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
});

/** A kind stays for as long as the user's edges or classes may name it. */
function mergeEdgeKinds(
  { scene, settings: { parts = [] } }: MapDocument,
  fresh: Scene,
  read: Scene["edgeKinds"],
): Scene["edgeKinds"] {
  if (!scene.edgeKinds) return read;
  if (parts.includes("edgeKinds")) return { ...fresh.edgeKinds, ...scene.edgeKinds };
  return parts.includes("edges") || parts.includes("classes") ? { ...scene.edgeKinds, ...read } : read;
}

export function mergeSettings(document: MapDocument, update: SourceUpdate): Change {
  const { scene, settings } = document;
  const { fresh } = update;
  const terrain = mergeTerrain(document, update);
  const reshaping = splicing(scene, fresh);
  const moved = withPlacesMoved(scene, reshaping);
  const ground: Scene = { ...moved, ...mergeWholeParts(document, update), map: fresh.map, terrain };
  const onNewGround = { ...update, fresh: { ...ground, units: fresh.units } };
  const { units, indexNow, waitingUnits, losses: unitsLost } = mergeUnits(document, onNewGround, reshaping);
  const next: Scene = {
    ...ground,
    units,
    edgeKinds: mergeEdgeKinds(document, fresh, ground.edgeKinds),
    rules: mergeRules(document, update),
    view: withUnitsRenumbered(
      scene.view && { ...scene.view, target: moved.view?.target, compare: moved.view?.compare },
      indexNow,
    ),
  };
  // What the source has changed itself is no loss.
  const losses = { ...unitsLost, ...placesLost(scene, moved), ...(next.edges !== moved.edges && { edges: 0 }) };
  // An example's class must not price a key that has come to mean something else.
  const meansTheSame = (key: string) => own(terrain, key)?.cost === own(scene.terrain, key)?.cost;
  if (settings.parts?.includes("classes")) next.classes = { ...fresh.classes, ...scene.classes };
  else if (next.classes === scene.classes) next.classes = classesKeeping(scene, meansTheSame);
  else next.classes = withClassesOfUnits(next, scene);
  return { document: { ...document, isWork: true, scene: next, settings: { ...settings, waitingUnits } }, losses };
}

/** A class stays for as long as a unit has it, even if the source has lost it. */
function withClassesOfUnits(next: Scene, before: Scene): Scene["classes"] {
  const inUse = Object.entries(classesKeeping(before, (key) => own(next.terrain, key) !== undefined) ?? {}).filter(
    ([name]) => next.units.some((unit) => unit.class === name),
  );
  return inUse.length > 0 ? { ...Object.fromEntries(inUse), ...next.classes } : next.classes;
}
