// The open document and its history. A gesture previews scenes and commits one when it ends.

import { batch, computed, signal } from "@preact/signals-core";
import type { Scene, Solver, Tile, View } from "tilereach";
import type { Change } from "../../model/document/change.ts";
import { documentOfExample, type MapDocument } from "../../model/document/document.ts";
import { changedParts, positionOf } from "../../model/document/scene-board.ts";
import { geometryOf, type Point } from "../../model/geometry/geometry.ts";
import { isInside, onMap, sameSize } from "../../model/geometry/tiles.ts";
import { classicExample } from "../../model/sources/examples.ts";
import { withScene } from "../../model/sources/text-source.ts";
import { changedFields, sameData } from "../../model/support/records.ts";
import { words } from "../../wording/index.ts";
import { type Clock, newId } from "../support/host.ts";
import type { Action, Message, Messages } from "../support/messages.ts";
import { followTerrains } from "../terrain/terrains.ts";
import { type History, noHistory, stepBack, stepForward, withStep } from "./history.ts";
import { lossesText } from "./losses.ts";

/** Changes to one control that come closer together than this are one step. */
const mergeMilliseconds = 1000;

interface StepOptions {
  /** Quick changes to the same control join the step before. */
  control?: string;
  /** Whether the map is so different that the view should be framed anew. */
  isOtherMap?: boolean;
  /** For a change that nobody would want to undo by itself. */
  joinsLast?: boolean;
}

/** What is typed in a field from its first keystroke to its last. It is one step, and all or nothing. */
export interface Entry {
  /** Applies the edit to the scene as it was when the entry began. If that throws, that scene is back. */
  apply(edit: (scene: Scene) => Scene): void;
  takeBack(): void;
  /** False once something else has changed the document. */
  isCurrent(): boolean;
}

const saysTheSame = (a: Scene, b: Scene) =>
  changedParts(a, b).every((part) => part !== "map" && sameData(a[part], b[part]));

export type Store = ReturnType<typeof createStore>;

