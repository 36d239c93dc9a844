// The files in a dropped folder, each named by its path.
import { limits } from "tilereach";
import { isMapFileName } from "tilereach/files";
import type { ChosenFile } from "../../session/sources/open-files.ts";

/** A whole project can be dropped, and all that is read is held in memory. */
const mostFiles = 5000;
const mostBytes = 8 * limits.bytes;

/** A file or a folder, from either of the browsers' two ways to read one. */
type Item = { name: string } & ({ file(): Promise<File> } | { children(): Promise<Item[]> });

function itemOfEntry(entry: FileSystemEntry): Item {
  const { name } = entry;
  if (entry.isFile)
    return { name, file: () => new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)) };
  async function children(): Promise<Item[]> {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    const items: Item[] = [];
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
      items.push(...batch.map(itemOfEntry));
    return items;
  }
  return { name, children };
}

type Handle = FileSystemFileHandle | { kind: "directory"; name: string; values(): AsyncIterable<Handle> };

function itemOfHandle(handle: Handle): Item {
  const { name } = handle;
  if (handle.kind === "file") return { name, file: () => handle.getFile() };
  async function children(): Promise<Item[]> {
    const items: Item[] = [];
    for await (const child of (handle as Exclude<Handle, FileSystemFileHandle>).values())
      items.push(itemOfHandle(child));
    return items;
  }
  return { name, children };
}

const isFolder = (item: Item) => "children" in item;
const isWanted = (item: Item) => (isFolder(item) ? !/^(\.|node_modules$)/.test(item.name) : isMapFileName(item.name));

async function* filesIn(items: readonly Item[], folder: string): AsyncGenerator<ChosenFile> {
  const inOrder = items.toSorted(
    (a, b) => Number(isFolder(a)) - Number(isFolder(b)) || a.name.localeCompare(b.name, "en", { numeric: true }),
  );
  for (const item of inOrder.filter(isWanted)) {
    const name = folder + item.name;
    if ("children" in item) yield* filesIn(await item.children(), `${name}/`);
    else {
      const file = await item.file();
      yield { name, type: file.type, size: file.size, arrayBuffer: () => file.arrayBuffer() };
    }
  }
}

async function collected(items: readonly Item[]): Promise<ChosenFile[]> {
  const files: ChosenFile[] = [];
  let bytes = 0;
  for await (const file of filesIn(items, "")) {
    if (file.size > limits.bytes || bytes + file.size > mostBytes) continue;
    bytes += file.size;
    if (files.push(file) === mostFiles) break;
  }
  return files;
}

/** `null` if no folder is among what was dropped. It must be called during the event. */
export function filesInFolders(transfer: DataTransfer | null): Promise<ChosenFile[]> | null {
  const dropped: (DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> })[] = [
    ...(transfer?.items ?? []),
  ];
  const entries = dropped.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return null;
  // Chromium cannot read entries in a page that was opened from disk, and other browsers have no handles.
  const handles = location.protocol === "file:" ? dropped.flatMap((item) => item.getAsFileSystemHandle?.() ?? []) : [];
  if (handles.length === 0) return collected(entries.map(itemOfEntry));
  return Promise.all(handles).then((all) => collected(all.flatMap((handle) => (handle ? itemOfHandle(handle) : []))));
}
