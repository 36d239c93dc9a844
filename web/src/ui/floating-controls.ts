// Measures the controls that float over the map, so that the camera can keep the map clear of them.
import { computed } from "@preact/signals";
import type { Box } from "tilereach";
import type { Session } from "../session/index.ts";
import { renderNow } from "./rendering.ts";
import { isLegendFolded, stageHeight } from "./screen.ts";

/** Messages, menus and the pinned tile's card soon go again, so the map does not make way for them. */
const lasting = ".overlay > .card:not(.tile, .keys), .brand";

export function followFloatingControls({ camera, store, tools }: Session, canvas: HTMLCanvasElement): void {
  const parts = [...document.querySelectorAll(lasting)];
  /** Whether the last press of a finger, a button or a key was on the map. */
  let isAtMap = false;

  function measure(): void {
    stageHeight.value = canvas.clientHeight;
    renderNow();
    const stage = canvas.getBoundingClientRect();
    const controls = parts.flatMap((part): Box[] => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const box = { x: x - stage.x, y: y - stage.y, width, height };
      // The status line gets longer as soon as a tile is pointed at.
      return width === 0 ? [] : [part.matches(".status") ? { ...box, width: stage.width } : box];
    });
    camera.setViewport({ width: stage.width, height: stage.height, controls });
  }

  const observer = new ResizeObserver(() => {
    measure();
    // The map must not move under the pointer, nor between two taps on it.
    if (!isAtMap && !tools.pointed.value) camera.keepClear();
  });
  for (const part of [canvas, ...parts]) observer.observe(part);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, ({ target }) => (isAtMap = target === canvas), { capture: true });

  const afterRendering = (move: () => void) => () =>
    queueMicrotask(() => {
      isAtMap = false;
      measure();
      move();
    });
  computed(() => store.mapsShown.value).subscribe(afterRendering(camera.frameAgain));
  for (const layout of [isLegendFolded, store.isPlaying]) layout.subscribe(afterRendering(camera.refit));
}
