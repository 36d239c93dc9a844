// What is on show: the level, or in Play the level after some of its plan's steps.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { SceneBoard } from "../../model/document/scene-board.ts";
import { stepsShown } from "../../model/plan/plan-edits.ts";
import { positionAfter, type Replay, replay, sceneAt } from "../../model/plan/replay.ts";

export interface Shown extends SceneBoard {
  /** The units of the scene that are not on the board, since they have yet to arrive or are defeated. */
  absent: readonly number[];
}

const nobody: readonly number[] = [];

export function followPlan(level: ReadonlySignal<SceneBoard>) {
  const isPlaying = computed(() => level.value.scene.view?.step !== undefined);
  const [board, plan] = [computed(() => level.value.board), computed(() => level.value.scene.plan)];
  let last: Replay | undefined;
  /** It is worked out only while something reads it. */
  const played = computed(() => {
    void [board.value, plan.value];
    last = replay(level.peek(), last);
    return last;
  });
  const step = computed(() => stepsShown(level.value.scene));
  const position = computed(() => positionAfter(played.value, step.value));
  const atPosition = computed(() => sceneAt(played.value.level.scene, position.value));

  const shown = computed((): Shown => {
    if (!isPlaying.value) return { ...level.value, absent: nobody };
    const { scene, absent } = atPosition.value;
    const { units, map, edges } = scene;
    return { scene: { ...level.value.scene, units, map, edges, plan: undefined }, board: position.value.board, absent };
  });

  return { isPlaying, replay: played, step, position, shown };
}
