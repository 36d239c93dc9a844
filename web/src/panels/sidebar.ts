// The panel beside the map. On a phone it is a sheet under the map, which opens upwards.
import { signal } from "@preact/signals-core";
import { textProblem } from "../state/map-text.ts";
import { guesses } from "../state/messages.ts";
import { words } from "../wording/index.ts";
import { checkSection } from "./check.ts";
import { button } from "./controls.ts";
import { h, icon, watch } from "./dom.ts";
import { lessonSection } from "./lesson.ts";
import { mapTextPanel } from "./map-text.ts";
import { movementPanel } from "./movement.ts";
import { preferencesPanel } from "./preferences.ts";
import { rulesSection } from "./rules.ts";
import { saveSection } from "./save.ts";
import { tableSection } from "./table.ts";
import { terrainPanel } from "./terrain.ts";
import { unitsSection } from "./units.ts";

export function sidebar(): HTMLElement {
  const isOpen = signal(false);
  const sections = h(
    "div",
    {},
    tableSection(),
    unitsSection(),
    rulesSection(),
    saveSection(),
    lessonSection(),
    checkSection(),
  );
  const more = h("div", { class: "more" }, mapTextPanel(), terrainPanel(), sections, preferencesPanel());
  const content = h("div", { class: "sheet" }, movementPanel(), more);
  const toggle = () => {
    isOpen.value = !isOpen.value;
    content.scrollTop = 0;
  };
  // The keyboard, a mistake in a map and the guesses about it can lead into the closed part.
  more.addEventListener("focusin", () => {
    isOpen.value = true;
  });
  watch(() => {
    if (!textProblem.value && guesses.value.length === 0) return;
    isOpen.value = true;
    requestAnimationFrame(() => more.querySelector(".error, .guesses")?.scrollIntoView({ block: "nearest" }));
  });
  const handle = button(
    [icon("m7 14 5-5 5 5"), () => (isOpen.value ? words().lessControls : words().moreControls)],
    toggle,
    { class: "handle", "aria-expanded": () => isOpen.value },
  );
  return h(
    "aside",
    { class: () => (isOpen.value ? "open" : ""), "aria-label": () => words().controls },
    handle,
    content,
  );
}
