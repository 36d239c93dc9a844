// The map, and the controls that float over it.
import { overlays } from "tilereach";
import { toggleFit, zoomBy } from "../drawing/camera.ts";
import { keepDrawn } from "../drawing/canvas.ts";
import { css, isDark } from "../drawing/colours.ts";
import { wash } from "../drawing/picture.ts";
import { listenToKeyboard } from "../input/keyboard.ts";
import { listenToPointer } from "../input/pointer.ts";
import { isCheckOpen } from "../learn/check.ts";
import { isLessonOpen } from "../learn/lesson.ts";
import { overlay } from "../state/answers.ts";
import { withFullMp } from "../state/edits.ts";
import { problem, reading, toast } from "../state/messages.ts";
import { changeView, commit, scene, shownOverlay } from "../state/store.ts";
import { isPlaying, paintKey, paintTool, paintTools, pickTerrain, putDownTools } from "../state/tools.ts";
import { describeError, words } from "../wording/index.ts";
import { button, checkbox, closeButton, iconButton, messageBody, optionsOf, segments } from "./controls.ts";
import { type Child, h, part, when } from "./dom.ts";
import { status } from "./status.ts";
import { swatch } from "./swatch.ts";

function viewSwitch(): HTMLElement {
  const choose = (show: (typeof overlays)[number]) => {
    // Both draw over the map, and would hide the view.
    isLessonOpen.value = isCheckOpen.value = false;
    changeView({ show });
  };
  return h(
    "div",
    { class: "card views" },
    segments(
      () => words().view,
      optionsOf(overlays, () => words().views),
      () => shownOverlay.value,
      choose,
    ),
  );
}

function modeControls(): Child {
  const setPlaying = (playing: boolean) => {
    putDownTools();
    isPlaying.value = playing;
  };
  const setTool = (tool: (typeof paintTools)[number]) => {
    putDownTools();
    paintTool.value = tool;
  };
  const play = () => [
    checkbox(
      () => words().play,
      () => isPlaying.value,
      setPlaying,
      { role: "switch" },
    ),
    when(
      () => isPlaying.value,
      () =>
        button(
          () => words().endTurn,
          () => commit(withFullMp(scene.value)),
        ),
    ),
  ];
  const paint = (key: string) => [
    swatch(key),
    segments(
      () => words().paint.tool,
      optionsOf(paintTools, () => words().paint),
      () => paintTool.value,
      setTool,
    ),
    button(
      () => words().paint.done,
      () => pickTerrain(null),
    ),
  ];
  return h(
    "div",
    { class: "card mode" },
    part(
      () => paintKey.value,
      (key) => (key === null ? play() : paint(key)),
    ),
  );
}

function legend(): HTMLElement {
  const entries = () => {
    const { progress, error } = overlay.value;
    return progress !== undefined ? "working" : error ? describeError(error) : JSON.stringify(wash.value?.legend ?? []);
  };
  const content = (key: string): Child => {
    if (key === "working")
      return h("label", {}, () => words().working, h("progress", { value: () => overlay.value.progress ?? 0 }));
    if (overlay.value.error) return h("span", { role: "alert" }, key);
    return wash.value?.legend.map(({ colour, mark, text }) => {
      const chip = h("b", { class: isDark(colour) ? "chip dark" : "chip" }, mark);
      chip.style.setProperty("--wash", css(colour));
      return h("span", {}, chip, text);
    });
  };
  return h(
    "div",
    {
      class: "card legend",
      role: "group",
      "aria-label": () => words().legend.title,
      hidden: () => wash.value === null,
    },
    part(entries, content),
  );
}

function messages(): HTMLElement {
  return h(
    "div",
    { class: "messages" },
    when(
      () => problem.value,
      (message) =>
        h(
          "div",
          { class: "card error", role: "alert" },
          messageBody(message),
          closeButton(() => {
            problem.value = null;
          }),
        ),
    ),
    when(
      () => reading.value !== null,
      () =>
        h(
          "label",
          { class: "card opening" },
          () => words().opening,
          h("progress", { value: () => reading.value ?? 0 }),
        ),
    ),
    h(
      "div",
      { "aria-live": "polite" },
      when(
        () => toast.value,
        (message) =>
          h(
            "div",
            { class: "card toast" },
            messageBody(message),
            closeButton(() => {
              toast.value = null;
            }),
          ),
      ),
    ),
  );
}

export function stage(): HTMLElement {
  const canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": () => words().map,
    "aria-describedby": "keys",
  });
  const zoom = h(
    "div",
    { class: "card zoom" },
    iconButton(
      "M6 12h12",
      () => words().zoomOut,
      () => zoomBy(1 / 1.4),
    ),
    button(() => words().fit, toggleFit),
    iconButton(
      "M6 12h12M12 6v12",
      () => words().zoomIn,
      () => zoomBy(1.4),
    ),
  );
  const main = h(
    "main",
    {},
    canvas,
    h("p", { id: "keys", class: "card keys" }, () => words().keys),
    h("div", { class: "overlay" }, viewSwitch(), modeControls(), legend(), messages(), status(), zoom),
  );
  const margin = (side: string) => Number.parseFloat(getComputedStyle(main).getPropertyValue(`--covered-${side}`));
  keepDrawn(canvas, () => ({ top: margin("top"), bottom: margin("bottom") }));
  listenToPointer(canvas);
  listenToKeyboard(canvas);
  return main;
}
