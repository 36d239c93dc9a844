// Ways to take the scene, the map and the view out of the page.
import { overlay } from "../state/answers.ts";
import { report, type Text } from "../state/messages.ts";
import { shownOverlay } from "../state/store.ts";
import { cannotSave } from "../storage/autosave.ts";
import { copy, download, mapAsText, savePicture, saveScene, viewTable } from "../storage/exports.ts";
import { words } from "../wording/index.ts";
import { button, fold, hint, row } from "./controls.ts";
import { h } from "./dom.ts";

function copyOrSave(
  label: Text,
  content: () => string,
  file: () => string,
  type: string,
  disabled = () => false,
): HTMLElement {
  const named = (verb: Text) => ({ disabled, "aria-label": () => `${verb()}: ${label()}` });
  const [copyVerb, saveVerb] = [() => words().save.copy, () => words().save.save];
  return h(
    "div",
    { class: "labelled" },
    h("span", {}, label),
    button(copyVerb, () => copy(content()), named(copyVerb)),
    button(saveVerb, () => download(file(), content(), type), named(saveVerb)),
  );
}

export function saveSection(): HTMLElement {
  const isUnready = () => shownOverlay.value !== "range" && !overlay.value.value;
  const table = (format: "csv" | "json", type: string) =>
    copyOrSave(
      () => words().save.table(words().views[shownOverlay.value], format.toUpperCase()),
      () => viewTable(format),
      () => `${shownOverlay.value}.${format}`,
      type,
      isUnready,
    );
  return fold(
    () => words().save.title,
    () => [
      row(
        button(() => words().save.scene, saveScene),
        button(
          () => words().save.picture,
          () => savePicture().catch(report),
          { disabled: isUnready },
        ),
      ),
      copyOrSave(
        () => words().save.text,
        mapAsText,
        () => "map.txt",
        "text/plain",
      ),
      table("csv", "text/csv"),
      table("json", "application/json"),
      hint(() => (cannotSave.value ? words().cannotSave : words().save.autosaved)),
    ],
  );
}
