// Keys that work anywhere on the page.
import { changeView, redo, target, undo } from "../state/store.ts";
import { isLifted, outlined, paintKey, pickTerrain, putDownTools } from "../state/tools.ts";

/** A field for text has its own undo and paste. */
export function isTextField(element: EventTarget | null): boolean {
  if (element instanceof HTMLTextAreaElement) return !element.readOnly;
  return (
    element instanceof HTMLInputElement && !element.readOnly && (element.type === "text" || element.type === "number")
  );
}

function backOut(): void {
  if (isLifted.value || outlined.value) putDownTools();
  else if (paintKey.value !== null) pickTerrain(null);
  else if (target.value) changeView({ target: undefined });
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Escape" && !isTextField(event.target) && !document.querySelector("dialog[open]")) backOut();
    const key = (event.key ?? "").toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    // Fields that edit the scene share its history. Text with a mistake in it is not in the scene yet.
    const field = event.target as HTMLElement;
    if (isTextField(field) && field.getAttribute("aria-invalid") !== "false") return;
    event.preventDefault();
    putDownTools();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  });
}
