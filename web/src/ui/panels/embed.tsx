// The page inside an article: the map, its unit or its plan, and a way to the full page.
import { useSignal } from "@preact/signals";
import { teamName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/controls.tsx";
import { useWatch } from "../rendering.ts";
import { Caption, Limits, Queue, Transport } from "./lesson.tsx";
import { MovementPanel } from "./movement.tsx";
import { StepCaption } from "./plan-steps.tsx";
import { PlayBar } from "./play-bar.tsx";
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

function PlanTold() {
  const { store, saving } = usePage();
  // The end of a turn belongs to the turn that it ends.
  const { round, team } = store.replay.value.steps[store.step.value - 1]?.before ?? store.position.value;
  return (
    <div class="told">
      <div class="row spread plan-title">
        <h2>{saving.title.value || words().plan.tab}</h2>
        <p class="hint">{words().plan.turn(round, teamName(team, store.scene.value))}</p>
      </div>
      <StepCaption />
    </div>
  );
}

export function Embed({ reset }: { reset: () => void }) {
  const { store, lesson, camera, playback } = usePage();
  const isLesson = store.learnMode.value === "lesson";
  const isPlan = store.isPlaying.value && playback.count.value > 0;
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
        {isPlan && <PlanTold />}
        {isLesson ? <Transport /> : isPlan ? <PlayBar /> : <MovementPanel />}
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
