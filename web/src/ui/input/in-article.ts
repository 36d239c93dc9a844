// In a frame, the wheel and a swipe belong to the article around it.
import type { Point } from "../../model/geometry/geometry.ts";

/** A browser starts to scroll within this many pixels, so a longer sideways move is not a scroll. */
const leastSideways = 24;

export const isInArticle = (): boolean => document.documentElement.classList.contains("framed");

/** A browser reports a swipe's first moves before it begins to scroll, so only one that goes sideways may pan. */
export const isSideways = ({ x, y }: Point): boolean => Math.abs(x) > Math.max(leastSideways, Math.abs(y));

/** The browser scrolls with a finger, unless it lands on something to drag or is one of two. */
export function leaveSwipes(canvas: HTMLCanvasElement, isDraggable: (touch: Touch) => boolean): void {
  function claim(event: TouchEvent): void {
    const [first, second] = event.targetTouches;
    if (event.cancelable && first && (second || isDraggable(first))) event.preventDefault();
  }
  canvas.addEventListener("touchstart", claim, { passive: false });
}
