// The keyboard on the map: a cursor that stands in for the pointer.
import type { Tile } from "tilereach";
import { onMap } from "../../model/geometry/tiles.ts";
import type { Session } from "../../session/index.ts";

const arrows: Record<string, Tile> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const longStride = 5;

export function createKeyboard(session: Session) {
  const { board, selected, selectedUnit, mapsShown, changeView } = session.store;
  const { pointAt, pointed, clearDraft, showsCursor } = session.tools;
  const { reveal, toggleFit, zoomBy } = session.camera;
  const { tap } = session.input;

  /** Where the cursor last was, and on which map. */
  let left: { tile: Tile; map: number } | undefined;

  const cursor = (): Tile => {
    const { x, y } = (showsCursor.value && pointed.value) || selectedUnit.value || { x: 0, y: 0 };
    return { x, y };
  };

  function moveCursor(wanted: Tile): void {
    const tile = onMap(board.value, wanted);
    left = { tile, map: mapsShown.value };
    showsCursor.value = true;
    pointAt(tile);
    reveal(tile);
  }

  function selectNext(step: number): void {
    const units = session.store.units.value;
    if (selected.value === null) return;
    clearDraft();
    const known = [...units.keys()].filter(session.store.isKnown);
    changeView({ unit: known.at((known.indexOf(selected.value) + step) % known.length) });
    if (selectedUnit.value) moveCursor(selectedUnit.value);
  }

  function removeUnit(): void {
    const unit = board.value.unitAt(cursor().x, cursor().y);
    clearDraft();
    if (unit !== null) session.messages.attempt(() => session.unitCommands.removeUnit(unit));
  }

  function stepBy(steps: number): void {
    const { playback, store } = session;
    if (playback.count.value > 0) playback.goTo(store.step.value + (store.isPlaying.value ? steps : 0));
  }

  const commands: Record<string, () => void> = {
    Enter: () => tap(cursor()),
    "+": () => zoomBy(1.25),
    "=": () => zoomBy(1.25),
    "-": () => zoomBy(0.8),
    "0": toggleFit,
    n: () => selectNext(1),
    N: () => selectNext(-1),
    s: session.unitCommands.takeStamp,
    "[": () => stepBy(-1),
    "]": () => stepBy(1),
    // Many keyboards have no brackets without Alt.
    PageUp: () => stepBy(-1),
    PageDown: () => stepBy(1),
    Delete: removeUnit,
    Backspace: removeUnit,
  };

  /** Returns whether the key means something on the map. */
  function press(pressed: string, isShifted = false): boolean {
    const key = pressed === " " ? "Enter" : pressed;
    const arrow = arrows[key];
    const stride = isShifted ? longStride : 1;
    if (arrow) moveCursor({ x: cursor().x + arrow.x * stride, y: cursor().y + arrow.y * stride });
    if (session.input.key(key, cursor())) {
      // The tool may have moved the cursor on.
      if (showsCursor.value) moveCursor(cursor());
      return true;
    }
    commands[key]?.();
    return key in arrows || key in commands;
  }

  const showCursor = (): void => moveCursor(left?.map === mapsShown.value ? left.tile : cursor());

  function hideCursor(): void {
    if (showsCursor.value) pointAt(null);
    showsCursor.value = false;
  }

  return { press, showCursor, hideCursor };
}
