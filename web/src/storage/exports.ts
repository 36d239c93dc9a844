// What leaves the page: files and the clipboard. File names hold nothing that a user typed.
import { Table } from "tilereach";
import { pictureAsPng } from "../drawing/png.ts";
import { solver } from "../solver.ts";
import { overlay, range } from "../state/answers.ts";
import { type Text, tell } from "../state/messages.ts";
import { board, scene, shownOverlay } from "../state/store.ts";
import { words } from "../wording/index.ts";
import { sceneAsJson } from "./json.ts";

export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = `tilereach-${name}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** If the browser refuses, the text is offered for copying by hand. */
export async function copy(text: string, remark: Text = () => "", done: Text = () => words().copied): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell({ text: () => `${done()} ${remark()}` }, remark() ? 12 : 3);
  } catch {
    tell({ text: () => `${words().copyByHand} ${remark()}`, copyable: text });
  }
}

export const saveScene = (): void => download("scene.json", sceneAsJson(scene.value), "application/json");
export const savePicture = async (): Promise<void> =>
  download(`${shownOverlay.value}.png`, await pictureAsPng(), "image/png");
export const mapAsText = (): string => `${solver.writeMap(scene.value)}\n`;

/** The view's table, numbers only, so that no cell can be a formula. No value is an empty cell, or null. */
export function viewTable(format: "csv" | "json"): string {
  const answer = overlay.value.value;
  const table = answer && new Table(answer.width, answer.values);
  const reach = range.value;
  const { width, height } = board.value;
  const rows = Array.from({ length: height }, (_, y) => {
    const row = Array.from({ length: width }, (_, x) => (table ? table.at(x, y) : (reach?.remaining(x, y) ?? null)));
    return format === "csv" ? row.join(",") : JSON.stringify(row);
  });
  return format === "csv" ? `${rows.join("\r\n")}\r\n` : `[\n${rows.join(",\n")}\n]\n`;
}
