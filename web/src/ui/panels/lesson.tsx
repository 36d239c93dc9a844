// The controls of "How it works".
import { useEffect, useRef } from "preact/hooks";
import { tileText } from "../../model/geometry/tiles.ts";
import type { Chapter } from "../../model/sources/link.ts";
import { speeds } from "../../session/learn/lesson.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, Fold, Hint, IconButton, optionsOf, Segments } from "../parts/controls.tsx";
import { ProgramPanel } from "./program.tsx";
import { SideBySide } from "./side-by-side.tsx";

const offered = ["rounds", "scan", "dijkstra", "compare", "walk"] as const;
const mostQueuedShown = 12;
const shortSheet = 520;

const shownAs = (chapter: Chapter) => (chapter === "offers" ? "rounds" : chapter);

export function Transport() {
  const { lesson } = usePage();
  const { goTo, speed } = lesson;
  const [step, isRunning] = [lesson.step.value, lesson.isRunning.value];
  const say = words().lesson;
  function goFaster(): void {
    speed.value = speeds[speeds.indexOf(speed.value) + 1] ?? speeds[0];
  }
  return (
    <div class="row transport">
      <IconButton
        icon={isRunning ? "pause" : "play"}
        label={isRunning ? say.pause : say.play}
        onClick={lesson.toggleRunning}
      />
      <IconButton icon="back" label={say.back} onClick={() => goTo(step - 1)} />
      <input
        type="range"
        max={lesson.lastStep.value}
        value={step}
        aria-label={say.step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="forward" label={say.forward} onClick={() => goTo(step + 1)} />
      <Button class="square" aria-label={`${say.speed} ${speed.value}×`} title={say.speed} onClick={goFaster}>
        {speed.value}×
      </Button>
    </div>
  );
}

export function Caption() {
  const { lesson, store } = usePage();
  const waiting = store.selected.value === null ? words().units.none : words().working;
  return (
    <p class="caption" aria-live={lesson.isRunning.value ? "off" : "polite"}>
      {lesson.shownStep.value?.caption() ?? waiting}
    </p>
  );
}

export function Queue() {
  const queue = usePage().lesson.shownStep.value?.queue;
  const say = words().lesson;
  if (!queue) return null;
  return (
    <div class="queue">
      <span class="hint">{say.queue(queue.length)}</span>
      <ol aria-label={say.queue(queue.length)}>
        {queue.slice(0, mostQueuedShown).map((entry) => (
          <li key={`${tileText(entry)} ${entry.mp}`}>
            <b>{entry.mp}</b> {tileText(entry)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** What the steps cannot show. */
export function Limits() {
  const stories = usePage().lesson.runs.value.map(({ story }) => story);
  const say = words().lesson;
  return (
    <>
      {stories.some(({ complete }) => !complete) && <p class="boxed">{say.cut}</p>}
      {stories.some(({ valuesPerTile }) => valuesPerTile > 1) && <p class="boxed">{say.cannotShow}</p>}
    </>
  );
}

function Lines({ of }: { of: Exclude<ReturnType<typeof shownAs>, "compare"> }) {
  const activeLines = usePage().lesson.shownStep.value?.activeLines ?? [];
  const say = words().lesson;
  return (
    <ol class="lines" aria-label={say.linesTitle}>
      {say.lines[of].map((line, index) => (
        <li key={line} aria-current={activeLines.includes(index) ? "step" : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}

/** A phone's sheet has room for the controls and the lines only if they begin at its top. */
function bringUp(panel: HTMLElement | null): void {
  const sheet = panel?.closest(".sheet");
  if (panel && sheet && sheet.clientHeight < shortSheet) sheet.scrollTop = panel.offsetTop - 6;
}

export function LessonPanel() {
  const { lesson } = usePage();
  const chapter = shownAs(lesson.chapter.value);
  const say = words().lesson;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => bringUp(panel.current), []);
  return (
    <div class="stack lesson" ref={panel}>
      <Segments
        label={say.method}
        options={optionsOf(say.chapters, offered)}
        value={chapter}
        onChange={lesson.choose}
      />
      <Transport />
      <Caption />
      <Queue />
      {chapter === "compare" ? <SideBySide /> : <Lines of={chapter} />}
      {chapter === "rounds" && (
        <Checkbox
          label={say.eachOffer}
          checked={lesson.chapter.value === "offers"}
          onChange={(isOn) => lesson.choose(isOn ? "offers" : "rounds")}
        />
      )}
      <Limits />
      <Hint>{say.about[chapter]}</Hint>
      <Hint>{say.linked}</Hint>
      {lesson.method.value && (
        <Fold title={say.programTitle}>
          <ProgramPanel method={lesson.method.value} />
        </Fold>
      )}
    </div>
  );
}
