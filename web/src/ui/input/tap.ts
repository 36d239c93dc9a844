// What a click, a tap or the Enter key does on a tile. With these, nothing needs a drag.
import { batch } from "@preact/signals-core";
import type { Tile } from "tilereach";
import type { Point } from "../../model/geometry/geometry.ts";
import { sameTile } from "../../model/geometry/tiles.ts";
import { withDoorSwung } from "../../model/terrain/doors.ts";
import { anchorOnMap, withRoomFor } from "../../model/units/footprint.ts";
import { areEnemies } from "../../model/units/teams.ts";
import { withUnit } from "../../model/units/unit-edits.ts";
import type { Session } from "../../session/index.ts";
import { createDrawingTap } from "./drawing-taps.ts";

export function createTap(session: Session) {
  const { store, tools, messages } = session;
  const { scene, board, selected, selectedUnit, target, commit, changeView } = store;
  const { isLifted, isPlaying, putDownTools } = tools;
  const { pathTo } = session.answers;
  const { animate, walkAlong } = session.play;
  const draw = createDrawingTap(session);

  function putUnitOn(tile: Tile): void {
    const [index, unit] = [selected.value, selectedUnit.value];
    if (index === null || !unit) return;
    const anchor = anchorOnMap(board.value, store.geometry.value, unit, tile);
    const path = pathTo(anchor);
    messages.attempt(() => {
      commit(withRoomFor(withUnit(scene.value, index, anchor), index));
      if (path) animate(path);
    });
  }

  /** A finger cannot point, so its first tap on an enemy does that, and the second selects. */
  const isAimedAtFirst = (index: number, tile: Tile) =>
    selectedUnit.value?.attack !== undefined &&
    areEnemies(selectedUnit.value, scene.value.units[index]) &&
    !sameTile(tile, target.value);

  function tapUnit(index: number): void {
    isLifted.value = index === selected.value && !isLifted.value;
    if (index !== selected.value) changeView({ unit: index });
  }

  function tapGround(tile: Tile): void {
    const isPinned = sameTile(tile, target.value);
    const moves = isLifted.value || (isPlaying.value && isPinned);
    putDownTools();
    const path = moves && isPlaying.value ? pathTo(tile) : null;
    if (path) walkAlong(path);
    else if (moves && !isPlaying.value) putUnitOn(tile);
    else changeView({ target: isPinned ? undefined : tile });
  }

  /** `unit` is the one that was hit, which from afar need not be on the tile itself. */
  function tap(tile: Tile, unit = board.value.unitAt(tile.x, tile.y), point?: Point, isTouch = false): void {
    batch(() => {
      const isOnMap = board.value.key(tile.x, tile.y) !== null;
      const swung = point && withDoorSwung(scene.value, point);
      if (tools.hand.value) {
        if (isOnMap) draw(tools.hand.value, tile, point);
      } else if (swung) {
        commit(swung);
      } else if (unit !== null && isTouch && isAimedAtFirst(unit, tile)) {
        changeView({ target: tile });
      } else if (unit !== null) {
        tapUnit(unit);
      } else if (isOnMap) {
        tapGround(tile);
      } else {
        putDownTools();
        changeView({ target: undefined });
      }
    });
  }

  return tap;
}
