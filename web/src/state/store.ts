// The open scene and its undo history. A gesture previews scenes and commits one when it ends.
import { batch, computed, signal } from "@preact/signals-core";
import type { Cost, Scene, View } from "tilereach";
import { positionOf } from "./derive-board.ts";
import { classicExample } from "./examples.ts";
import { guesses } from "./messages.ts";
import { own } from "./records.ts";

const mostSteps = 500;
/** Steps share the rows that they did not change; this bounds the tiles in those that they did. */
const mostTilesInHistory = 100_000_000;
/** Keystrokes in one field that come closer together than this are one step. */
const mergeMilliseconds = 1000;

const position = signal(positionOf(classicExample()));
const past = signal<readonly { scene: Scene; tiles: number }[]>([]);
const future = signal<readonly Scene[]>([]);
let lastEdit: { field?: string; at: number } = { at: 0 };

export const scene = computed(() => position.value.scene);
export const board = computed(() => position.value.board);
/** The scene as the last gesture left it. */
export const settled = signal(scene.value);
/** A new object each time that another map is opened. `isWork` is false if nothing would be lost with it. */
export const opening = signal({ isWork: false });
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

export const selected = computed(() => {
  const { units, view } = scene.value;
  return units[view?.unit ?? 0] ? (view?.unit ?? 0) : units.length > 0 ? 0 : null;
});
export const selectedUnit = computed(() => (selected.value === null ? undefined : scene.value.units[selected.value]));
/** What the selected unit's class pays for a terrain, if it has a cost of its own. */
export const classCost = (key: string): Cost | undefined =>
  own(own(scene.value.classes, selectedUnit.value?.class ?? "")?.costs, key);
export const shownOverlay = computed(() => scene.value.view?.show ?? "range");
export const target = computed(() => {
  const tile = scene.value.view?.target;
  return tile && board.value.key(tile.x, tile.y) !== null ? tile : null;
});

export const differsBeyondView = (a: Scene, b: Scene): boolean =>
  (["grid", "map", "terrain", "classes", "units", "rules"] as const).some((part) => a[part] !== b[part]);

/** Shows a scene in the middle of a gesture. Throws, changing nothing, if it makes no sense. */
export function preview(next: Scene): void {
  const before = position.peek();
  const after = positionOf(next, before);
  position.value = after;
  if (after.board !== before.board) before.board.dispose();
}

function remember(before: Scene, after: Scene): void {
  const tiles = before.map.reduce((sum, row, y) => sum + (row === after.map[y] ? 0 : row.length), 0);
  const steps = [...past.peek().slice(1 - mostSteps), { scene: before, tiles }];
  while (steps.reduce((sum, step) => sum + step.tiles, 0) > mostTilesInHistory) steps.shift();
  past.value = steps;
}

/** Ends a gesture as one undo step. Quick edits to the same `field` join the step before. */
export function commit(next: Scene = scene.peek(), field?: string): void {
  batch(() => {
    preview(next);
    const before = settled.peek();
    settled.value = next;
    if (!differsBeyondView(before, next)) return;
    const joins =
      field !== undefined && field === lastEdit.field && performance.now() - lastEdit.at < mergeMilliseconds;
    if (!joins) remember(before, next);
    future.value = [];
    lastEdit = { field, at: performance.now() };
  });
}

export function cancelGesture(): void {
  preview(settled.peek());
}

/** Where the user looks is saved and shared, but is no undo step. */
export function changeView(change: View): void {
  commit({ ...scene.peek(), view: { ...scene.peek().view, ...change } });
}

/** Replaces the scene with another map. It can be undone. */
export function open(next: Scene, isWork: boolean, field?: string): void {
  batch(() => {
    lastEdit = { at: 0 };
    commit(next, field);
    opening.value = { isWork };
  });
}

export function forgetHistory(): void {
  past.value = [];
}

function restore(step: Scene): void {
  const isOtherMap = step.map.length !== board.peek().height || step.map[0]?.length !== scene.peek().map[0]?.length;
  const next = isOtherMap ? step : { ...step, view: { ...step.view, show: scene.peek().view?.show } };
  if (step.map !== scene.peek().map) guesses.value = [];
  preview(next);
  settled.value = next;
  lastEdit = { at: 0 };
  if (isOtherMap) opening.value = { isWork: false };
}

export function undo(): void {
  const step = past.peek().at(-1);
  if (!step) return;
  batch(() => {
    past.value = past.peek().slice(0, -1);
    future.value = [...future.peek(), settled.peek()];
    restore(step.scene);
  });
}

export function redo(): void {
  const step = future.peek().at(-1);
  if (!step) return;
  batch(() => {
    future.value = future.peek().slice(0, -1);
    remember(settled.peek(), step);
    restore(step);
  });
}
