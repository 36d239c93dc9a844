// Opens files and pasted documents, and reads them again another way.
import { computed } from "@preact/signals-core";
import { limits, TileReachError } from "tilereach";
import {
  type Choice,
  isImage,
  joinFiles,
  type MapFile,
  type OpenOptions,
  type Picks,
  openFiles as readFiles,
  textOf,
} from "tilereach/files";
import { pastLimit } from "tilereach/internal";
import type { FileSource, MapDocument } from "../../model/document/document.ts";
import { filesMerged, incomingFiles, lacksPickedPart, withScenesAskedFor } from "../../model/sources/file-identity.ts";
import { documentOfFiles, isWholeScene, type OpenedFiles, withFilesRead } from "../../model/sources/file-source.ts";
import { withUnitsReread } from "../../model/sources/file-units.ts";
import type { KnownMap } from "../../model/sources/identity.ts";
import { UserError, words } from "../../wording/index.ts";
import type { SourceContext } from "../document/documents.ts";
import { newId } from "../support/host.ts";
import type { Menu } from "./guesses.ts";
import type { Progress } from "./loading.ts";
import type { MapText } from "./map-text.ts";
import type { SceneOpener } from "./open-scene.ts";

/** As much of the browser's `File` as is needed. */
export interface ChosenFile {
  name: string;
  type: string;
  size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

const slowFileBytes = 2 ** 20;

async function contentOf(file: ChosenFile): Promise<MapFile> {
  // An oversized image counts as missing, and does not stop its map.
  if (file.size > limits.bytes && isImage(file)) return { name: file.name, bytes: new Uint8Array() };
  if (file.size > limits.bytes) throw Object.assign(pastLimit("limit.size"), { file: file.name });
  const buffer = await file.arrayBuffer().catch(() => {
    throw new UserError(() => `${file.name}: ${words().importing.unreadable}`);
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
}

const isOfPart = (name: string): name is `${"tileset" | "walls"}:${string}` => name.includes(":");
const labelOf = (name: Choice["name"]) =>
  isOfPart(name)
    ? words().importing[name.startsWith("walls:") ? "walls" : "tileset"](name.slice(name.indexOf(":") + 1))
    : words().importing[name];
const tileName: OpenOptions["tileName"] = (id, kind = "tile") => words().importing[kind](id);

export function createFileOpener(context: SourceContext, text: MapText, { openScene }: SceneOpener) {
  const { solver, store, saving, loader, documents } = context;
  /** The last files that failed to open. They are tried again with the next ones, which may hold a missing level. */
  let refused: readonly MapFile[] = [];

  async function read(files: readonly MapFile[], picks: Picks, showProgress: Progress): Promise<OpenedFiles> {
    const onProgress = (share: number) => showProgress(0.3 + 0.6 * share);
    return { files, opened: await readFiles(solver, files, { picks, onProgress, tileName }) };
  }

  /** Release 1.1 did not save what a map's keys, level and layer stand for, but its files still say. */
  async function withOrigins(source: FileSource, showProgress: Progress): Promise<FileSource> {
    if (source.format || source.files.length === 0) return source;
    const { opened } = await read(source.files, source.picks, showProgress);
    return { ...source, format: opened.format, origins: opened.origins, picks: opened.picks ?? {} };
  }

  /** Reads new files together with those that a map has already. `null` if they turn out to be another map's. */
  async function readInto(
    source: FileSource,
    files: readonly MapFile[],
    alone: OpenedFiles | undefined,
    showProgress: Progress,
  ): Promise<OpenedFiles | null> {
    const merged = filesMerged(source, files, alone?.opened);
    if (!merged) return null;
    const isAsAlone = merged.files.length === files.length && Object.keys(merged.picks).length === 0;
    const result = alone && isAsAlone ? alone : await read(merged.files, merged.picks, showProgress);
    // Of a project's levels, the one whose file was opened is the one to show.
    const levels = result.opened.choices.find(({ name }) => name === "level")?.options ?? [];
    const [level, ...more] = levels.filter(({ file }) => merged.parts.includes(file ?? ""));
    if (level && more.length === 0) return read(merged.files, { ...merged.picks, level: level.value }, showProgress);
    return lacksPickedPart(source, result.opened) ? null : result;
  }

  function fail(files: readonly MapFile[], error: unknown): void {
    refused = files;
    const isDear = error instanceof TileReachError && error.code === "limit.cost";
    const file = isDear && files.find(({ name }) => name === error.file);
    if (!file) throw error;
    // A cost that is too high can be corrected from the text box.
    void text.paste(textOf(file));
  }

  async function openContents(given: readonly MapFile[], showProgress: Progress, picks: Picks = {}): Promise<void> {
    const files = joinFiles(given, refused);
    refused = [];
    await saving.refresh();
    let failure: unknown;
    const alone = await read(files, picks, showProgress).catch((error: unknown) => {
      failure = error;
      return undefined;
    });
    if (alone && isWholeScene(alone.opened))
      return openScene(documentOfFiles(newId(), alone), alone.opened.scene.title, showProgress);

    const incoming = incomingFiles(solver, files, alone?.opened, picks.file !== undefined);
    const rejected: KnownMap[] = [];
    for (;;) {
      const destination = documents.destinationOf({ ...incoming, rejected: rejected.map(({ id }) => id) });
      const match = await documents.find(destination);
      const source = match?.document.files ? await withOrigins(match.document.files, showProgress) : null;
      const result = source ? await readInto(source, files, alone, showProgress) : alone;
      await showProgress(1);
      if (match && result) {
        const changed = (document: MapDocument) => withFilesRead(solver, { ...document, files: source }, result);
        return documents.update(match, changed, () => documentOfFiles(newId(), result));
      }
      if (destination.is !== "new" && destination.like) rejected.push(destination.like);
      else if (alone) return documents.begin(documentOfFiles(newId(), alone), destination.like ?? rejected[0]);
      else return fail(files, failure);
    }
  }

  function openFiles(chosen: readonly ChosenFile[]): Promise<void> {
    const isSlow = chosen.some(({ size }) => size > slowFileBytes);
    return loader.run(async (showProgress) => {
      const files: MapFile[] = [];
      for (const file of chosen) {
        files.push(await contentOf(file));
        await showProgress((0.3 * files.length) / chosen.length);
      }
      const joined = withScenesAskedFor(store.document.peek().files, files);
      if (files.length > 0) await openContents(joined.files, showProgress, joined.picks);
    }, isSlow);
  }

  /** Reads the open document's files another way. Another of them is another map. */
  function pick(name: string, value: string): Promise<void> {
    const { id, files } = store.document.peek();
    return loader.run(async (showProgress) => {
      if (!files) return;
      if (name === "file") return openContents(files.files, showProgress, { file: value });
      const source = await withOrigins(files, showProgress);
      const result = await read(source.files, { ...source.picks, [name]: value }, showProgress);
      const before = name === "units" || name === "teams" ? await read(source.files, source.picks, showProgress) : null;
      const open = store.document.peek();
      if (open.id !== id) return;
      const document = before ? withUnitsReread(open, before.opened.scene, result.opened.scene) : open;
      documents.change(withFilesRead(solver, { ...document, files: source }, result));
    });
  }

  const menus = computed(() =>
    (store.document.value.files?.choices ?? []).map(
      ({ name, value, options }): Menu => ({
        label: labelOf(name),
        options: options.map((option) => ({
          ...option,
          label: option.code ? words().importing[option.code] : option.label,
        })),
        value,
        choose: (chosen) => pick(name, chosen),
      }),
    ),
  );

  const openDocument = (pasted: string): Promise<void> =>
    loader.run((showProgress) => openContents([{ name: "", text: pasted }], showProgress));

  return { openFiles, openDocument, menus };
}
