// The map, and the controls that float over it.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sentences, words } from "../../wording/index.ts";
import { keepDrawn } from "../canvas.ts";
import { usePage } from "../context.ts";
import { followFloatingControls } from "../floating-controls.ts";
import { createKeyboard } from "../input/keyboard.ts";
import { listenToPointer } from "../input/pointer.ts";
import { Button, IconButton, type Parent } from "../parts/controls.tsx";
import { PlayBar, TurnChip } from "./play-bar.tsx";
import { Legend, MessageCards, Status } from "./readouts.tsx";
import { TileCard } from "./tile-kinds.tsx";
import { ToolBar } from "./tool-bar.tsx";
import { ViewSwitch } from "./view-switch.tsx";

const zoomStep = 1.4;

/** The canvas, with `children` floating over it. */
export function MapArea({ children }: Parent) {
  const page = usePage();
  const element = useRef<HTMLCanvasElement>(null);
  const keyboard = useMemo(() => createKeyboard(page), [page]);

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    // First, so that a resized canvas is drawn through the camera that fits it.
    followFloatingControls(page, canvas);
    keepDrawn(canvas, page.picture, page.camera);
    listenToPointer(page, canvas);
  }, [page]);

  function press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (keyboard.press(event.key, event.shiftKey)) event.preventDefault();
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the role makes screen readers pass the arrow keys on. */}
      <canvas
        ref={element}
        tabIndex={0}
        role="application"
        aria-label={words().map}
        aria-describedby="keys"
        onKeyDown={press}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && keyboard.showCursor()}
        onBlur={keyboard.hideCursor}
      />
      <div class="overlay">
        {children}
        <p id="keys" class="card keys">
          {sentences(words().keys, words().stamp.key, page.playback.count.value > 0 && words().plan.keys)}
        </p>
      </div>
    </>
  );
}

export function ZoomButtons({ onFit }: { onFit: () => void }) {
  const { camera } = usePage();
  return (
    <div class="card zoom">
      <IconButton icon="minus" label={words().zoomOut} onClick={() => camera.zoomBy(1 / zoomStep)} />
      <Button onClick={onFit}>{words().fit}</Button>
      <IconButton icon="plus" label={words().zoomIn} onClick={() => camera.zoomBy(zoomStep)} />
    </div>
  );
}

export function Stage() {
  const { camera, store } = usePage();
  const isPlaying = store.isPlaying.value;
  return (
    <main class={isPlaying ? "playing" : undefined}>
      <MapArea>
        <ViewSwitch />
        <ToolBar />
        <Legend />
        <p class="card turn" hidden={!isPlaying}>
          {isPlaying && <TurnChip />}
        </p>
        <MessageCards />
        <TileCard />
        <Status />
        <div class="card playback" hidden={!isPlaying}>
          {isPlaying && <PlayBar />}
        </div>
        <ZoomButtons onFit={camera.toggleFit} />
      </MapArea>
    </main>
  );
}
