// The map text box, with its mistakes and how it was read.
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sameTile } from "../../model/geometry/tiles.ts";
import { type Insertion, insertionBetween } from "../../model/sources/insertion.ts";
import { isTooLargeAsText, longestTextShown } from "../../model/sources/text-source.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, CloseButton, MessageBody } from "../parts/controls.tsx";
import { useWatch } from "../rendering.ts";
import { GuessesBox } from "./guesses.tsx";

function scrollToLine(box: HTMLTextAreaElement, line: number): void {
  box.scrollTop = ((line - 0.5) / box.value.split("\n").length) * box.scrollHeight - box.clientHeight / 2;
}

function putCaret(box: HTMLTextAreaElement, line: number, column = 1): void {
  const lines = box.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")].join("\n");
  box.setSelectionRange(before.length, before.length);
  box.focus();
  scrollToLine(box, line);
}

function Offer() {
  const { offer } = usePage().messages;
  return (
    <div aria-live="polite" class="offer-place">
      {offer.value && (
        <div class="row boxed offer">
          <MessageBody message={offer.value} />
          <CloseButton onClick={() => (offer.value = null)} />
        </div>
      )}
    </div>
  );
}

export function MapTextPanel() {
  const { store, text, guesses, opener, camera } = usePage();
  const element = useRef<HTMLTextAreaElement>(null);
  const box = () => element.current as HTMLTextAreaElement;
  /** Where the selection began before the input that is under way. A script that sets the text gives none. */
  const selectionStart = useRef(0);
  /** What was last cut or copied from the box, and from which map. */
  const copied = useRef({ id: "", text: "" });
  const isTooLarge = useComputed(() => isTooLargeAsText(store.committed.value));
  const wasRead = useComputed(() => Boolean(store.document.value.text ?? store.document.value.files));

  function insert(insertion: Insertion, isKeystroke: boolean): void {
    const [unit, { id }] = [store.selectedUnit.value, store.document.value];
    const isOwn = copied.current.id === id && copied.current.text === insertion.text;
    void ((!isKeystroke && opener.openIfWhole(insertion.text)) || text.insert(insertion, { isKeystroke, isOwn }));
    // A link, or a map that is still being loaded, does not stay in the box.
    showText();
    const now = store.selectedUnit.value;
    if (now && store.document.value.id === id && !sameTile(now, unit)) camera.reveal(now);
  }

  function follow(isKey: boolean): void {
    const { value, selectionEnd } = box();
    // Chromium reports an inserted text once for each of its lines.
    if (value === text.shown.value) return;
    const insertion = insertionBetween(text.shown.value, value, selectionStart.current, selectionEnd);
    selectionStart.current = 0;
    // A phone's keyboard types a whole word at once, and its clipboard a whole map in the same way.
    insert(insertion, insertion.text.length <= 1 || (isKey && /^.{0,8}$/.test(insertion.text)));
  }

  /** The box takes seconds to lay out a long text, and so never gets one. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= longestTextShown) return;
    event.preventDefault();
    void opener.paste(pasted);
  }

  function noteCopy(): void {
    const { value, selectionStart: start, selectionEnd: end } = box();
    copied.current = { id: store.document.value.id, text: value.slice(start, end) };
  }

  function noteSelection({ isComposing }: Partial<InputEvent>): void {
    if (!isComposing) selectionStart.current = box().selectionStart;
  }

  // Setting the value moves the caret and ends a composition, so rendering leaves it alone.
  function showText(): void {
    const { value, scrollTop, scrollLeft } = box();
    if (value !== text.shown.value) Object.assign(box(), { value: text.shown.value, scrollTop, scrollLeft });
  }
  useWatch(showText);

  // Scroll the box to the unit's row.
  useLayoutEffect(() => {
    const found = store.document.peek().text?.found;
    const firstLine = found?.maps[found.reading.map ?? 0]?.line ?? 1;
    if (document.activeElement !== box()) scrollToLine(box(), firstLine + (store.selectedUnit.peek()?.y ?? 0));
  }, [store.mapsShown.value]);

  const mistake = text.problem.value;
  const { line, column } = mistake ?? {};
  const showMistake =
    line === undefined ? undefined : { label: () => words().showMistake, run: () => putCaret(box(), line, column) };
  return (
    <section>
      <div class="row spread heading">
        <label for="map-text" class="title">
          {words().mapText}
        </label>
        {wasRead.value && !guesses.isShown.value && (
          <Button class="link" onClick={() => (guesses.isShown.value = true)}>
            {words().showGuesses}
          </Button>
        )}
      </div>
      <textarea
        ref={element}
        id="map-text"
        rows={8}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        placeholder={isTooLarge.value ? words().textTooLarge : words().textPlaceholder}
        aria-invalid={mistake !== null}
        onPaste={onPaste}
        onCopy={noteCopy}
        onCut={noteCopy}
        onBeforeInput={noteSelection}
        onInput={({ isComposing }) => isComposing || follow(false)}
        onCompositionStart={noteSelection}
        onCompositionEnd={() => follow(true)}
      />
      {mistake && (
        <div class="error" role="alert">
          <MessageBody message={{ ...mistake, action: mistake.action ?? showMistake }} />
        </div>
      )}
      <Offer />
      {!mistake && wasRead.value && guesses.isShown.value && <GuessesBox />}
    </section>
  );
}
