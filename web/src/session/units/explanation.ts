// Why a unit cannot get to a tile this turn, and how it could in a later one.
import type { Board, FullUnit, OnProgress, Reason, Route, Tile } from "tilereach";
import { geometryOf } from "../../model/geometry/geometry.ts";
import { harmsTo } from "../../model/terrain/effects.ts";
import { placesCovering } from "../../model/units/footprint.ts";
import type { Job } from "../support/jobs/job.ts";
import { harmOfRoute } from "./paths.ts";

interface Explanation {
  reason: Reason | null;
  /** A large unit's may end on another tile, from which it covers this one. */
  route: Route | null;
  /** The route is open only once other units have made way. */
  afterOthers: boolean;
  /** Of the route. */
  harm: number;
}

/** To the first of the places that take the fewest turns. */
function quickestRoute(board: Board, unit: number, places: readonly Tile[], onProgress: OnProgress): Route | null {
  const turns = places.length > 1 ? board.turns(unit, onProgress) : undefined;
  const turnsTo = ({ x, y }: Tile) => turns?.at(x, y) ?? Number.POSITIVE_INFINITY;
  const { x, y } = places.reduce((best, place) => (turnsTo(place) < turnsTo(best) ? place : best));
  return board.route(unit, x, y);
}

export const explain: Job<{ unit: number; tile: Tile }, Explanation> = {
  name: "explain",
  run(board, { unit, tile }, onProgress, { scene }) {
    const own = board.unit(unit) as FullUnit;
    const range = board.range(unit);
    const whyNot = ({ x, y }: Tile) => range.whyNot(x, y);
    const places = placesCovering(geometryOf(scene.grid), own, tile);
    const noRoute = (reason: Reason | null) => ({ reason, route: null, afterOthers: false, harm: 0 });
    if (board.cost(tile.x, tile.y, own.class) === null) return noRoute({ reason: "impassable", mpNeeded: null });
    if (board.unitAt(tile.x, tile.y) !== null) return noRoute({ reason: "occupied", mpNeeded: null });
    const alone = board.with({ units: board.units().map((other, index) => (index === unit ? other : null)) });
    for (const on of scene.units.length > 1 ? [board, alone] : [board]) {
      const route = quickestRoute(on, unit, places, onProgress);
      if (!route) continue;
      const harm = harmsTo(scene, own.class).size > 0 ? harmOfRoute(on, unit, route) : 0;
      return { reason: whyNot(route.path.at(-1) as Tile), route, afterOthers: on === alone, harm };
    }
    // A large unit lacks room only if it fits on none of the places.
    const fits = (place: Tile) => !["offMap", "impassable", "noRoom"].includes(whyNot(place)?.reason ?? "");
    return noRoute(whyNot(places.length > 1 ? (places.find(fits) ?? tile) : tile));
  },
};
