// A terrain's tile, as the map draws it.
import { computed } from "@preact/signals-core";
import { drawSwatch } from "../drawing/glyphs.ts";
import { type Look, looksOf } from "../drawing/terrain-look.ts";
import { board, scene } from "../state/store.ts";
import { h, watch } from "./dom.ts";

export const looks = computed(() => looksOf(scene.value, board.value));
const looksByKey = computed(() => new Map(looks.value.map((look) => [look.key, look])));

/** A row may ask once more after its terrain has gone, before it is taken down itself. */
export const lookOf = (key: string): Look =>
  looksByKey.value.get(key) ?? { key, cost: 1, name: undefined, colour: "#000000", glyph: "plain" };

export function swatch(key: string): HTMLCanvasElement {
  const size = 72;
  const canvas = h("canvas", { class: "swatch", width: size, height: size, "aria-hidden": true });
  watch(() => drawSwatch(canvas.getContext("2d") as CanvasRenderingContext2D, lookOf(key), 0, 0, size));
  return canvas;
}
