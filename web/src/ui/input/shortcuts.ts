// Keys that work anywhere on the page.
import type { Session } from "../../session/index.ts";

/** A field for text has its own undo and paste. */
export function isTextField(element: EventTarget | null): boolean {
  if (element instanceof HTMLTextAreaElement) return !element.readOnly;
  return (
    element instanceof HTMLInputElement && !element.readOnly && (element.type === "text" || element.type === "number")
  );
}

export function listenForEscape({ input }: Session): void {
  addEventListener("keydown", ({ key, isComposing, target }) => {
    // A dialog or a field has its own use for Escape, but the tool's own field has none.
    const isTaken =
      document.querySelector("dialog[open]") || (isTextField(target) && !(target as Element).closest(".mode"));
    if (key === "Escape" && !isComposing && !isTaken) input.backOut();
  });
}

export function listenForUndo(session: Session): void {
  /** The field that was typed in since the scene last changed. */
  let draft: EventTarget | null = null;
  addEventListener("input", ({ target }) => (draft = target));
  session.store.committed.subscribe(() => (draft = null));

  /** Fields that edit the scene share its history. A refused entry, or one in a form not yet sent, is no part of it. */
  function hasOwnUndo(field: HTMLElement): boolean {
    if (!isTextField(field) || field.id === "map-text") return false;
    const invalid = field.getAttribute("aria-invalid");
    return invalid === null ? !field.closest("form") || field === draft : invalid === "true";
  }

  addEventListener("keydown", (event) => {
    if (event.isComposing) return;

    const key = (event.key ?? "").toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    if (hasOwnUndo(event.target as HTMLElement)) return;
    event.preventDefault();
    session.tools.clearDraft();
    if (key === "y" || event.shiftKey) session.store.redo();
    else session.store.undo();
  });
}
