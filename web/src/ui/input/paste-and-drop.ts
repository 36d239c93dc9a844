// Maps and files that are pasted or dropped anywhere on the page.
import { fragmentIn, isDocument } from "tilereach/files";
import { isWholeMap } from "../../model/sources/insertion.ts";
import type { Session } from "../../session/index.ts";
import { filesInFolders } from "./folders.ts";
import { isTextField } from "./shortcuts.ts";

/** A focused text area keeps every paste, and an input all but a map, a document or a link. */
function isForField({ solver }: Session, target: EventTarget | null, text: string): boolean {
  if (!isTextField(target)) return false;
  return target instanceof HTMLTextAreaElement || !(fragmentIn(text) || isDocument(text) || isWholeMap(solver, text));
}

function receive(session: Session, transfer: DataTransfer | null, event: Event): void {
  const { opener, store, check, costs, messages } = session;
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet puts a picture of the cells beside their text.
  const files = [...(transfer?.files ?? [])].filter(({ type }) => text === "" || !type.startsWith("image/"));
  if (files.length === 0 && (text.trim() === "" || isForField(session, event.target, text))) return;
  event.preventDefault();
  if (files.length > 0) void opener.openFiles(files);
  else if (costs.isSheet(text)) messages.attempt(() => costs.paste(text));
  else if (store.learnMode.value !== "check") void opener.paste(text);
  // With Check my table open, a table of numbers is the one to check.
  else if (!opener.openIfWhole(text)) check.pastedTable.value = text;
}

export function listenForFilesAndPastes(session: Session): void {
  const showDropping = (isDropping: boolean) => document.body.classList.toggle("dropping", isDropping);
  addEventListener("paste", (event) => receive(session, event.clipboardData, event));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    showDropping(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", () => showDropping(false));
  addEventListener("drop", (event) => {
    showDropping(false);
    const inFolders = filesInFolders(event.dataTransfer);
    if (!inFolders) return receive(session, event.dataTransfer, event);
    event.preventDefault();
    // A folder with no map in it is refused as a file that cannot be read.
    const folders = [...(event.dataTransfer?.files ?? [])];
    void inFolders.then(
      (files) => session.opener.openFiles(files.length > 0 ? files : folders),
      session.messages.report,
    );
  });
}
