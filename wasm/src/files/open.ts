// Opens files that belong together as one scene.
import type { ParsedMap } from "../api/map-text.ts";
import type { Solver } from "../api/solver.ts";
import type { Notice } from "../runtime/notices.ts";
import { Easel } from "./art.ts";
import { type Choice, Chooser, codedOption, numbered, type Picks } from "./choices.ts";
import { documentIn, guessFor } from "./documents.ts";
import { inFile, refusal } from "./errors.ts";
import type { Context, Document, Importer, Level } from "./importer.ts";
import { decodeFragment, fragmentIn } from "./link.ts";
import { checkFiles, isImage, isWorkbook, type MapFile, textOf } from "./map-file.ts";
import { type FileNotice, notice, noticeOf } from "./notices.ts";

export interface OpenOptions {
  picks?: Picks;
  /** Gets the share done, from 0 to 1. It is awaited, so a page can draw meanwhile. Throw from it to stop. */
  onProgress?: (share: number) => unknown;
  /** Names a tile that its tileset does not. Default: `Tile 8`. */
  tileName?: (id: number) => string;
}

type Content = Omit<Level, "notices"> & { notices: (FileNotice | Notice)[] } & (
    | { format: Importer["format"] | "link" }
    | { format: "text"; text: string; parsed: ParsedMap }
  );

export type Opened = Content & {
  /** The name of the file that the map is in. */
  file: string;
  /** The other ways to read these files, for `picks`. */
  choices: Choice[];
  /** Answers to the choices that read the same level and layer again, even after others have come, gone or moved. */
  picks?: Picks;
};

interface Source {
  name: string;
  text: string;
  document?: Document;
}

/** The shares of the progress at which the files are parsed, and the layers read. */
const parsedShare = 0.4;
const readShare = 0.9;

function sourceOf(file: MapFile): Source {
  try {
    if (isWorkbook(file)) throw refusal("file.spreadsheet", {});
    const text = textOf(file);
    return { name: file.name, text, document: documentIn(file.name, text) };
  } catch (error) {
    throw inFile(file.name, error);
  }
}

/** The maps, if there are any. Else the first part, which opens with the others of its kind. Else the texts. */
function candidatesIn(sources: readonly Source[]): readonly Source[] {
  const maps = sources.filter(({ document }) => document?.role === "map");
  const part = sources.find(({ document }) => document);
  return maps.length > 0 ? maps : part ? [part] : sources;
}

/** A file is picked by its name, which lasts when others are added. */
function chooseFile(chooser: Chooser, candidates: readonly Source[]): Source {
  const values = numbered(candidates.map(({ name }) => name));
  const options = values.map((value) => ({ value, label: value }));
  return candidates[values.indexOf(chooser.choose("file", options, values[0] as string))] as Source;
}

/** An unmarked format's maps are a few dozen tiles a side. */
const longestTidied = 50_000;

/** The same cells between plain commas, for a text that has been through a spreadsheet. Empty if it is no map. */
function tidied(solver: Solver, text: string): string {
  if (text.length > longestTidied) return "";
  try {
    const { scene, notices } = solver.parseMap(text, { numbers: "ids" });
    // A text that says what its cells mean is no game's own.
    if (notices.some(({ code }) => code === "guess.legend")) return "";
    return scene.map.map((row) => [...row].join()).join("\n");
  } catch {
    return "";
  }
}

/** A text that may be of an unmarked format is read as it if that is likely, or was picked. */
function chooseFormat(solver: Solver, chooser: Chooser, source: Source, { format }: Picks): Source {
  if (source.document) return source;
  const guess = guessFor(source.name, source.text) ?? guessFor(source.name, tidied(solver, source.text));
  if (!guess || (guess.odds === "remote" && format === undefined)) return source;
  const picked = chooser.choose(
    "format",
    [codedOption("text"), codedOption("awbw")],
    guess.odds === "likely" ? "awbw" : "text",
  );
  return picked === "text" ? source : { ...source, document: guess.document };
}

/** A folder holds much else, so one bad file in it does not stop its maps. */
async function sourcesOf(files: readonly MapFile[], onProgress: Context["onProgress"]) {
  const sources: Source[] = [];
  const failures = new Map<string, unknown>();
  for (const [index, file] of files.entries()) {
    await onProgress((parsedShare * index) / files.length);
    try {
      sources.push(sourceOf(file));
    } catch (error) {
      failures.set(file.name, error);
    }
  }
  const isFolder = [...failures.keys()].every((name) => /[/\\]/.test(name));
  const hasMap = sources.some(({ document }) => document?.role === "map");
  for (const error of failures.values()) if (!isFolder || !hasMap) throw error;
  return { sources, skipped: [...failures.keys()] };
}

async function read({ text, document }: Source, context: Context, { reading }: Picks): Promise<Content> {
  if (document) return { format: document.importer.format, ...(await document.importer.read(document, context)) };
  const fragment = fragmentIn(text);
  if (fragment) {
    const scene = await decodeFragment(fragment);
    context.solver.board(scene).dispose();
    return { format: "link", scene, notices: [] };
  }
  const parsed = context.solver.parseMap(text, reading);
  return { format: "text", scene: parsed.scene, notices: parsed.notices, text, parsed };
}

/** Opens a map, with the tilesets or levels that go with it. A `TileReachError` names the `file` at fault. */
export async function openFiles(solver: Solver, files: readonly MapFile[], options: OpenOptions = {}): Promise<Opened> {
  const { picks = {}, onProgress = () => {}, tileName = (id) => `Tile ${id}` } = options;
  checkFiles(files);
  const chooser = new Chooser(picks);
  const { sources, skipped } = await sourcesOf(
    files.filter((file) => !isImage(file)),
    onProgress,
  );
  if (sources.length === 0) throw inFile(files[0]?.name ?? "", refusal("file.notAMap", { kind: "image" }));
  await onProgress(parsedShare);

  const main = chooseFormat(solver, chooser, chooseFile(chooser, candidatesIn(sources)), picks);
  const context: Context = {
    solver,
    documents: sources
      .flatMap(({ document }) => document ?? [])
      .filter((one) => one.importer === main.document?.importer),
    chooser,
    easel: new Easel(files.filter(isImage)),
    tileName,
    onProgress: (share) => onProgress(parsedShare + share * (readShare - parsedShare)),
  };
  const content = await read(main, context, picks).catch((error: unknown) => {
    throw inFile(main.name, error);
  });
  await onProgress(1);
  const leftOut = !main.document && sources.length > 1 ? [notice("file.openedOnly", { file: main.name })] : [];
  return {
    ...content,
    file: main.name,
    notices: [...chooser.notices, ...leftOut, ...noticeOf("file.skipped", skipped), ...content.notices],
    choices: chooser.choices,
    ...(Object.keys(chooser.picks).length > 0 && { picks: chooser.picks }),
  };
}
