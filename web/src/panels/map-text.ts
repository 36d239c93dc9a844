// The map text box, its mistakes, and the guesses made in reading a map.
import { reveal } from "../drawing/camera.ts";
import { openIfWhole } from "../input/paste-and-drop.ts";
import { solver } from "../solver.ts";
import { sameTile } from "../state/edits.ts";
import { isTextUntouched, longestTextShown, mostTilesAsText, readText, text, textProblem } from "../state/map-text.ts";
import { type Choice, guesses, type Message } from "../state/messages.ts";
import { board, opening, selectedUnit } from "../state/store.ts";
import { words } from "../wording/index.ts";
import { closeButton, labelled, messageBody, select } from "./controls.ts";
import { h, part, when } from "./dom.ts";

/** Whether a text is a map of two rows or more by itself. */
function isWholeMap(pasted: string): boolean {
  try {
    return solver.parseMap(pasted).scene.map.length > 1;
  } catch {
    return false;
  }
}

function guessItem(guess: Message | Choice): HTMLElement {
  return h(
    "li",
    {},
    "options" in guess
      ? labelled(
          guess.label,
          select(guess.options, () => guess.value, guess.choose),
        )
      : messageBody(guess),
  );
}

export function mapTextPanel(): HTMLElement {
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = box;
    const merged = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    // Someone who clicks into the example and pastes a map means to replace it.
    const replaces = () =>
      isTextUntouched() &&
      selectionStart === selectionEnd &&
      isWholeMap(pasted) &&
      (!isWholeMap(merged) || !/^\s*$/.test(value.slice(selectionEnd).split("\n")[0] ?? ""));
    if (openIfWhole(pasted)) {
      event.preventDefault();
    } else if (pasted.length > longestTextShown || replaces()) {
      event.preventDefault();
      readText(pasted, "paste");
    }
  }

  function follow(from: "keystroke" | "box"): void {
    const [before, map] = [selectedUnit.value, opening.value];
    readText(box.value, from);
    if (selectedUnit.value && opening.value === map && !sameTile(selectedUnit.value, before))
      reveal(selectedUnit.value);
  }

  function showMistake(): void {
    const { line = 1, column = 1 } = textProblem.value ?? {};
    const lines = box.value.split("\n");
    const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
    box.setSelectionRange(before.length, before.length);
    box.focus();
    box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  }

  const isTooLarge = () => board.value.width * board.value.height > mostTilesAsText;
  const box = h("textarea", {
    id: "map-text",
    rows: 10,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    value: () => text.value,
    placeholder: () => (isTooLarge() ? words().textTooLarge : words().textPlaceholder),
    "aria-invalid": () => textProblem.value !== null,
    on: {
      paste: onPaste,
      input(event) {
        const { inputType = "", data, isComposing } = event as InputEvent;
        const isKeystroke =
          inputType.startsWith("delete") ||
          inputType === "insertLineBreak" ||
          (inputType === "insertText" && data?.length === 1);
        // Chromium reports an inserted text once for each of its lines.
        if (!isComposing && box.value !== text.value && (isKeystroke || !openIfWhole(box.value)))
          follow(isKeystroke ? "keystroke" : "box");
      },
      compositionend: () => follow("keystroke"),
    },
  });
  // The rows round the unit are the ones worth seeing.
  opening.subscribe(() =>
    requestAnimationFrame(() => {
      if (document.activeElement !== box)
        box.scrollTop =
          (((selectedUnit.value?.y ?? 0) + 0.5) / board.value.height) * box.scrollHeight - box.clientHeight / 2;
    }),
  );

  const mistake = (message: Message) =>
    h(
      "div",
      { class: "error", role: "alert" },
      messageBody({ ...message, action: message.action ?? { label: () => words().showMistake, run: showMistake } }),
    );
  const guessList = (list: typeof guesses.value) =>
    list.length > 0 &&
    h(
      "div",
      { class: "guesses" },
      h("ul", { "aria-label": () => words().guesses }, list.map(guessItem)),
      closeButton(() => {
        guesses.value = [];
      }),
    );
  return h(
    "section",
    {},
    h("label", { for: "map-text", class: "title" }, () => words().mapText),
    box,
    when(() => textProblem.value, mistake),
    part(() => (textProblem.value ? [] : guesses.value), guessList),
  );
}
