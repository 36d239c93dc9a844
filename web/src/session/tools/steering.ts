// Play's tool: the player steers an arrow from the unit, which then walks along it and spends its MP.
import type { Tile } from "tilereach";
import { lineBetween } from "../../model/geometry/geometry.ts";
import { sameTile } from "../../model/geometry/tiles.ts";
import { words } from "../../wording/index.ts";
import { draggedTo, tapWith, togglePin, type UnitToolContext } from "./pointing.ts";
import type { Tool } from "./tool-types.ts";

export function steeringTool(context: UnitToolContext): Tool {
  const { store, tools, answers, plan } = context;
  const { board, geometry } = store;
  const { draft, steered } = tools;

  /**
   * The arrow cuts back when retraced, grows while it can be paid for, and else becomes the path that the page would
   * show. If that is the safest, the arrow also becomes it where it would do more harm.
   */
  function steer(path: readonly Tile[], to: Tile): readonly Tile[] {
    const reach = answers.reach.value;
    const tip = path.at(-1);
    if (!reach || !tip) return path;
    const through = (tiles: readonly Tile[]) => {
      const grown = [...path];
      for (const tile of tiles) {
        const seen = grown.findIndex((other) => sameTile(other, tile));
        if (seen < 0) grown.push(tile);
        else grown.length = seen + 1;
      }
      return grown;
    };
    if (reach.remaining(to.x, to.y) === null) return path;
    const usual = answers.wayTo(to);
    function willDo(tried: readonly Tile[], unit: number): boolean {
      const { illegal, harm } = board.value.walk(unit, tried);
      return !illegal && !(answers.takesSafest.value && usual && harm > usual.harm);
    }
    // A quick pointer skips tiles, which a straight line fills in.
    const drawn = [through([to]), through(lineBetween(geometry.value, tip, to))];
    return drawn.find((tried) => willDo(tried, reach.unit)) ?? usual?.path ?? path;
  }

  function tapEmpty(tile: Tile): void {
    const path = (draft.value.isLifted || sameTile(tile, store.target.value)) && answers.pathTo(tile);
    if (path) plan.move(path);
    else togglePin(store, tile);
  }

  return {
    name: "steering",
    tap: tapWith(context, () => (draft.value = { isLifted: true }), tapEmpty),
    dragUnit(unit, grabbed) {
      const start = [{ x: unit.x, y: unit.y }];
      // The arrow follows the pointer from tile to tile, wherever in its tile the unit was grabbed.
      const { x, y } = geometry.value.tileAt(grabbed);
      const held = board.value.unitAt(x, y) === null ? grabbed : geometry.value.centre(x, y);
      draft.value = { path: start };
      return {
        move(point) {
          const { tile } = draggedTo(store, unit, held, point);
          draft.value = { path: steer(steered.value ?? start, tile) };
          tools.pointAt(tile);
        },
        end: ({ path = [] }) => plan.move(path),
      };
    },
    key(key, cursor) {
      const { isLifted, path } = draft.value;
      const start = answers.reach.value?.start;
      if (key.startsWith("Arrow") && isLifted && start)
        draft.value = { isLifted, path: steer(path ?? [start], cursor) };
      if (key !== "Enter" || !path) return false;
      tools.clearDraft();
      plan.move(path);
      return true;
    },
    hint() {
      if (store.selected.value === null) return words().units.none;
      return draft.value.isLifted ? words().status.lifted : tools.focus.value ? undefined : words().status.play;
    },
  };
}
