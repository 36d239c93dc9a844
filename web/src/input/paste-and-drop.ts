// Maps and files that are pasted or dropped anywhere on the page.
import { isDocument, openFiles, openPasted } from "../importers/open.ts";
import { readText } from "../state/map-text.ts";
import { openLink } from "../storage/resume.ts";
import { isTextField } from "./shortcuts.ts";

/** Opens the text if it is a link or a whole document, and so no map text. Returns whether it was. */
export function openIfWhole(text: string): boolean {
  const fragment = /^\s*(?:https?|file):\S*?#(v\d+\.\S*)\s*$/.exec(text)?.[1];
  if (fragment) void openLink(fragment);
  else if (isDocument(text)) void openPasted(text);
  else return false;
  return true;
}

function receive(transfer: DataTransfer | null, event: Event): void {
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells beside their text.
  const files = [...(transfer?.files ?? [])].filter(({ type }) => text === "" || !type.startsWith("image/"));
  if (files.length === 0 && (isTextField(event.target) || text.trim() === "")) return;
  event.preventDefault();
  if (files.length > 0) void openFiles(files);
  else if (!openIfWhole(text)) readText(text, "paste");
}

export function listenForFilesAndPastes(): void {
  const showDropping = (isDropping: boolean) => document.body.classList.toggle("dropping", isDropping);
  addEventListener("paste", (event) => receive(event.clipboardData, event));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropping(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", () => showDropping(false));
  addEventListener("drop", (event) => {
    showDropping(false);
    receive(event.dataTransfer, event);
  });
}
