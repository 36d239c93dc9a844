// What leaves the page: files and the clipboard. File names hold nothing that a user typed.
import type { Action, Messages } from "../../session/support/messages.ts";
import { type Text, words } from "../../wording/index.ts";

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `tilereach-${name}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** If the browser refuses, the text is offered for copying by hand. */
export async function copy(
  { tell }: Messages,
  text: string,
  remark: Text = () => "",
  done: Text = () => words().copied,
  action?: Action,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: () => `${done()} ${remark()}`, action, isPassing: true }, remark() || action ? 12 : 3);
  } catch {
    tell({ text: () => `${words().copyByHand} ${remark()}`, copyable: text, action });
  }
}
