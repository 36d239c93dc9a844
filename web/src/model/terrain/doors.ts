// Doors that open and shut: edges of the kinds `shut` and `open`, as a battle map brings them.
import type { Scene } from "tilereach";
import { between, distance, geometryOf, type Point } from "../geometry/geometry.ts";
import { own } from "../support/records.ts";
import { sideNear } from "../tools/strokes.ts";
import { joins } from "./edges.ts";

/** In tiles, from the middle of a door. The middles of the tiles beside it still pin a path. */
const doorRadius = 0.3;

/** The scene with the door at this point opened or shut; `null` if none is there. */
export function withDoorToggled(scene: Scene, point: Point): Scene | null {
  const { edges = [], edgeKinds } = scene;
  if (!own(edgeKinds, "shut") || !own(edgeKinds, "open")) return null;
  const geometry = geometryOf(scene.grid);
  const { from, to } = sideNear(geometry, point);
  const middle = between(geometry.centre(from.x, from.y), geometry.centre(to.x, to.y), 0.5);
  const index = edges.findIndex((edge) => (edge.kind === "shut" || edge.kind === "open") && joins(edge, { from, to }));
  const door = edges[index];
  if (!door || distance(middle, point) > doorRadius) return null;
  return { ...scene, edges: edges.with(index, { ...door, kind: door.kind === "shut" ? "open" : "shut" }) };
}
