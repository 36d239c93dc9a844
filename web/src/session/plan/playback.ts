// Turning Play on and off, and going through the plan: by steps, by a slider, or by watching. None is an undo step.
import { action, computed, effect, signal, untracked } from "@preact/signals-core";
import { seenPart } from "../../model/plan/in-fog.ts";
import type { Store } from "../document/store.ts";
import type { Clock } from "../support/host.ts";
import type { ToolState } from "../tools/tool-state.ts";
import type { Walker } from "./walker.ts";

const usualMilliseconds = 900;
/** The share of a step's time in which its unit walks. */
const walkingShare = 0.65;

export type Playback = ReturnType<typeof createPlayback>;

export function createPlayback(store: Store, tools: ToolState, walker: Walker, clock: Clock) {
  const { scene, isPlaying, step, replay, changeView } = store;
  const plan = computed(() => scene.value.plan);
  const count = computed(() => plan.value?.length ?? 0);
  const isWatching = signal(false);
  let cancelTimer: (() => void) | undefined;
  /** Where Play was last turned off. */
  let left: { id: string; step: number } | undefined;

  function pause(): void {
    cancelTimer?.();
    isWatching.value = false;
  }

  function leave(): void {
    if (!isPlaying.value) return;
    left = { id: store.document.value.id, step: step.value };
    changeView({ step: undefined });
  }

  const setPlaying = action((isOn: boolean): void => {
    if (isOn === isPlaying.value) return;
    tools.take(null);
    if (isOn) show(left?.id === store.document.value.id ? left.step : count.value);
    else leave();
  });

  const within = (wanted: number) => Math.max(Math.min(wanted, count.value), 0);

  /** Shows the unit of the last step on show walking, as far as the side in fog sees it. */
  function animate(longest?: number): void {
    const last = replay.value.steps[step.value - 1];
    if (last && !last.fault) walker.walk(last.unit, seenPart(last, scene.value), longest);
  }

  const show = action((wanted: number): void => {
    store.learnMode.value = null;
    tools.take(tools.taken.value?.editsLevel ? null : tools.taken.value);
    changeView({ step: within(wanted), target: undefined });
  });

  /** It turns Play on. */
  function goTo(wanted: number): void {
    const isNext = isPlaying.value && wanted === step.value + 1 && wanted <= count.value;
    pause();
    show(wanted);
    if (isNext) animate();
  }

  /** While a slider is held. Nothing is saved until `goTo` ends it. */
  function scrub(wanted: number): void {
    pause();
    store.preview({ ...scene.value, view: { ...scene.value.view, step: within(wanted), target: undefined } });
  }

  /** Plays the steps up to `end`. At the plan's end it starts again. */
  function watch(end = count.value, milliseconds = usualMilliseconds): void {
    const startsAgain = !isPlaying.value || step.value >= end;
    pause();
    if (startsAgain) show(0);
    function advance(): void {
      show(step.value + 1);
      animate(walkingShare * milliseconds);
      if (step.value >= Math.min(end, count.value)) pause();
      else cancelTimer = clock.after(milliseconds, advance);
    }
    isWatching.value = true;
    if (startsAgain) cancelTimer = clock.after(milliseconds / 2, advance);
    else advance();
  }

  // Any change to the plan, another map and leaving Play all end the watching.
  computed(() => isPlaying.value && plan.value).subscribe(pause);
  effect(() => {
    if (store.learnMode.value || tools.taken.value?.editsLevel) untracked(leave);
  });

  return { count, isWatching, setPlaying, goTo, scrub, watch, pause, animate };
}
