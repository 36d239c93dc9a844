// What a drag does with a tool in hand.
import { batch } from "@preact/signals-core";
import type { Scene, Tile } from "tilereach";
import { lineBetween, type Point } from "../../model/geometry/geometry.ts";
import { boxBetween, onMap, sameTile } from "../../model/geometry/tiles.ts";
import { withEdges, withoutEdges } from "../../model/terrain/edges.ts";
import { regionOfBox, regionOfTiles } from "../../model/tools/painting.ts";
import { eraserBetween, type Stroke, strokeAcross, strokeAlong, strokeTo } from "../../model/tools/strokes.ts";
import type { Session } from "../../session/index.ts";
import { type EdgeTool, type PaintTool, painted } from "../../session/tools/tool-types.ts";

/** Points are in the picture, not in pixels. */
export interface Gesture {
  move(point: Point): void;
  end(): void;
  cancel(): void;
}

/** A larger rectangle is only outlined until it is let go. */
const mostTilesPreviewed = 20_000;

/** Returns the gesture for a drag that begins at a point; `null` if it pans the map. */
export function createDrawingGestures({ store, tools }: Session): (start: Point) => Gesture | null {
  const { scene, settled, board, geometry, preview, commit, cancelGesture } = store;
  const { outlined, pointAt, putDownTools } = tools;
  const nearestTile = (point: Point): Tile => onMap(board.value, geometry.value.tileAt(point));

  /** `sceneAt` gives the scene with the pointer at a point. */
  const previewing = (sceneAt: (point: Point) => Scene): Gesture => ({
    move: (point) =>
      batch(() => {
        preview(sceneAt(point));
        pointAt(geometry.value.tileAt(point));
      }),
    end: () => commit(),
    cancel: cancelGesture,
  });

  function brush(tool: PaintTool, start: Point): Gesture {
    let last = geometry.value.tileAt(start);
    preview(painted(scene.value, regionOfTiles([last]), tool));
    return previewing((point) => {
      const from = last;
      last = geometry.value.tileAt(point);
      return painted(scene.value, regionOfTiles(lineBetween(geometry.value, from, last)), tool);
    });
  }

  function rectangle(tool: PaintTool, corner: Tile): Gesture {
    let last = corner;
    const filled = () => painted(settled.value, regionOfBox(boxBetween(corner, last)), tool);
    return {
      move(point) {
        if (outlined.value && sameTile(nearestTile(point), last)) return;
        last = nearestTile(point);
        const box = boxBetween(corner, last);
        batch(() => {
          outlined.value = box;
          preview(box.width * box.height <= mostTilesPreviewed ? filled() : settled.value);
          pointAt(last);
        });
      },
      end() {
        putDownTools();
        commit(filled());
      },
      cancel() {
        putDownTools();
        cancelGesture();
      },
    };
  }

  function line({ kind, isOneWay }: EdgeTool, begun: Stroke): Gesture {
    let stroke = begun;
    return previewing((point) => {
      const { links } = stroke;
      stroke = strokeTo(stroke, point);
      return links.at(-1) === stroke.links.at(-1)
        ? scene.value
        : withEdges(settled.value, stroke.links, kind, isOneWay);
    });
  }

  function passage({ kind, isOneWay }: EdgeTool, from: Tile): Gesture {
    let to = from;
    return previewing((point) => {
      if (sameTile(to, nearestTile(point))) return scene.value;
      to = nearestTile(point);
      return withEdges(settled.value, [{ from, to }], kind, isOneWay);
    });
  }

  function eraser(start: Point): Gesture {
    let last = start;
    return previewing((point) => {
      const rubsOut = eraserBetween(scene.value.grid, last, point);
      last = point;
      return withoutEdges(scene.value, rubsOut);
    });
  }

  function edgeGesture(tool: EdgeTool, start: Point): Gesture {
    if (tool.way === "along") return line(tool, strokeAlong(geometry.value, start));
    if (tool.way === "across") return line(tool, strokeAcross(scene.value.grid, start));
    return tool.way === "join" ? passage(tool, nearestTile(start)) : eraser(start);
  }

  return (start) => {
    const tool = tools.hand.value;
    if (!tool || tool.is === "objective") return null;
    if (tool.is === "edge") return edgeGesture(tool, start);
    if (tools.paintTool.value === "brush") return brush(tool, start);
    return tools.paintTool.value === "rectangle" ? rectangle(tool, nearestTile(start)) : null;
  };
}
