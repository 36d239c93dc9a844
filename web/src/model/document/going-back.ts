// Back to before: costs, rules, classes and traits go back. What was drawn, placed, named or planned since stays.
import type { Scene, Terrain, Unit, UnitClass } from "tilereach";
import { withGrid } from "../geometry/reshape.ts";
import { castOf } from "../plan/cast.ts";
import { changed, own, sameData } from "../support/records.ts";
import { crossingsKeeping } from "../terrain/terrain-edits.ts";
import { impliedCost } from "../terrain/terrain-names.ts";
import { withRoomToGrow } from "../units/footprint.ts";
import { wasThere } from "./before.ts";
import { withReferencesFollowed } from "./references.ts";

const partsByName = {
  costs: ["terrain", "edgeKinds", "crossings"],
  rules: ["grid", "rules"],
  classes: ["classes"],
  traits: ["units"],
} as const;

export type TakenBack = keyof typeof partsByName;

/** The entries of `now`, each as it was if it was there, but with today's name and colour. */
function entriesAsBefore<Entry extends Pick<Terrain, "name" | "color">>(
  now: Record<string, Entry> | undefined,
  then: (key: string) => Entry | undefined,
): Record<string, Entry> | undefined {
  const entries = Object.entries(now ?? {}).map(([key, entry]) => {
    return [key, changed(then(key) ?? entry, { name: entry.name, color: entry.color } as Partial<Entry>)];
  });
  return now && Object.fromEntries(entries);
}

/** What a class said of the terrains or edges that are still there, and what it says of those that are new. */
function recordAsBefore<Value>(
  then: Record<string, Value> | undefined,
  now: Record<string, Value> | undefined,
  isThere: (key: string) => boolean,
  isNew: (key: string) => boolean,
): Record<string, Value> | undefined {
  const entries = [
    ...Object.entries(now ?? {}).filter(([key]) => isNew(key)),
    ...Object.entries(then ?? {}).filter(([key]) => isThere(key)),
  ];
  return then || entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Throws if a unit has no room for the size that it had. */
export function goneBack(now: Scene, before: Scene): { scene: Scene; parts: TakenBack[] } {
  const hasKey = ({ terrain, map }: Scene, key: string) =>
    own(terrain, key) !== undefined || map.some((row) => row.includes(key));
  const keyIsThere = (key: string) => hasKey(now, key) || !own(before.terrain, key);
  const keyIsNew = (key: string) => own(now.terrain, key) !== undefined && !hasKey(before, key);
  const kindIsThere = (kind: string) => own(now.edgeKinds, kind) !== undefined;

  function classAsBefore(name: string, then: UnitClass): UnitClass {
    const one = own(now.classes, name);
    return changed(then, {
      costs: recordAsBefore(then.costs, one?.costs, keyIsThere, keyIsNew),
      terrain: recordAsBefore(then.terrain, one?.terrain, keyIsThere, keyIsNew),
      edges: recordAsBefore(then.edges, one?.edges, kindIsThere, (kind) => !own(before.edgeKinds, kind)),
    });
  }

  const units = now.units.map((unit, index): Unit => {
    const [then, { x, y, id, name, team }] = [before.units[index], unit];
    return wasThere(then) ? changed(then, { x, y, id, name, team }) : unit;
  });
  // The classes that came with another game go with it, unless a unit has them.
  const inUse = new Set(castOf({ ...now, units }).map((unit) => unit.class));
  const classes = [
    ...Object.entries(now.classes ?? {}).filter(([name]) => now.preset === before.preset || inUse.has(name)),
    ...Object.entries(before.classes ?? {}).map(([name, then]) => [name, classAsBefore(name, then)]),
  ];
  const terrainThen = (key: string) =>
    own(before.terrain, key) ?? (hasKey(before, key) ? { cost: impliedCost(key) } : undefined);
  const restored: Scene = {
    ...withGrid(now, before.grid),
    preset: before.preset,
    rules: before.rules,
    terrain: entriesAsBefore(now.terrain, terrainThen),
    edgeKinds: entriesAsBefore(now.edgeKinds, (kind) => own(before.edgeKinds, kind)),
    crossings: crossingsKeeping(before, keyIsThere)?.filter(({ kind }) => kindIsThere(kind)),
    classes: classes.length > 0 ? Object.fromEntries(classes) : now.classes,
    units,
  };
  const scene = withRoomToGrow(now, withReferencesFollowed(now, restored));
  const differs = (name: TakenBack) => partsByName[name].some((part) => !sameData(now[part], scene[part]));
  // What is the same keeps its identity, so that it is not noted as set by the user.
  const same = Object.values(partsByName).flatMap((parts) => parts.filter((part) => sameData(now[part], scene[part])));
  return {
    scene: { ...scene, ...Object.fromEntries(same.map((part) => [part, now[part]])) },
    parts: (Object.keys(partsByName) as TakenBack[]).filter(differs),
  };
}
