// Doors that open and shut: edges of the kinds `shut` and `open`, as a battle map brings them.
import type { Edge, Scene } from "tilereach";
import { between, distance, geometryOf, type Point } from "../geometry/geometry.ts";
import { own } from "../support/records.ts";
import { sideNear } from "../tools/strokes.ts";
import { joins } from "./edges.ts";

/** In tiles, from the middle of a door. The middles of the tiles beside it still pin a path. */
const doorRadius = 0.3;

/** The door at this point as it is once it has been opened or shut; `null` if none is there. */
export function toggledDoorAt({ edges = [], edgeKinds, grid }: Scene, point: Point): Edge | null {
  if (!own(edgeKinds, "shut") || !own(edgeKinds, "open")) return null;
  const geometry = geometryOf(grid);
  const { from, to } = sideNear(geometry, point);
  const middle = between(geometry.centre(from.x, from.y), geometry.centre(to.x, to.y), 0.5);
  const door = edges.find((edge) => (edge.kind === "shut" || edge.kind === "open") && joins(edge, { from, to }));
  if (!door || distance(middle, point) > doorRadius) return null;
  return { ...door, kind: door.kind === "shut" ? "open" : "shut" };
}

/** The edges with those between the door's two tiles of its kind. */
export const withDoor = (edges: Scene["edges"], door: Edge): Scene["edges"] =>
  edges?.map((edge) => (joins(edge, door) ? { ...edge, kind: door.kind } : edge));
