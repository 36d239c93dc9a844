// What a drag does. What is pressed, and the mode, decide which gesture it is.
import { batch } from "@preact/signals-core";
import type { Tile, Unit } from "tilereach";
import { distance, type Point } from "../../model/geometry/geometry.ts";
import { sameTile } from "../../model/geometry/tiles.ts";
import { anchorOnMap, coveredTiles } from "../../model/units/footprint.ts";
import { withUnit } from "../../model/units/unit-edits.ts";
import type { Session } from "../../session/index.ts";
import { createDrawingGestures, type Gesture } from "./drawing-gestures.ts";

/** A unit can be grabbed from this many CSS pixels away, however small it is drawn. */
const grabPixels = 14;

export function createGestures(session: Session) {
  const { store, tools, camera, play } = session;
  const { scene, board, geometry, selected, preview, commit, cancelGesture, changeView } = store;
  const { carriedAt, blockedAt, pointAt, steered } = tools;
  const drawingFrom = createDrawingGestures(session);

  function unitUnder(point: Point): number | null {
    const { x, y } = geometry.value.tileAt(point);
    const reach = grabPixels / camera.position.value.zoom;
    const onTile = board.value.unitAt(x, y);
    if (onTile !== null || reach < 0.9) return onTile;
    const distances = scene.value.units.map((unit) => distance(geometry.value.centre(unit.x, unit.y), point));
    const least = Math.min(...distances);
    return least <= reach ? distances.indexOf(least) : null;
  }

  /** Gives, for a place of the pointer, where the unit's own tile is carried and which tile that is nearest. */
  function grip(unit: Unit, grabbed: Point): (point: Point) => { at: Point; tile: Tile } {
    const centre = geometry.value.centre(unit.x, unit.y);
    return (point) => {
      const at = { x: point.x + centre.x - grabbed.x, y: point.y + centre.y - grabbed.y };
      return { at, tile: anchorOnMap(board.value, geometry.value, unit, geometry.value.tileAt(at)) };
    };
  }

  function dragUnit(index: number, unit: Unit, grabbed: Point): Gesture {
    const held = grip(unit, grabbed);
    const release = (finish: () => void) =>
      batch(() => {
        carriedAt.value = blockedAt.value = null;
        finish();
      });
    return {
      move(point) {
        const { at, tile } = held(point);
        const blocked = coveredTiles(geometry.value, { ...unit, ...tile }).find(
          ({ x, y }) => (board.value.unitAt(x, y) ?? index) !== index,
        );
        batch(() => {
          carriedAt.value = at;
          if (!sameTile(blocked, blockedAt.value)) blockedAt.value = blocked ?? null;
          if (!blocked && !sameTile(tile, scene.value.units[index])) preview(withUnit(scene.value, index, tile));
          pointAt(blocked ?? tile);
        });
      },
      end: () => release(sameTile(scene.value.units[index], unit) ? cancelGesture : () => commit()),
      cancel: () => release(cancelGesture),
    };
  }

  function steerUnit(unit: Unit, grabbed: Point): Gesture {
    const from = { x: unit.x, y: unit.y };
    // The arrow follows the pointer from tile to tile, wherever in its tile the unit was grabbed.
    const tile = geometry.value.tileAt(grabbed);
    const held = grip(
      unit,
      board.value.unitAt(tile.x, tile.y) === null ? grabbed : geometry.value.centre(tile.x, tile.y),
    );
    const cancel = () => {
      steered.value = null;
    };
    steered.value = [from];
    return {
      move(point) {
        const to = held(point).tile;
        batch(() => {
          steered.value = play.steer(steered.value ?? [from], to);
          pointAt(to);
        });
      },
      end() {
        const path = steered.value ?? [];
        batch(() => {
          cancel();
          play.walkAlong(path);
        });
      },
      cancel,
    };
  }

  /** `null` if a drag from there pans the map. */
  function gestureFrom(point: Point): Gesture | null {
    tools.putDownTools();
    if (tools.hand.value) return drawingFrom(point);
    const index = unitUnder(point);
    const unit = index === null ? undefined : scene.value.units[index];
    if (index === null || !unit) return null;
    if (index !== selected.value) changeView({ unit: index });
    return tools.isPlaying.value ? steerUnit(unit, point) : dragUnit(index, unit, point);
  }

  return { unitUnder, gestureFrom };
}
