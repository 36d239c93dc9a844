// Keeps the canvas drawn: once a frame at most, and only the layers that have changed.
import { computed, effect, signal } from "@preact/signals-core";
import { board, opening, scene } from "../state/store.ts";
import { camera, frameAgain, frameScene, geometry, resizeViewport } from "./camera.ts";
import { Frame, newContext } from "./frame.ts";
import { pieceLayer, viewLayer } from "./picture.ts";
import { drawTerrain } from "./terrain-layer.ts";

/** A canvas that is drawn again only when what it is drawn from is something else. */
function cachedLayer() {
  const context = newContext(1, 1);
  let drawnFrom: unknown[] = [];
  return (like: HTMLCanvasElement, from: unknown[], draw: (context: CanvasRenderingContext2D) => void) => {
    const { canvas } = context;
    const hasSize = canvas.width === like.width && canvas.height === like.height;
    if (hasSize && from.every((part, index) => part === drawnFrom[index])) return canvas;
    if (hasSize) context.clearRect(0, 0, canvas.width, canvas.height);
    else Object.assign(canvas, { width: like.width, height: like.height });
    drawnFrom = from;
    draw(context);
    return canvas;
  };
}

/** `covered` says how much of the canvas's top and bottom lies under controls. */
export function keepDrawn(canvas: HTMLCanvasElement, covered: () => { top: number; bottom: number }): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [ground, view] = [cachedLayer(), cachedLayer()];
  const density = signal(1);
  let request = 0;

  function draw(): void {
    request = 0;
    if (canvas.width === 0 || canvas.height === 0) return;
    const frameOn = (on: CanvasRenderingContext2D) =>
      new Frame(on, geometry.value, board.value, camera.value, density.value);
    const groundFrom = [camera.value, density.value, geometry.value, scene.value.map, scene.value.terrain];
    const under = view(canvas, [...groundFrom, viewLayer.value], (on) => {
      on.drawImage(
        ground(canvas, groundFrom, (below) => drawTerrain(frameOn(below), scene.value, board.value)),
        0,
        0,
      );
      viewLayer.value(frameOn(on));
    });
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.drawImage(under, 0, 0);
    pieceLayer.value(frameOn(context));
  }

  function fitCanvas(): void {
    const { width, height } = canvas.getBoundingClientRect();
    Object.assign(canvas, {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    });
    density.value = devicePixelRatio;
    resizeViewport({ width, height, ...covered() });
    // A resized canvas is blank, and would flash so until the next frame.
    cancelAnimationFrame(request);
    draw();
  }

  new ResizeObserver(fitCanvas).observe(canvas);
  // A move to a screen of another density changes no size in CSS pixels.
  effect(() => matchMedia(`(resolution: ${density.value}dppx)`).addEventListener("change", fitCanvas, { once: true }));
  computed(() => [opening.value, geometry.value]).subscribe(frameScene);
  computed(() => `${board.value.width} ${board.value.height}`).subscribe(frameAgain);
  computed(() => [camera.value, scene.value, viewLayer.value, pieceLayer.value]).subscribe(() => {
    request ||= requestAnimationFrame(draw);
  });
}
