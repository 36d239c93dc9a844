// Keeps the user's terrain settings with their tiles when a new version of a file gives those tiles other keys.
import type { Origin } from "tilereach/files";
import type { MapDocument } from "../document/document.ts";
import { mapValues, own } from "../support/records.ts";
import { crossingsWith, freeKey, keysNamedBy } from "../terrain/terrain-edits.ts";

type Origins = Readonly<Record<string, Origin>>;

/** The keys whose name no other key has, by that name. */
function keysByName(origins: Origins): Map<string | undefined, string | undefined> {
  const keys = new Map<string | undefined, string | undefined>([[undefined, undefined]]);
  for (const [key, { name }] of Object.entries(origins)) keys.set(name, keys.has(name) ? undefined : key);
  return keys;
}

/** For each key now, the key that its terrain had: the one of its name, or else one that it shares a tile with. */
export function formerKeys(old: Origins, now: Origins): Map<string, string> {
  const former = new Map<string, string>();
  const oldByName = keysByName(old);
  for (const [name, key] of keysByName(now)) {
    const oldKey = oldByName.get(name);
    if (key !== undefined && oldKey !== undefined) former.set(key, oldKey);
  }
  const named = new Set(former.values());
  const oldByTile = new Map(
    Object.entries(old).flatMap(([key, { tiles }]) =>
      named.has(key) ? [] : tiles.map((tile) => [tile, key] as const),
    ),
  );
  for (const [key, { tiles }] of Object.entries(now)) {
    const oldKey = tiles.map((tile) => oldByTile.get(tile)).find((one) => one !== undefined);
    if (oldKey !== undefined && !former.has(key)) former.set(key, oldKey);
  }
  return former;
}

/**
 * The document with its terrains, and what was set on them, under the keys of `now`. Its map is left as it is.
 * A terrain that the files no longer have waits for its tiles, under another key if its own was taken.
 */
export function withKeysFollowed(document: MapDocument, now: Origins): MapDocument {
  const { scene, settings, files } = document;
  const old = files?.origins;
  if (!old) return document;
  const former = formerKeys(old, now);
  const followed = new Set(former.values());
  const taken = new Set(Object.keys({ ...scene.terrain, ...now }));
  const named = keysNamedBy(scene.classes, scene.crossings);
  const isSet = (key: string) => own(settings.terrain, key) ?? named.has(key);
  for (const key of Object.keys(scene.terrain ?? {})) {
    if (followed.has(key) || (own(now, key) && !isSet(key))) continue;
    const free = own(now, key) ? freeKey(taken) : key;
    taken.add(free);
    former.set(free, key);
  }
  const moved = <Value>(record: Readonly<Record<string, Value>> = {}): Record<string, Value> =>
    Object.fromEntries(
      [...former].filter(([, key]) => Object.hasOwn(record, key)).map(([to, from]) => [to, record[from] as Value]),
    );
  const classes =
    scene.classes &&
    mapValues(scene.classes, (one) => ({
      ...one,
      costs: moved(one.costs),
      ...(one.terrain && { terrain: moved(one.terrain) }),
    }));
  const crossings = crossingsWith(scene, (key) => [...former].flatMap(([to, from]) => (from === key ? [to] : [])));
  return {
    ...document,
    scene: { ...scene, terrain: moved(scene.terrain), classes, crossings },
    settings: { ...settings, terrain: moved(settings.terrain), passableCosts: moved(settings.passableCosts) },
    files: { ...files, origins: { ...moved(old), ...now } },
  };
}
