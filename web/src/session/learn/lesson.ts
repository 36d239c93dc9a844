// "How it works": steps through the solver's stories of the classic methods.
import { action, computed, effect, signal } from "@preact/signals-core";
import type { Method, Range, Tile } from "tilereach";
import { highestNeighbourPath, methods, storyOf } from "tilereach/internal";
import { visitEnds } from "../../model/learn/replay.ts";
import type { Bookmark, Chapter } from "../../model/sources/link.ts";
import { words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { Clock } from "../support/host.ts";
import type { Answers } from "../units/answers.ts";
import { type LessonStep, stepAtMoment, stepAtRound, stepOfWalk, stepWithRange } from "./lesson-steps.ts";

export const speeds = [1, 4, 16] as const;

const stepMilliseconds: Record<Chapter, number> = {
  rounds: 900,
  offers: 640,
  scan: 640,
  dijkstra: 640,
  compare: 50,
  walk: 640,
};
/** Side by side, the slowest method is done after this many ticks of the clock. */
const ticksToCompare = 200;

const methodOf: Partial<Record<Chapter, Method>> = {
  rounds: "rounds",
  offers: "rounds",
  scan: "scan",
  dijkstra: "dijkstra",
};

/** A tile with the least MP left, which makes for a long walk. */
function farTile(reach: Range): Tile {
  let far = { ...reach.start, mp: reach.mp };
  reach.forEach((x, y, mp) => {
    if (mp < far.mp) far = { x, y, mp };
  });
  return far;
}

export type Lesson = ReturnType<typeof createLesson>;

export function createLesson({ board, target, learnMode }: Store, { range }: Answers, clock: Clock) {
  const studied = computed(() => (learnMode.value === "lesson" ? range.value : null));
  const isRunning = signal(false);
  const speed = signal<(typeof speeds)[number]>(1);
  const chapter = signal<Chapter>("rounds");
  const method = computed(() => methodOf[chapter.value]);
  const wantedStep = signal(0);

  const runBy = (by: Method) =>
    computed(() => {
      const story = studied.value && storyOf(studied.value, by);
      return story && { method: by, story, visitEnds: visitEnds(story) };
    });
  const runOf = { rounds: runBy("rounds"), scan: runBy("scan"), dijkstra: runBy("dijkstra") };
  /** The runs of the methods on show. The others are not computed. */
  const runs = computed(() =>
    (chapter.value === "compare" ? methods : [method.value]).flatMap((one) => (one && runOf[one].value) ?? []),
  );

  /** From the target back to the unit. */
  const wayBack = computed(() => {
    const reach = studied.value;
    if (!reach) return [];
    const pinned = target.value;
    const { x, y } = pinned && reach.remaining(pinned.x, pinned.y) !== null ? pinned : farTile(reach);
    return highestNeighbourPath(reach, x, y)?.reverse() ?? [];
  });

  const lastStep = computed(() => {
    if (chapter.value === "walk") return Math.max(wayBack.value.length - 1, 0);
    if (chapter.value === "compare") return Math.max(0, ...runs.value.map((run) => run.visitEnds.length));
    const story = runs.value[0]?.story;
    if (!story) return 0;
    if (chapter.value === "rounds") return story.at(story.length - 1).stage;
    return story.complete ? story.length : story.length - 1;
  });
  const step = computed(() => Math.min(wantedStep.value, lastStep.value));

  function comparison(): string {
    const say = words().lesson;
    const isDone = step.value === lastStep.value && runs.value.every(({ story }) => story.complete);
    return isDone ? say.compared : say.comparing(step.value);
  }

  const shownStep = computed((): LessonStep | null => {
    const reach = studied.value;
    if (!reach) return null;
    if (chapter.value === "walk") return stepOfWalk(board.value, reach, wayBack.value, step.value);
    const [run] = runs.value;
    if (chapter.value === "compare" || !run) return stepWithRange(reach, comparison);
    if (chapter.value === "rounds") return stepAtRound(run.story, step.value, reach.mp);
    return stepAtMoment(run.method, run.story, step.value, reach, run.visitEnds.length);
  });

  const goTo = action((wanted: number): void => {
    isRunning.value = false;
    // At its end a lesson stays there, however the unit is moved.
    wantedStep.value = wanted >= lastStep.value && wanted > 0 ? Number.POSITIVE_INFINITY : Math.max(0, wanted);
  });

  const toggleRunning = action((): void => {
    if (step.value === lastStep.value) wantedStep.value = 0;
    isRunning.value = !isRunning.value;
  });

  /** The comparison opens at its result, and the others at their start. */
  const choose = action((chosen: Chapter, at: number = chosen === "compare" ? Number.POSITIVE_INFINITY : 0): void => {
    chapter.value = chosen;
    isRunning.value = false;
    wantedStep.value = at;
  });

  /** Goes where a link says. A link that names no lesson closes the one that is open. */
  const openAt = action((mark: Bookmark | undefined): void => {
    if (mark) choose(mark.chapter, mark.step);
    if (mark || learnMode.value === "lesson") learnMode.value = mark ? "lesson" : null;
  });

  const bookmark = computed((): Bookmark | undefined =>
    learnMode.value === "lesson" ? { chapter: chapter.value, step: step.value } : undefined,
  );

  effect(() => {
    if (!isRunning.value) return;
    const isCompared = chapter.value === "compare";
    const next = step.value + (isCompared ? Math.ceil((speed.value * lastStep.value) / ticksToCompare) : 1);
    return clock.after(stepMilliseconds[chapter.value] / (isCompared ? 1 : speed.value), () => {
      if (!studied.value) isRunning.value = false;
      else if (next >= lastStep.value) goTo(next);
      else wantedStep.value = next;
    });
  });

  return {
    chapter,
    method,
    runs,
    step,
    lastStep,
    isRunning,
    speed,
    shownStep,
    bookmark,
    goTo,
    toggleRunning,
    choose,
    openAt,
  };
}
