// Keeps the user's terrain settings with their tiles when a new version of a file gives those tiles other keys.
import type { Scene } from "tilereach";
import type { Origin } from "tilereach/files";
import type { MapDocument } from "../document/document.ts";
import { namedByPlan, withReferencesFollowed } from "../document/references.ts";
import { mapValues, own } from "../support/records.ts";
import { crossingsWith, freeKey, keysNamedBy } from "../terrain/terrain-edits.ts";

type Origins = Readonly<Record<string, Origin>>;
type Former = ReadonlyMap<string, string>;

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

/** `former` gives the key that each key had. A terrain that it does not name is left out. */
const rekeyed = <Value>(record: Readonly<Record<string, Value>> = {}, former: Former): Record<string, Value> =>
  Object.fromEntries(
    [...former].filter(([, key]) => Object.hasOwn(record, key)).map(([to, from]) => [to, record[from] as Value]),
  );

/** Of a terrain that has become several, the first stands for it, unless one has kept its key. */
function keyFollowing(former: Former): (key: string) => string {
  const keys = new Map([...former].toReversed().map(([to, from]) => [from, to]));
  return (key) => (former.get(key) === key ? key : (keys.get(key) ?? key));
}

/** Its map is left as it is. */
function sceneRekeyed(scene: Scene, former: Former): Scene {
  const classes =
    scene.classes &&
    mapValues(scene.classes, (one) => ({
      ...one,
      costs: rekeyed(one.costs, former),
      ...(one.terrain && { terrain: rekeyed(one.terrain, former) }),
    }));
  const crossings = crossingsWith(scene, (key) => [...former].flatMap(([to, from]) => (from === key ? [to] : [])));
  const edited = { ...scene, terrain: rekeyed(scene.terrain, former), classes, crossings };
  return withReferencesFollowed(scene, edited, { keyNow: keyFollowing(former) });
}

/** The "before" of a comparison keeps all its terrains, and its tiles take their new keys. */
function beforeRekeyed(before: Scene, former: Former): Scene {
  const all = new Map(former);
  const followed = new Set(former.values());
  for (const key of Object.keys(before.terrain ?? {}).filter((one) => !followed.has(one)))
    all.set(all.has(key) ? freeKey({ has: (one) => all.has(one) || Boolean(own(before.terrain, one)) }) : key, key);
  if ([...all].every(([to, from]) => to === from)) return before;
  const keyNow = keyFollowing(all);
  return { ...sceneRekeyed(before, all), map: before.map.map((row) => [...row].map(keyNow)) };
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
  const planned = [scene, ...Object.values(settings.plansAside ?? {})].flatMap((one) => [...namedByPlan(one).keys]);
  const taken = new Set([...Object.keys({ ...scene.terrain, ...now }), ...planned]);
  const named = new Set([...keysNamedBy(scene.classes, scene.crossings), ...planned]);
  const isSet = (key: string) => own(settings.terrain, key) ?? named.has(key);
  for (const key of new Set([...Object.keys(scene.terrain ?? {}), ...planned])) {
    if (followed.has(key) || (own(now, key) && !isSet(key))) continue;
    const free = own(now, key) ? freeKey(taken) : key;
    taken.add(free);
    former.set(free, key);
  }
  const next = sceneRekeyed(scene, former);
  const { view } = next;
  const compare = view?.compare?.before && { ...view.compare, before: beforeRekeyed(view.compare.before, former) };
  return {
    ...document,
    scene: compare ? { ...next, view: { ...view, compare } } : next,
    settings: {
      ...settings,
      terrain: rekeyed(settings.terrain, former),
      passableCosts: rekeyed(settings.passableCosts, former),
      plansAside: settings.plansAside && mapValues(settings.plansAside, (aside) => sceneRekeyed(aside, former)),
    },
    files: { ...files, origins: { ...rekeyed(old, former), ...now } },
  };
}
