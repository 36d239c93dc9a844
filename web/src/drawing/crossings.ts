// Where a scene's crossings fall among the tiles in view, as edges to draw.
import type { Edge, Tile } from "tilereach";
import { crossingsOn } from "../model/terrain/crossings.ts";
import { neighboursOf } from "../model/terrain/edges.ts";
import type { Ground } from "../views/picture-types.ts";
import type { Frame } from "./frame.ts";

/** `drawn` are the scene's own edges in view, which come first. From afar the terrains' colours must do. */
export function crossingsInView(frame: Frame, { crossings, board, grid }: Ground, drawn: readonly Edge[]): Edge[] {
  if (!crossings?.length || frame.isFar) return [];
  const kindOn = crossingsOn(board, crossings, drawn);
  /** A diagonal needs no mark of its own where the line of its crossing already runs through the corner. */
  const isShownBySides = (kind: string, from: Tile, to: Tile) =>
    [
      { x: from.x, y: to.y },
      { x: to.x, y: from.y },
    ].some((side) => kindOn(from, side) === kind || kindOn(side, to) === kind);

  const edges: Edge[] = [];
  frame.forTiles((x, y) => {
    const from = { x, y };
    for (const to of neighboursOf(grid, from)) {
      const kind = kindOn(from, to);
      if (kind === undefined) continue;
      const back = kindOn(to, from);
      const isRepeat = back === kind && (to.y - y || to.x - x) < 0;
      const isDiagonal = grid === "square8" && to.x !== x && to.y !== y;
      if (!isRepeat && !(isDiagonal && isShownBySides(kind, from, to)))
        edges.push({ kind, from, to, oneWay: back === undefined });
    }
  });
  return edges;
}
