// When components are rendered, and when their effects run.
import { effect } from "@preact/signals";
import { options } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let waiting: (() => void) | undefined;

/** Renders what has changed without waiting for the event to end, so that the status line never trails the pointer. */
export function renderNow(): void {
  const render = waiting;
  waiting = undefined;
  render?.();
}

options.debounceRendering = (render) => {
  waiting = render;
  queueMicrotask(renderNow);
};

/** Runs `update` now and whenever a signal that it reads changes. Unlike `useSignalEffect` it waits for no frame. */
export function useWatch(update: () => void): void {
  useLayoutEffect(() => effect(update), []);
}

/** A ref for a small canvas, which is drawn again when one of `inputs` changes. */
export function useCanvas(draw: (context: CanvasRenderingContext2D) => void, inputs: unknown[]) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context);
  }, inputs);
  return canvas;
}

/** As a ref, it does so when the element appears. */
export const bringIntoView = (element: Element | null): void => element?.scrollIntoView({ block: "nearest" });
