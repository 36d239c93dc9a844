// The usual tool: it selects and drags units, and pins tiles. A tap on the selected unit changes it for carrying.
import type { Board, FullUnit, Tile } from "tilereach";
import type { Point } from "../../model/geometry/geometry.ts";
import { isInside, sameTile } from "../../model/geometry/tiles.ts";
import { toggledDoorAt, withDoor } from "../../model/terrain/doors.ts";
import { anchorOnMap, coveredTiles, withRoomFor } from "../../model/units/footprint.ts";
import { withUnit } from "../../model/units/unit-edits.ts";
import { words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { PlanCommands } from "../plan/plan-commands.ts";
import type { Playback } from "../plan/playback.ts";
import type { Walker } from "../plan/walker.ts";
import type { Messages } from "../support/messages.ts";
import type { Answers } from "../units/answers.ts";
import type { ToolContext } from "./tool-state.ts";
import type { Gesture, Tool } from "./tool-types.ts";

/** What the tools that move units are made from. */
export interface UnitToolContext extends ToolContext {
  answers: Answers;
  walker: Walker;
  playback: Playback;
  plan: PlanCommands;
  messages: Messages;
}

/** The taps that pointing, carrying and steering share. They differ in picking a unit up, and on an empty tile. */
export function tapWith(
  { store, tools, answers, plan }: UnitToolContext,
  lift: () => void,
  tapEmpty: (tile: Tile) => void,
): Tool["tap"] {
  const { scene, selected, target, changeView } = store;
  return ({ tile, unit, point, isTouch }) => {
    const door = point && toggledDoorAt(store.shown.value, point);
    // A finger cannot hover, so its first tap on a target pins the tile, and the second selects.
    const aims = isTouch && unit !== null && answers.canAimAt(unit);
    if (door && store.isPlaying.value) return plan.setDoor(door);
    if (door) return store.commit({ ...scene.value, edges: withDoor(scene.value.edges, door) });
    if (aims && !sameTile(tile, target.value)) return changeView({ target: tile });
    if (unit === null && isInside(store.board.value, tile)) tapEmpty(tile);
    else if (unit === null) changeView({ target: undefined });
    else if (unit !== selected.value) changeView({ unit });
    else if (!tools.draft.value.isLifted) return lift();
    tools.clearDraft();
  };
}

export const togglePin = ({ target, changeView }: Store, tile: Tile): void =>
  changeView({ target: sameTile(tile, target.value) ? undefined : tile });

/** Where a unit that was grabbed at one point is with the pointer at another, and the tile nearest to that. */
export function draggedTo({ board, geometry }: Store, unit: FullUnit, grabbed: Point, point: Point) {
  const centre = geometry.value.centre(unit.x, unit.y);
  const at = { x: point.x + centre.x - grabbed.x, y: point.y + centre.y - grabbed.y };
  return { at, tile: anchorOnMap(board.value, geometry.value, unit, geometry.value.tileAt(at)) };
}

export function pointingTool(context: UnitToolContext): Tool {
  const { store, tools, answers, walker, messages } = context;
  const { scene, board, geometry, selected } = store;

  /** The first tile that the selected unit would share with another, if it stood so. */
  const sharedTile = (on: Board, unit: FullUnit) =>
    coveredTiles(geometry.value, unit).find(({ x, y }) => (on.unitAt(x, y) ?? selected.value) !== selected.value);

  function dragUnit(unit: FullUnit, grabbed: Point): Gesture {
    const index = selected.value ?? 0;
    /** Nothing shows this until the unit is let go, or a drag would feel out the hidden units. */
    let isOverHidden = false;

    return {
      move(point) {
        const { at, tile } = draggedTo(store, unit, grabbed, point);
        const blocked = sharedTile(board.value, { ...unit, ...tile });
        isOverHidden = !blocked && sharedTile(store.wholeBoard.value, { ...unit, ...tile }) !== undefined;
        tools.carriedAt.value = at;
        if (!sameTile(blocked, tools.draft.value.blocked)) tools.draft.value = { blocked };
        tools.pointAt(blocked ?? tile);
        const stays = blocked || isOverHidden || sameTile(tile, scene.value.units[index]);
        return stays ? undefined : withUnit(scene.value, index, tile);
      },
      end() {
        if (sameTile(scene.value.units[index], unit)) store.cancelGesture();
        else store.commit();
        if (isOverHidden) messages.tell({ text: () => words().fog.bumped });
      },
    };
  }

  function putUnitOn(tile: Tile): void {
    const index = selected.value ?? 0;
    const anchor = anchorOnMap(board.value, geometry.value, store.units.value[index] as FullUnit, tile);
    const path = answers.wayTo(anchor)?.path;
    store.commit(withRoomFor(withUnit(scene.value, index, anchor), index));
    if (path) walker.walk(index, path);
  }

  const lift = (): void => tools.take(carrying, { isLifted: true });
  const carrying: Tool = {
    name: "carrying",
    dragUnit,
    tap: tapWith(context, lift, (tile) => messages.attempt(() => putUnitOn(tile))),
    hint: () => words().status.lifted,
    isUsable: () => Boolean(tools.draft.value.isLifted) && selected.value !== null && !store.isPlaying.value,
  };
  return {
    name: "pointing",
    dragUnit,
    tap: tapWith(context, lift, (tile) => togglePin(store, tile)),
    hint: () => (selected.value === null ? words().units.none : tools.focus.value ? undefined : words().status.idle),
  };
}
