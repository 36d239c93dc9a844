// The plan and the view follow what was done in Tiled: units that came and went, and a map that was resized.
import type { Scene, Step, Tile, View } from "../../schema/scene.ts";
import { freeName } from "./restore-ground.ts";

export interface Changes {
  /** The id of each unit's object, by the unit's index now. */
  objectIds: readonly number[];
  /** Where a tile is now, which may be off the map. */
  moved(tile: Tile): Tile;
  isOnMap(tile: Tile): boolean;
  /** Whether the tiles are not all where they were. */
  isReshaped: boolean;
}

/** A step about a unit that has gone stays, and names it by a text, as it does on the page. */
export function planAfter({ plan, units }: Scene, { objectIds, moved }: Changes): Scene["plan"] {
  const taken = new Set(plan?.map((step) => (step.do === "arrive" ? step.tag : "unit" in step && step.unit)));
  const actors = new Map<number, number | string>(objectIds.map((id, index) => [id - 1, index]));
  function actorNow(was: number | string): number | string {
    if (typeof was === "string" || (!units[was] && !objectIds[was])) return was;
    const actor = (units[was] && actors.get(was)) ?? freeName(units[was]?.name || `#${was + 1}`, taken);
    actors.set(was, actor);
    taken.add(actor);
    return actor;
  }
  return plan?.map((step): Step => {
    switch (step.do) {
      case "move":
        return { ...step, unit: actorNow(step.unit), path: step.path.map(moved) };
      case "defeat":
        return { ...step, unit: actorNow(step.unit) };
      case "arrive":
        return { ...step, unit: { ...step.unit, ...moved(step.unit) } };
      case "paint":
        return { ...step, tiles: step.tiles.map(moved) };
      case "door":
        return { ...step, from: moved(step.from), to: moved(step.to) };
      default:
        return step;
    }
  });
}

export function viewAfter(
  { view, units }: Scene,
  { objectIds, moved, isOnMap, isReshaped }: Changes,
): View | undefined {
  const hasSameUnits = objectIds.length === units.length && objectIds.every((id, index) => id === index + 1);
  if (!view || (hasSameUnits && !isReshaped)) return view;
  function indexNow(was: number | undefined): number | undefined {
    if (was === undefined) return undefined;
    // The plan's arrivals are numbered after the units.
    const index = was < units.length ? objectIds.indexOf(was + 1) : was - units.length + objectIds.length;
    return index < 0 ? undefined : index;
  }
  const target = view.target && moved(view.target);
  return {
    ...view,
    unit: indexNow(view.unit),
    ally: indexNow(view.ally),
    kept: view.kept?.flatMap((index) => indexNow(index) ?? []),
    target: target && isOnMap(target) ? target : undefined,
    // A comparison goes tile by tile and unit by unit.
    compare: view.compare && { class: view.compare.class },
  };
}
