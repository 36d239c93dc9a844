// Edits to edges and their kinds. Each returns a new scene.
import type { Edge, EdgeEffect, EdgeKind, Scene, Tile } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import { isInside, sameTile, sizeOf, tileId } from "../geometry/tiles.ts";
import { changed, mapValues, own, without } from "../support/records.ts";

export interface Step {
  from: Tile;
  to: Tile;
}

/** How edges are drawn: along the lines between tiles, across them, or between any two tiles. */
export type EdgeWay = "along" | "across" | "join" | "erase";

export type EdgeDrawing = { way: EdgeWay; isOneWay: boolean };

/** The kinds that the page offers. Their names are stock words, which it shows in its language. */
export const stockEdgeKinds = {
  wall: { name: "Wall", cost: null, opaque: true },
  door: { name: "Door", extra: 1, opaque: true },
  ledge: { name: "Ledge", cost: null },
  river: { name: "River", stops: true },
  road: { name: "Road", cost: 0.5 },
  stairs: { name: "Stairs", cost: 1 },
} satisfies Record<string, EdgeKind>;

export const isNeighbour = (grid: Scene["grid"], { from, to }: Step): boolean =>
  neighboursOf(grid, from).some((tile) => sameTile(tile, to));

export function neighboursOf(grid: Scene["grid"], { x, y }: Tile): Tile[] {
  const diagonals = grid === "square8" ? [-1, 1].flatMap((dx) => [-1, 1].map((dy) => ({ x: dx, y: dy }))) : [];
  return [...geometryOf(grid).sides(x, y), ...diagonals].map((offset) => ({ x: x + offset.x, y: y + offset.y }));
}

/** The way in which a kind's edges were drawn so far, or else the way that suits it. */
export function usualWay(scene: Pick<Scene, "grid" | "edges" | "edgeKinds">, key: string): EdgeDrawing {
  const drawn = scene.edges?.findLast(({ kind }) => kind === key);
  const isPassage = drawn ? !isNeighbour(scene.grid, drawn) : key === "stairs";
  const way = isPassage ? "join" : typeof own(scene.edgeKinds, key)?.cost === "number" ? "across" : "along";
  return { way, isOneWay: drawn ? drawn.oneWay === true : key === "ledge" };
}

export const stepId = ({ from, to }: Step) => `${tileId(from)} ${tileId(to)}`;
const reversed = ({ from, to }: Step): Step => ({ from: to, to: from });
export const stepsOf = (edge: Omit<Edge, "kind">) =>
  edge.oneWay ? [stepId(edge)] : [stepId(edge), stepId(reversed(edge))];

/** An edge takes the place of any on the same step. Steps that leave the map are passed over. */
export function withEdges(scene: Scene, steps: readonly Step[], kind: string, isOneWay: boolean): Scene {
  const size = sizeOf(scene);
  const taken = new Set<string>();
  const isFree = (edge: Edge) => stepsOf(edge).every((id) => !taken.has(id));
  const added: Edge[] = [];
  for (const { from, to } of steps) {
    const edge = { kind, from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y }, ...(isOneWay && { oneWay: true }) };
    if (!isInside(size, from) || !isInside(size, to) || sameTile(from, to) || !isFree(edge)) continue;
    added.push(edge);
    for (const id of stepsOf(edge)) taken.add(id);
  }
  return added.length === 0 ? scene : { ...scene, edges: [...(scene.edges ?? []).filter(isFree), ...added] };
}

export function withoutEdges(scene: Scene, goes: (edge: Edge) => boolean): Scene {
  return scene.edges?.some(goes) ? { ...scene, edges: scene.edges.filter((edge) => !goes(edge)) } : scene;
}

export const joins = (edge: Step, { from, to }: Step): boolean =>
  (sameTile(edge.from, from) && sameTile(edge.to, to)) || (sameTile(edge.from, to) && sameTile(edge.to, from));

export const touches = (edge: Step, tile: Tile): boolean => sameTile(edge.from, tile) || sameTile(edge.to, tile);

/** Draws an edge, or takes it away if just that one is there. */
export function withEdgeToggled(scene: Scene, step: Step, kind: string, isOneWay: boolean): Scene {
  const isIt = (edge: Edge) =>
    edge.kind === kind && Boolean(edge.oneWay) === isOneWay && stepsOf(edge).includes(stepId(step));
  return scene.edges?.some(isIt) ? withoutEdges(scene, isIt) : withEdges(scene, [step], kind, isOneWay);
}

export const withEdgeKind = (scene: Scene, key: string, change: Partial<EdgeKind>): Scene => ({
  ...scene,
  edgeKinds: { ...scene.edgeKinds, [key]: changed(own(scene.edgeKinds, key), change) },
});

/** With no change, the class is affected as everyone is. */
export function withClassEdge(scene: Scene, name: string, key: string, change: EdgeEffect | undefined): Scene {
  const unitClass = own(scene.classes, name) ?? { costs: {} };
  const edges = change
    ? { ...unitClass.edges, [key]: changed(own(unitClass.edges, key), change) }
    : without(unitClass.edges, key);
  return {
    ...scene,
    classes: {
      ...scene.classes,
      [name]: changed(unitClass, { edges: Object.keys(edges).length > 0 ? edges : undefined }),
    },
  };
}

export function withoutEdgeKind(scene: Scene, key: string): Scene {
  const classes =
    scene.classes &&
    mapValues(scene.classes, (one) => (own(one.edges, key) ? { ...one, edges: without(one.edges, key) } : one));
  const isOfKind = ({ kind }: { kind: string }) => kind === key;
  const crossings = scene.crossings?.some(isOfKind) ? scene.crossings.filter((one) => !isOfKind(one)) : scene.crossings;
  return { ...withoutEdges(scene, isOfKind), edgeKinds: without(scene.edgeKinds, key), classes, crossings };
}

const edgeId = (edge: Edge) => `${edge.kind} ${stepsOf(edge).sort()}`;

/** Takes a source's `fresh` edges in place of its `old` ones, except where the user has drawn or erased one. */
export function withEdgesFollowed(scene: Scene, old: readonly Edge[], fresh: readonly Edge[]): Scene {
  const wasRead = new Set(old.map(edgeId));
  const isThere = new Set(scene.edges?.map(edgeId));
  const drawn = (scene.edges ?? []).filter((edge) => !wasRead.has(edgeId(edge)));
  const erased = old.filter((edge) => !isThere.has(edgeId(edge)));
  const touched = new Set([...drawn, ...erased].flatMap(stepsOf));
  return { ...scene, edges: [...fresh.filter((edge) => stepsOf(edge).every((step) => !touched.has(step))), ...drawn] };
}
