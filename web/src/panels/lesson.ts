// The controls of "How it works".
import { batch, computed, effect, signal } from "@preact/signals-core";
import { isCheckOpen } from "../learn/check.ts";
import { chapter, chapters, isLessonOpen, lastStep, slide, step, traces, wantedStep } from "../learn/lesson.ts";
import { words } from "../wording/index.ts";
import { fold, hint, iconButton, optionsOf, row, segments } from "./controls.ts";
import { h, when } from "./dom.ts";

const stepMilliseconds = { rounds: 900, scan: 160, walk: 600 };

export function lessonSection(): HTMLElement {
  const isRunning = signal(false);
  const say = () => words().lesson;
  const goTo = (wanted: number) =>
    batch(() => {
      isRunning.value = false;
      wantedStep.value = Math.max(0, Math.min(wanted, lastStep.value));
    });
  const toggle = () =>
    batch(() => {
      if (step.value === lastStep.value) wantedStep.value = 0;
      isRunning.value = !isRunning.value;
    });
  effect(() => {
    if (!isRunning.value) return;
    const next = step.value + 1;
    const advance = () => {
      if (next >= lastStep.value) goTo(next);
      else wantedStep.value = next;
    };
    const timer = setTimeout(advance, stepMilliseconds[chapter.value]);
    return () => clearTimeout(timer);
  });
  // Both sections draw over the map, so only one is open at a time.
  isLessonOpen.subscribe((isOpen) => {
    if (isOpen) isCheckOpen.value = false;
  });
  isCheckOpen.subscribe((isOpen) => {
    if (isOpen) isLessonOpen.value = false;
  });

  const visits = (method: "rounds" | "scan") => {
    const trace = traces[method].value;
    return `${(trace?.visits.length ?? 0).toLocaleString("en")}${trace?.complete ? "" : "+"}`;
  };
  const isCut = computed(() => chapter.value !== "walk" && traces[chapter.value].value?.complete === false);
  const choose = (chosen: (typeof chapters)[number]) =>
    batch(() => {
      chapter.value = chosen;
      goTo(0);
    });
  return fold(
    () => say().title,
    () => [
      segments(
        () => say().method,
        optionsOf(chapters, () => say().chapters),
        () => chapter.value,
        choose,
      ),
      row(
        iconButton(
          () => (isRunning.value ? "M9 6v12M15 6v12" : "M8 5.5v13l10-6.5z"),
          () => (isRunning.value ? say().pause : say().play),
          toggle,
        ),
        iconButton(
          "m14 7-5 5 5 5",
          () => say().back,
          () => goTo(step.value - 1),
        ),
        h("input", {
          type: "range",
          max: () => lastStep.value,
          value: () => String(Math.min(step.value, lastStep.value)),
          "aria-label": () => say().step,
          on: { input: ({ target }) => goTo((target as HTMLInputElement).valueAsNumber) },
        }),
        iconButton(
          "m10 7 5 5-5 5",
          () => say().forward,
          () => goTo(step.value + 1),
        ),
      ),
      h(
        "p",
        { class: "caption", "aria-live": () => (isRunning.value ? "off" : "polite") },
        () => slide.value?.caption() ?? words().units.none,
      ),
      when(
        () => isCut.value,
        () => h("p", { class: "boxed" }, () => say().cut),
      ),
      hint(() => say().about[chapter.value]),
      h("p", {}, () => say().visits(visits("rounds"), visits("scan"))),
    ],
    isLessonOpen,
  );
}
