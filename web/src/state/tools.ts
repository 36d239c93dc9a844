// What the pointer and keyboard are doing. None of this is part of the scene.
import { computed, signal } from "@preact/signals-core";
import type { Box, Tile } from "tilereach";
import type { Point } from "../drawing/geometry.ts";
import { sameTile } from "./edits.ts";
import { board, target } from "./store.ts";

export const paintTools = ["brush", "rectangle", "fill"] as const;

const pickedKey = signal<string | null>(null);
/** The terrain being painted, as long as the scene has it. */
export const paintKey = computed(() => {
  const key = pickedKey.value;
  return key !== null && board.value.terrains().some((terrain) => terrain.key === key) ? key : null;
});
export const paintTool = signal<(typeof paintTools)[number]>("brush");
export const isPlaying = signal(false);

/** The tile under the mouse, or under the keyboard's cursor. */
export const pointed = signal<Tile | null>(null);
export const showsCursor = signal(false);
/** Whether a tap has picked the selected unit up, so that the next puts it down. */
export const isLifted = signal(false);
/** Where the selected unit is drawn while it is dragged or walks. */
export const carriedAt = signal<Point | null>(null);
/** The path that the player is steering. */
export const steered = signal<readonly Tile[] | null>(null);
/** The rectangle being drawn; after a first tap, its one corner. */
export const outlined = signal<Box | null>(null);

/** The tile that the status line and the arrow are about. */
export const focus = computed(() => {
  const tile = pointed.value;
  return tile && board.value.key(tile.x, tile.y) !== null ? tile : target.value;
});

export function pointAt(tile: Tile | null): void {
  if (!sameTile(tile, pointed.peek())) pointed.value = tile;
}

export function putDownTools(): void {
  isLifted.value = false;
  outlined.value = null;
  steered.value = null;
}

export function pickTerrain(key: string | null): void {
  putDownTools();
  pickedKey.value = key;
  if (key !== null) isPlaying.value = false;
}
