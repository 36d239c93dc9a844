// The page inside an article: the map, its unit, and a way to the full page.
import { useSignal } from "@preact/signals";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/controls.tsx";
import { useWatch } from "../rendering.ts";
import { Caption, Limits, Queue, Transport } from "./lesson.tsx";
import { MovementPanel } from "./movement.tsx";
import { Legend, MessageCards, Status } from "./readouts.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { MapArea, ZoomButtons } from "./stage.tsx";
import { ToolBar } from "./tool-bar.tsx";

/** It opens what the reader has made of the map. */
function FullPageLink() {
  const { address, host } = usePage();
  const link = useSignal(host.tab.address);
  useWatch(() => {
    const shown = address.shown.value;
    void address.currentLink().then((found) => {
      if (found && shown === address.shown.peek()) link.value = found;
    });
  });
  return (
    <a href={link.value} target="_blank" rel="noopener">
      {words().embed.open}
    </a>
  );
}

export function Embed({ reset }: { reset: () => void }) {
  const { store, lesson, camera } = usePage();
  const isLesson = store.learnMode.value === "lesson";
  const isCompared = isLesson && lesson.chapter.value === "compare";
  return (
    <>
      <main>
        <h1>TileReach</h1>
        <MapArea>
          {!isLesson && <Legend />}
          <MessageCards />
          {isCompared && <SideBySide />}
          {!isLesson && <Status />}
          <ToolBar isEmbed />
          <ZoomButtons onFit={camera.frameUnits} />
        </MapArea>
      </main>
      <footer>
        {isLesson && (
          <div class="told">
            <Caption />
            <Queue />
            <Limits />
          </div>
        )}
        {isLesson ? <Transport /> : <MovementPanel />}
        <div class="row ways">
          <Button class="link" onClick={reset}>
            {words().embed.reset}
          </Button>
          <FullPageLink />
        </div>
      </footer>
    </>
  );
}

/** The classic example in place of the article's map would mislead, so a link that fails shows only why. */
export const BrokenEmbed = ({ why }: { why: string }) => (
  <main class="broken">
    <h1>TileReach</h1>
    <p class="error" role="alert">
      {why}
    </p>
  </main>
);
