// Which tool is in hand, what it has begun, and where the user points. None of this is part of the scene.
import { action, computed, effect, signal } from "@preact/signals-core";
import type { Tile } from "tilereach";
import type { MapDocument } from "../../model/document/document.ts";
import type { Point } from "../../model/geometry/geometry.ts";
import { isInside, sameTile } from "../../model/geometry/tiles.ts";
import type { Store } from "../document/store.ts";
import type { Draft, Tool } from "./tool-types.ts";

export type ToolState = ReturnType<typeof createToolState>;

/** What every tool is made from. */
export interface ToolContext {
  store: Store;
  tools: ToolState;
}

export function createToolState({ board, target, document, learnMode }: Store) {
  /** `null` stands for the tool that is in hand whenever no other is: pointing, or in Play steering. */
  const taken = signal<Tool | null>(null);
  const draft = signal<Draft>({});
  /** The tile under the mouse, or under the keyboard's cursor. */
  const pointed = signal<Tile | null>(null);
  /** Where the selected unit is drawn while it is dragged or walks. */
  const carriedAt = signal<Point | null>(null);
  const steered = computed(() => draft.value.path);
  const isDrawing = computed(() => taken.value !== null && !taken.value.dragUnit);

  /** Puts down the tool before, with whatever it had begun. */
  const take = action((tool: Tool | null, begun: Draft = {}): void => {
    taken.value = tool;
    draft.value = begun;
  });

  effect(() => {
    if (taken.value?.isUsable?.() === false) take(null);
  });
  // One document's text or project may hold several maps.
  const mapId = ({ id, text, files }: MapDocument) => `${id} ${text?.found.reading.map ?? 0} ${files?.picks.level}`;
  computed(() => mapId(document.value)).subscribe(() => take(null));
  learnMode.subscribe((mode) => mode && take(null));

  return {
    taken: computed(() => taken.value),
    take,
    draft,
    clearDraft: (): void => take(taken.peek()),
    steered,
    carriedAt,
    isDrawing,
    /** While the user drags, steers or draws, no path is shown to the tile in focus. */
    isBusy: computed(() => Boolean(carriedAt.value || steered.value) || isDrawing.value),
    /** Kept from one terrain to the next. */
    paintShape: signal("brush"),
    pointed,
    showsCursor: signal(false),
    /** The tile that the status line and the arrow are about. */
    focus: computed(() => (pointed.value && isInside(board.value, pointed.value) ? pointed.value : target.value)),
    pointAt(tile: Tile | null): void {
      if (!sameTile(tile, pointed.peek())) pointed.value = tile;
    },
  };
}
