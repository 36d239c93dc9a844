// What a terrain does besides its cost: to everyone, and to one class.
import type { Scene, TerrainEffect } from "tilereach";
import { changed, own, without } from "../support/records.ts";

/** `undefined` if the class is affected as everyone is. */
export const ownEffect = ({ classes }: Pick<Scene, "classes">, name: string, key: string): TerrainEffect | undefined =>
  own(own(classes, name)?.terrain, key);

/** With no change, the class is affected as everyone is. */
export function withClassEffect(scene: Scene, name: string, key: string, change: TerrainEffect | undefined): Scene {
  const unitClass = own(scene.classes, name) ?? { costs: {} };
  const effects = change
    ? { ...unitClass.terrain, [key]: changed(own(unitClass.terrain, key), change) }
    : without(unitClass.terrain, key);
  const terrain = Object.keys(effects).length > 0 ? effects : undefined;
  return { ...scene, classes: { ...scene.classes, [name]: changed(unitClass, { terrain }) } };
}

/** The harm of each terrain that does the class any, by its key. Ground that the class cannot enter does none. */
export function harmsTo(
  { terrain, classes }: Pick<Scene, "terrain" | "classes">,
  className: string | undefined,
): Map<string, number> {
  const unitClass = className === undefined ? undefined : own(classes, className);
  const harms = new Map<string, number>();
  for (const key of Object.keys({ ...terrain, ...unitClass?.terrain })) {
    const entry = own(terrain, key);
    const harm = (own(unitClass?.terrain, key) ?? entry)?.harm;
    const classCost = own(unitClass?.costs, key);
    if (harm && (classCost === undefined ? entry?.cost : classCost) !== null) harms.set(key, harm);
  }
  return harms;
}