export function createStore(solver: Solver, clock: Clock, messages: Messages) {
  /** As the last gesture left it. */
  const open = signal(documentOfExample(newId(), classicExample(), words().work.ofExample.classic));
  const position = signal(positionOf(solver, open.peek().scene));
  const history = signal(noHistory);
  /** Goes up each time that another map comes into view. */
  const mapsShown = signal(0);
  /** Goes up with each undo and redo. */
  const travels = signal(0);
  let lastStep: { control?: string; at: number } = { at: 0 };
  /** Its Undo would undo something else after the next step, so it goes then. */
  let aboutStep: Message | undefined;

  const scene = computed(() => position.value.scene);
  const board = computed(() => position.value.board);
  const geometry = computed(() => geometryOf(scene.value.grid));
  const settledMap = computed(() => open.value.scene.map);
  const selected = computed(() => {
    const { units, view } = scene.value;
    if (units.length === 0) return null;
    return view?.unit !== undefined && units[view.unit] ? view.unit : 0;
  });
  const selectedUnit = computed(() => (selected.value === null ? undefined : scene.value.units[selected.value]));
  const target = computed(() => {
    const tile = scene.value.view?.target;
    return tile && isInside(board.value, tile) ? tile : null;
  });

  /** Shows a scene in the middle of a gesture. Throws, changing nothing, if it makes no sense. */
  function preview(next: Scene): void {
    const before = position.peek();
    const after = positionOf(solver, next, before);
    position.value = after;
    if (after.board !== before.board) before.board.dispose();
  }

  function show(next: MapDocument, steps: History): void {
    batch(() => {
      preview(next.scene);
      if (steps.past.at(-1) !== history.peek().past.at(-1) && messages.toast.peek() === aboutStep)
        messages.toast.value = null;
      if (next.id !== open.peek().id) messages.clear();
      open.value = next;
      history.value = steps;
    });
  }

  const undoing: Action = { label: () => words().undo, name: () => words().undoThis, run: undo };

  /** Says what the last step did, with Undo beside it unless it has another action or none. */
  function tellOfStep(text: Message["text"], action: Action | null = undoing): void {
    aboutStep = { text, action: action ?? undefined, isPassing: action !== undoing };
    messages.tell(aboutStep, 10);
  }

  /** Takes a step to another state of the document, or to another document. */
  function apply({ document: next, losses }: Change, { control, isOtherMap, joinsLast }: StepOptions = {}): void {
    batch(() => {
      const before = open.peek();
      const joins =
        control !== undefined &&
        control === lastStep.control &&
        next.id === before.id &&
        clock.now() - lastStep.at < mergeMilliseconds;
      show(next, joins || joinsLast ? history.peek() : withStep(history.peek(), before, next));
      lastStep = { control, at: clock.now() };
      if (isOtherMap || next.id !== before.id) mapsShown.value++;
      const lost = losses && lossesText(losses);
      if (lost) tellOfStep(lost);
    });
  }

  /** Ends a gesture, or makes an edit, as one step. Throws, changing nothing, if the scene makes no sense. */
  function commit(next: Scene = scene.peek(), control?: string): void {
    const before = open.peek();
    if (saysTheSame(before.scene, next)) {
      show({ ...before, scene: { ...before.scene, view: next.view } }, history.peek());
      return;
    }
    batch(() => {
      preview(next);
      apply(withScene(solver, before, next), { control });
    });
  }

  function beginEntry(): Entry {
    const before = open.peek();
    const steps = history.peek();
    let latest = before;
    function takeBack(): void {
      show(before, steps);
      latest = before;
    }
    function applyEdit(edit: (scene: Scene) => Scene): void {
      const next = edit(before.scene);
      if (saysTheSame(before.scene, next)) {
        takeBack();
        return;
      }
      batch(() => {
        preview(next);
        latest = withScene(solver, before, next).document;
        show(latest, withStep(steps, before, latest));
      });
    }
    lastStep = { at: 0 };
    return {
      apply(edit) {
        try {
          applyEdit(edit);
        } catch (error) {
          takeBack();
          throw error;
        }
      },
      takeBack,
      isCurrent: () => open.value === latest,
    };
  }

  function travel(step: [History, MapDocument] | null): void {
    if (!step) return;
    const [steps, next] = step;
    const now = open.peek();
    // Which view is on show, and how it is set, is no step, so it stays.
    const { show: shown, compare, kept, ally } = now.scene.view ?? {};
    const view = { ...next.scene.view, show: shown, compare, kept, ally };
    const hasOtherView = next.id === now.id && Object.keys(changedFields(next.scene.view, view)).length > 0;
    batch(() => {
      show(hasOtherView ? { ...next, scene: { ...next.scene, view } } : next, steps);
      lastStep = { at: 0 };
      messages.problem.value = messages.offer.value = null;
      travels.value++;
      if (next.id !== now.id || !sameSize(next.scene, now.scene)) mapsShown.value++;
    });
  }

  function undo(): void {
    travel(stepBack(history.peek(), open.peek()));
  }

  return {
    document: computed(() => open.value),
    /** What is on show, which during a gesture is ahead of the document. */
    scene,
    board,
    settled: computed(() => open.value.scene),
    settledMap,
    mapsShown,
    travels,
    selected,
    selectedUnit,
    target,
    team: computed(() => selectedUnit.value?.team ?? 0),
    classes: computed(() => scene.value.classes),
    geometry,
    /** The tile of the map that is nearest to a point of the picture. */
    tileNear: (point: Point): Tile => onMap(board.value, geometry.value.tileAt(point)),
    /** The open section of Learn, which draws over the map in place of the view. */
    learnMode: signal<"lesson" | "check" | null>(null),
    shownView: computed(() => scene.value.view?.show ?? "range"),
    ...followTerrains(position, open, settledMap),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    preview,
    commit,
    apply,
    beginEntry,
    tellOfStep,
    cancelGesture: (): void => preview(open.peek().scene),
    /** Where the user looks is saved and shared, but is no undo step. */
    changeView: (change: View): void => commit({ ...scene.peek(), view: { ...scene.peek().view, ...change } }),
    undo,
    redo: (): void => travel(stepForward(history.peek(), open.peek())),
    forgetHistory(): void {
      history.value = noHistory;
    },
  };
}
