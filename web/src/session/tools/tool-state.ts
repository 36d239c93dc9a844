// What the pointer and keyboard are doing. None of this is part of the scene.
import { computed, signal } from "@preact/signals-core";
import type { Box, Tile } from "tilereach";
import type { Point } from "../../model/geometry/geometry.ts";
import { sameTile } from "../../model/geometry/tiles.ts";
import { own } from "../../model/support/records.ts";
import type { Step } from "../../model/terrain/edges.ts";
import type { Store } from "../document/store.ts";
import type { Tool } from "./tool-types.ts";

export const paintTools = ["brush", "rectangle", "fill"] as const;

export type Tools = ReturnType<typeof createTools>;

export function createTools({ board, settled, target, terrainsByKey, shownView }: Store) {
  const picked = signal<Tool | null>(null);

  function isInScene(tool: Tool): boolean {
    if (tool.is === "terrain") return terrainsByKey.value.has(tool.key);
    if (tool.is === "edge") return own(settled.value.edgeKinds, tool.kind) !== undefined;
    return tool.is === "height" ? settled.value.heights !== undefined : shownView.value === "front";
  }

  /** The tool in hand, as long as the scene has what it draws. */
  const hand = computed(() => (picked.value && isInScene(picked.value) ? picked.value : null));
  /** The terrain being painted. */
  const paintKey = computed(() => (hand.value?.is === "terrain" ? hand.value.key : null));
  const paintTool = signal<(typeof paintTools)[number]>("brush");
  const isPlaying = signal(false);

  /** The tile under the mouse, or under the keyboard's cursor. */
  const pointed = signal<Tile | null>(null);
  /** The line between tiles that a tap would draw an edge on. */
  const pointedSide = signal<Step | null>(null);
  const showsCursor = signal(false);
  /** Whether a tap has picked the selected unit up, so that the next puts it down. */
  const isLifted = signal(false);
  /** Where the selected unit is drawn while it is dragged or walks. */
  const carriedAt = signal<Point | null>(null);
  /** The tile that the unit is being carried over, if it cannot be put down there. */
  const blockedAt = signal<Tile | null>(null);
  /** The path that the player is steering. */
  const steered = signal<readonly Tile[] | null>(null);
  /** The rectangle being drawn; after a first tap, that one tile. */
  const outlined = signal<Box | null>(null);

  /** The section that draws over the map in place of the view, if one is open. */
  const study = signal<"lesson" | "check" | null>(null);

  /** While the user carries, steers or paints, no path is shown to the tile in focus. */
  const isBusy = computed(() => carriedAt.value !== null || steered.value !== null || hand.value !== null);

  /** The tile that the status line and the arrow are about. */
  const focus = computed(() => {
    const tile = pointed.value;
    return tile && board.value.key(tile.x, tile.y) !== null ? tile : target.value;
  });

  function pointAt(tile: Tile | null): void {
    if (!sameTile(tile, pointed.peek())) pointed.value = tile;
  }

  function putDownTools(): void {
    isLifted.value = false;
    outlined.value = null;
    steered.value = null;
    pointedSide.value = null;
  }

  function take(tool: Tool | null): void {
    putDownTools();
    picked.value = tool;
    if (tool) isPlaying.value = false;
  }

  return {
    hand,
    paintKey,
    blockedAt,
    paintTool,
    isPlaying,
    pointed,
    pointedSide,
    showsCursor,
    isLifted,
    carriedAt,
    steered,
    outlined,
    study,
    isBusy,
    focus,
    pointAt,
    putDownTools,
    take,
    pickTerrain: (key: string | null): void => take(key === null ? null : { is: "terrain", key }),
  };
}
