// What a tap or the Enter key does with a tool in hand.
import type { Tile } from "tilereach";
import { lineBetween, type Point } from "../../model/geometry/geometry.ts";
import { boxBetween, sameTile } from "../../model/geometry/tiles.ts";
import { isNeighbour, touches, withEdges, withEdgeToggled, withoutEdges } from "../../model/terrain/edges.ts";
import { heightsInRow } from "../../model/terrain/heights.ts";
import { regionOfBox, regionOfFill, regionOfTiles } from "../../model/tools/painting.ts";
import { eraserBetween, sideNear } from "../../model/tools/strokes.ts";
import type { Session } from "../../session/index.ts";
import { type EdgeTool, type PaintTool, painted, type Tool } from "../../session/tools/tool-types.ts";

/** `point` is where a pointer was within the tile. The keyboard has none, and so names an edge by its two tiles. */
export function createDrawingTap({ store, tools }: Session): (tool: Tool, tile: Tile, point?: Point) => void {
  const { scene, board, geometry, commit } = store;

  function begin(tile: Tile): void {
    tools.outlined.value = boxBetween(tile, tile);
  }

  function paint(tool: PaintTool, tile: Tile, first: Tile | null): void {
    const rowAt = (y: number) =>
      tool.is === "terrain" ? board.value.terrainRow(y) : heightsInRow(scene.value.heights?.[y], board.value.width);
    if (tools.paintTool.value === "brush") commit(painted(scene.value, regionOfTiles([tile]), tool));
    else if (tools.paintTool.value === "fill")
      commit(painted(scene.value, regionOfFill(geometry.value, board.value, tile, rowAt), tool));
    else if (first) commit(painted(scene.value, regionOfBox(boxBetween(first, tile)), tool));
    else begin(tile);
  }

  function join({ kind, way, isOneWay }: EdgeTool, from: Tile, to: Tile): void {
    if (way === "join" || isNeighbour(scene.value.grid, { from, to })) {
      commit(withEdgeToggled(scene.value, { from, to }, kind, isOneWay));
    } else if (way === "across") {
      const tiles = [from, ...lineBetween(geometry.value, from, to)];
      const steps = tiles.slice(1).map((tile, index) => ({ from: tiles[index] as Tile, to: tile }));
      commit(withEdges(scene.value, steps, kind, isOneWay));
    } else {
      begin(to);
    }
  }

  function drawEdge(tool: EdgeTool, tile: Tile, first: Tile | null, point?: Point): void {
    if (tool.way === "erase")
      commit(
        withoutEdges(
          scene.value,
          point ? eraserBetween(scene.value.grid, point, point) : (edge) => touches(edge, tile),
        ),
      );
    else if (tool.way === "along" && point)
      commit(withEdgeToggled(scene.value, sideNear(geometry.value, point), tool.kind, tool.isOneWay));
    else if (!first) begin(tile);
    else if (!sameTile(first, tile)) join(tool, first, tile);
  }

  function toggleObjective(tile: Tile): void {
    const marked = scene.value.objectives ?? [];
    const others = marked.filter((one) => !sameTile(one, tile));
    commit({ ...scene.value, objectives: others.length < marked.length ? others : [...marked, tile] });
  }

  return (tool, tile, point) => {
    const box = tools.outlined.value;
    const first = box && { x: box.x, y: box.y };
    tools.putDownTools();
    if (tool.is === "objective") toggleObjective(tile);
    else if (tool.is === "edge") drawEdge(tool, tile, first, point);
    else paint(tool, tile, first);
  };
}
