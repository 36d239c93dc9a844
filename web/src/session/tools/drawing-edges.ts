// Draws and erases edges of one kind: walls along the lines between tiles, roads across them, and passages.
import type { Scene } from "tilereach";
import { lineBetween, type Point } from "../../model/geometry/geometry.ts";
import { boxBetween, isInside, sameTile } from "../../model/geometry/tiles.ts";
import { own } from "../../model/support/records.ts";
import {
  type EdgeDrawing,
  type EdgeWay,
  isNeighbour,
  type Step,
  touches,
  withEdges,
  withEdgeToggled,
  withoutEdges,
} from "../../model/terrain/edges.ts";
import { eraserBetween, sideNear, strokeAcross, strokeAlong, strokeTo } from "../../model/tools/strokes.ts";
import { words } from "../../wording/index.ts";
import type { ToolContext } from "./tool-state.ts";
import type { Gesture, Tap, Tool } from "./tool-types.ts";

export function edgeTool(context: ToolContext, kind: string, { way, isOneWay }: EdgeDrawing): Tool {
  const { store, tools } = context;
  const { scene, committed, geometry, commit } = store;
  const setWay = (way: EdgeWay) => tools.take(edgeTool(context, kind, { way, isOneWay }));
  const setOneWay = (isOneWay: boolean) => tools.take(edgeTool(context, kind, { way, isOneWay }));

  function line(start: Point): Gesture {
    let stroke = way === "along" ? strokeAlong(geometry.value, start) : strokeAcross(scene.value.grid, start);
    function move(point: Point): Scene | undefined {
      const last = stroke.segments.at(-1);
      stroke = strokeTo(stroke, point);
      return stroke.segments.at(-1) === last ? undefined : withEdges(committed.value, stroke.segments, kind, isOneWay);
    }
    return { move };
  }

  function passage(start: Point): Gesture {
    let to = store.tileNear(start);
    function move(point: Point): Scene | undefined {
      if (sameTile(to, store.tileNear(point))) return undefined;
      to = store.tileNear(point);
      return withEdges(committed.value, [{ from: store.tileNear(start), to }], kind, isOneWay);
    }
    return { move };
  }

  function eraser(start: Point): Gesture {
    let last = start;
    function move(point: Point): Scene {
      const isErased = eraserBetween(scene.value.grid, last, point);
      last = point;
      return withoutEdges(scene.value, isErased);
    }
    return { move };
  }

  // The keyboard has no point within a tile, and so names an edge by its two tiles.
  function tap({ tile, point }: Tap): void {
    const first = tools.draft.value.box;
    const toggle = (step: Step) => commit(withEdgeToggled(scene.value, step, kind, isOneWay));
    tools.clearDraft();
    if (way === "erase") {
      const isErased = point ? eraserBetween(scene.value.grid, point, point) : (edge: Step) => touches(edge, tile);
      commit(withoutEdges(scene.value, isErased));
    } else if (way === "along" && point) {
      toggle(sideNear(geometry.value, point));
    } else if (first && (way === "join" || isNeighbour(scene.value.grid, { from: first, to: tile }))) {
      toggle({ from: first, to: tile });
    } else if (first && way === "across") {
      const steps = lineBetween(geometry.value, first, tile).map((to, at, tiles) => ({
        from: tiles[at - 1] ?? first,
        to,
      }));
      commit(withEdges(scene.value, steps, kind, isOneWay));
    } else if (!sameTile(first, tile)) {
      tools.draft.value = { box: boxBetween(tile, tile) };
    }
  }

  return {
    name: "edges",
    edgeKind: kind,
    drag: { along: line, across: line, join: passage, erase: eraser }[way],
    tap,
    hover(point) {
      const side = sideNear(geometry.value, point);
      const isShown = way === "along" && [side.from, side.to].every((tile) => isInside(store.board.value, tile));
      tools.draft.value = { ...tools.draft.value, side: isShown ? side : undefined };
    },
    hint() {
      if (tools.draft.value.box) return words().edges.otherTile;
      return tools.showsCursor.value && way !== "erase" ? words().edges.firstTile : words().edges.prompts[way];
    },
    editsLevel: true,
    isUsable: () => own(committed.value.edgeKinds, kind) !== undefined,
    options: () => [
      { is: "choice", label: words().edges.way, labels: words().edges.ways, value: way, set: setWay },
      { is: "checkbox", label: words().edges.oneWay, value: isOneWay, set: setOneWay },
    ],
  };
}
