// The keyboard on the map: a cursor that stands in for the pointer.
import { batch } from "@preact/signals-core";
import type { Tile } from "tilereach";
import { reveal, toggleFit, zoomBy } from "../drawing/camera.ts";
import { range } from "../state/answers.ts";
import { onMap, withoutUnit } from "../state/edits.ts";
import { board, changeView, commit, scene, selected, selectedUnit } from "../state/store.ts";
import { isLifted, isPlaying, pointAt, pointed, putDownTools, showsCursor, steered } from "../state/tools.ts";
import { steer, walkAlong } from "./play.ts";
import { tap } from "./tap.ts";

const arrows: Record<string, Tile> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
const longStride = 5;

const cursor = (): Tile => {
  const { x, y } = (showsCursor.value && pointed.value) || selectedUnit.value || { x: 0, y: 0 };
  return { x, y };
};

function moveCursor(wanted: Tile): void {
  const tile = onMap(board.value, wanted);
  batch(() => {
    showsCursor.value = true;
    pointAt(tile);
    if (isPlaying.value && isLifted.value && range.value)
      steered.value = steer(steered.value ?? [range.value.start], tile);
  });
  reveal(tile);
}

function confirm(): void {
  const path = steered.value;
  if (!path) {
    tap(cursor());
    return;
  }
  batch(() => {
    putDownTools();
    walkAlong(path);
  });
}

function selectNext(step: number): void {
  const { units } = scene.value;
  if (selected.value === null) return;
  putDownTools();
  changeView({ unit: (selected.value + step + units.length) % units.length });
  if (selectedUnit.value) moveCursor(selectedUnit.value);
}

function removeUnit(): void {
  const unit = board.value.unitAt(cursor().x, cursor().y);
  putDownTools();
  if (unit !== null) commit(withoutUnit(scene.value, unit));
}

const commands: Record<string, () => void> = {
  Enter: confirm,
  " ": confirm,
  "+": () => zoomBy(1.25),
  "=": () => zoomBy(1.25),
  "-": () => zoomBy(0.8),
  "0": toggleFit,
  n: () => selectNext(1),
  N: () => selectNext(-1),
  Delete: removeUnit,
  Backspace: removeUnit,
};

export function listenToKeyboard(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    const command = commands[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    event.preventDefault();
    const stride = event.shiftKey ? longStride : 1;
    if (arrow) moveCursor({ x: cursor().x + arrow.x * stride, y: cursor().y + arrow.y * stride });
    command?.();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) moveCursor(cursor());
  });
  canvas.addEventListener("blur", () => {
    if (showsCursor.value) pointAt(null);
    showsCursor.value = false;
  });
}
