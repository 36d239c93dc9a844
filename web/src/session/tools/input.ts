// Hands taps, drags and Escape to the tool in hand.
import { action, batch, computed } from "@preact/signals-core";
import type { FullUnit, Tile } from "tilereach";
import { distance, type Point } from "../../model/geometry/geometry.ts";
import { isInside } from "../../model/geometry/tiles.ts";
import type { CameraControl } from "../geometry/camera.ts";
import { pointingTool, type UnitToolContext } from "./pointing.ts";
import { steeringTool } from "./steering.ts";
import type { Draft, Tap } from "./tool-types.ts";

/** A unit can be grabbed from this many CSS pixels away, however small it is drawn. */
const grabPixels = 14;

export function createInput(context: UnitToolContext, camera: CameraControl) {
  const { units, board, geometry, selected, target, changeView, preview, commit, cancelGesture } = context.store;
  const { taken, take, draft, clearDraft, isDrawing, carriedAt, pointAt } = context.tools;
  const [pointing, steering] = [pointingTool(context), steeringTool(context)];
  const tool = computed(() => taken.value ?? (context.store.isPlaying.value ? steering : pointing));

  /** A tool's edit may be refused, as when the plan is full. */
  function reporting(edit: () => void): void {
    try {
      edit();
    } catch (error) {
      context.messages.report(error);
    }
  }

  function unitUnder(point: Point): number | null {
    const { x, y } = geometry.value.tileAt(point);
    const reach = grabPixels / camera.position.value.zoom;
    const onTile = board.value.unitAt(x, y);
    if (onTile !== null || reach < 0.9) return onTile;
    const distances = units.value.map(({ x, y }, index) =>
      context.store.isKnown(index) ? distance(geometry.value.centre(x, y), point) : Number.POSITIVE_INFINITY,
    );
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : null;
  }

  /** `null` if a drag from there pans the map. */
  function dragFrom(start: Point) {
    clearDraft();
    const { drag, dragUnit } = tool.value;
    const index = dragUnit ? unitUnder(start) : null;
    if (index !== null && index !== selected.value) changeView({ unit: index });
    const gesture = index === null ? drag?.(start) : dragUnit?.(units.value[index] as FullUnit, start);
    if (!gesture) return null;
    context.playback.pause();
    const move = action((point: Point) => {
      pointAt(geometry.value.tileAt(point));
      reporting(() => {
        const next = gesture.move(point);
        if (next) preview(next);
      });
    });
    const finish = action((how: (draft: Draft) => void) => {
      const last = draft.value;
      carriedAt.value = null;
      clearDraft();
      reporting(() => how(last));
    });
    return { move, end: () => finish(gesture.end ?? (() => commit())), cancel: () => finish(cancelGesture) };
  }

  function tap(tile: Tile, rest?: Partial<Tap>): void {
    if (isDrawing.value && !isInside(board.value, tile)) return;
    reporting(() => batch(() => tool.value.tap({ tile, unit: board.value.unitAt(tile.x, tile.y), ...rest })));
  }

  /** Returns whether the tool has used the key. */
  function key(pressed: string, cursor: Tile): boolean {
    let isUsed = true;
    reporting(() => {
      isUsed = batch(() => tool.value.key?.(pressed, cursor)) ?? false;
    });
    return isUsed;
  }

  /** Escape backs out a step at a time: what was begun, then a pinned path, then the tool. */
  function backOut(): void {
    if (draft.value.isLifted || draft.value.box) clearDraft();
    else if (target.value && !isDrawing.value) changeView({ target: undefined });
    else take(null);
  }

  const canDragFrom = (point: Point): boolean =>
    Boolean(tool.value.drag ?? (tool.value.dragUnit && unitUnder(point) !== null));

  return { tool, unitUnder, canDragFrom, dragFrom, tap, key, backOut };
}
