// Crossings: edges that lie wherever one terrain meets another.
import type { Board, Crossing, Edge, EdgeKind, Scene, Tile } from "tilereach";
import { own } from "../support/records.ts";
import { stepId, stepsOf, withEdgeKind } from "./edges.ts";
import { kindOf, type NamedTerrain } from "./terrain-names.ts";

/** The kind of edge that a new crossing has. */
export const shore = { name: "Shore", stops: true } satisfies EdgeKind;

export const withCrossings = (scene: Scene, crossings: readonly Crossing[]): Scene => ({
  ...scene,
  crossings: crossings.length > 0 ? crossings : undefined,
});

/** From the land into the water, or with no water into the last of `terrains`. */
export function withNewCrossing(scene: Scene, terrains: readonly NamedTerrain[]): Scene {
  const passable = terrains.filter(({ cost }) => cost !== null);
  const waters = terrains.filter((terrain) => kindOf(terrain) === "water" || kindOf(terrain) === "sea");
  const entered = new Set(waters.length > 0 ? waters : passable.slice(1).slice(-1));
  const crossing = {
    kind: "shore",
    from: passable.filter((terrain) => !entered.has(terrain)).map(({ key }) => key),
    to: [...entered].map(({ key }) => key),
  };
  const withKind = own(scene.edgeKinds, "shore") ? scene : withEdgeKind(scene, "shore", shore);
  return withCrossings(withKind, [...(scene.crossings ?? []), crossing]);
}

/** Returns a function that gives the kind of the crossing on a step between neighbours, unless one of `edges` is there. */
export function crossingsOn(board: Board, crossings: readonly Crossing[], edges: readonly Edge[]) {
  const sets = crossings.map(({ kind, from, to }) => ({
    kind,
    from: new Set<string | null>(from),
    to: new Set<string | null>(to),
  }));
  const taken = new Set(edges.flatMap(stepsOf));
  return (from: Tile, to: Tile): string | undefined => {
    const [left, entered] = [board.key(from.x, from.y), board.key(to.x, to.y)];
    const crossing = sets.find((one) => one.from.has(left) && one.to.has(entered));
    return crossing && !taken.has(stepId({ from, to })) ? crossing.kind : undefined;
  };
}
