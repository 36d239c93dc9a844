import { between, distance, type Point } from "../../model/geometry/geometry.ts";
import type { Session } from "../../session/index.ts";
import { renderNow } from "../rendering.ts";
import { isInArticle, isSideways, leaveSwipes } from "./in-article.ts";

interface Press {
  start: Point;
  last: Point;
  /** Undefined while it may yet be a tap; null once it pans. */
  gesture?: ReturnType<Session["input"]["dragFrom"]>;
  /** Whether it may yet turn out to scroll the article. */
  mayScroll: boolean;
}

const minus = (a: Point, b: Point) => ({ x: a.x - b.x, y: a.y - b.y });

export function listenToPointer(session: Session, canvas: HTMLCanvasElement): void {
  const { geometry } = session.store;
  const { isDrawing, draft, pointAt, showsCursor } = session.tools;
  const { panBy, pointUnder, zoomBy } = session.camera;
  const { tool, canDragFrom, dragFrom, tap, unitUnder } = session.input;
  const presses = new Map<number, Press>();
  const pixelOf = ({ clientX, clientY }: MouseEvent | Touch) =>
    minus({ x: clientX, y: clientY }, canvas.getBoundingClientRect());

  function cancelGestures(): void {
    for (const press of presses.values()) {
      press.gesture?.cancel();
      press.gesture = null;
    }
  }

  function hover(pixel: Point): void {
    const point = pointUnder(pixel);
    canvas.style.cursor = isDrawing.value ? "crosshair" : unitUnder(point) === null ? "" : "grab";
    showsCursor.value = false;
    pointAt(geometry.value.tileAt(point));
    tool.value.hover?.(point);
  }

  function drag(press: Press, event: PointerEvent): void {
    const pixel = pixelOf(event);
    const other = [...presses.values()].find((one) => one !== press);
    if (press.gesture === undefined) {
      if (distance(pixel, press.start) < (event.pointerType === "touch" ? 9 : 4)) return;
      press.gesture = dragFrom(pointUnder(press.start));
      if (!isDrawing.value) canvas.style.cursor = "grabbing";
    }
    if (isSideways(minus(pixel, press.start))) press.mayScroll = false;
    if (press.gesture) {
      press.gesture.move(pointUnder(pixel));
    } else if (other) {
      const middle = between(pixel, other.last, 0.5);
      panBy(minus(middle, between(press.last, other.last, 0.5)));
      zoomBy(distance(pixel, other.last) / Math.max(distance(press.last, other.last), 1), middle);
    } else if (!press.mayScroll) {
      panBy(minus(pixel, press.last));
    }
    press.last = pixel;
  }

  if (isInArticle()) leaveSwipes(canvas, (touch) => canDragFrom(pointUnder(pixelOf(touch))));

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1 || presses.size === 2) return;
    canvas.setPointerCapture(event.pointerId);
    const pixel = pixelOf(event);
    presses.set(event.pointerId, {
      start: pixel,
      last: pixel,
      mayScroll: isInArticle() && event.pointerType !== "mouse",
    });
    // The middle button and a second finger only ever move the view.
    if (event.button === 1 || presses.size === 2) cancelGestures();
  });

  canvas.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press) drag(press, event);
    else if (event.pointerType !== "touch" && presses.size === 0) hover(pixelOf(event));
    renderNow();
  });

  canvas.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const point = pointUnder(press.start);
    if (press.gesture === undefined)
      tap(geometry.value.tileAt(point), { unit: unitUnder(point), point, isTouch: event.pointerType === "touch" });
    else press.gesture?.end();
    if (event.pointerType === "touch") pointAt(null);
    else hover(pixelOf(event));
  });

  canvas.addEventListener("pointercancel", (event) => {
    presses.get(event.pointerId)?.gesture?.cancel();
    presses.delete(event.pointerId);
  });

  canvas.addEventListener("pointerleave", () => {
    if (draft.value.side) draft.value = { ...draft.value, side: undefined };
    if (!showsCursor.value) pointAt(null);
  });

  function zoomByWheel(event: WheelEvent): void {
    if (isInArticle() && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a touchpad comes as a wheel with Ctrl, in small amounts.
    zoomBy(Math.exp(-Math.max(-200, Math.min(pixels * (event.ctrlKey ? 5 : 1), 200)) * 0.002), pixelOf(event));
  }
  canvas.addEventListener("wheel", zoomByWheel, { passive: false });

  const isDragging = () => [...presses.values()].some(({ gesture }) => gesture);
  // A drag ends with its tool. A press that is no drag yet stays, since it may itself have ended typing in an option.
  tool.subscribe(() => isDragging() && cancelGestures());
  // Escape in a drag gives up only the drag. Undo would pull the scene from under it.
  function cancelByKey(event: KeyboardEvent): void {
    if (event.key === "Escape" && isDragging()) event.stopPropagation();
    if (event.key === "Escape" || ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key))) cancelGestures();
  }
  addEventListener("keydown", cancelByKey, { capture: true });
}
