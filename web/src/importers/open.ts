// Opens files and pasted documents. Their content decides the format, never their name.
import { batch } from "@preact/signals-core";
import { checkScene, limits, pastLimit } from "tilereach";
import { Refusal } from "../refusal.ts";
import { readFileText } from "../state/map-text.ts";
import { type Choice, guesses, problem, reading, toast } from "../state/messages.ts";
import { open } from "../state/store.ts";
import { parseJson } from "../storage/json.ts";
import { describeError, words } from "../wording/index.ts";
import type { Document, Importer, Picks } from "./imported.ts";
import { isLevel, isProject, ldtk } from "./ldtk.ts";
import { tiled } from "./tiled.ts";
import { isTileset } from "./tiled-tilesets.ts";
import { parseTiledXml } from "./tiled-xml.ts";

const savedScene: Importer = {
  opens: ({ json }) => "map" in json && ("version" in json || "units" in json),
  read: async ({ json }) => ({ scene: checkScene(json), notices: [], choices: [] }),
};

const importers = [tiled, ldtk, savedScene];
const importerOf = (document: Document) => importers.find((importer) => importer.opens(document));

interface Source {
  name: string;
  text: string;
}

/** What was opened last, so that a missing tileset or level can follow on its own. */
let lastDocuments: readonly Document[] = [];
/** Counts openings. A slow one that has been overtaken changes nothing. */
let turn = 0;
let lastDrawn = 0;

const isXml = (text: string) => /^\s*<(\?xml|!DOCTYPE|!--|[a-z]+[\s>])/i.test(text);
const isJson = (text: string) =>
  /^\s*\{\s*"[^"]*"\s*:/.test(text) &&
  /"(version|units|tilewidth|orientation|jsonVersion|defs|layerInstances)"\s*:/.test(text);
/** Chat programs and Markdown put a code fence round a document. */
const unfenced = (text: string) =>
  /^\s*```/.test(text)
    ? text
        .replace(/^\s*```.*/, "")
        .trimEnd()
        .replace(/```$/, "")
    : text;
export const isDocument = (text: string): boolean => [isXml, isJson].some((isIt) => isIt(unfenced(text)));

async function showProgress(share: number): Promise<void> {
  reading.value = share;
  if (performance.now() - lastDrawn < 50) return;
  await new Promise((resolve) => setTimeout(resolve, 20));
  lastDrawn = performance.now();
}

function textOf(file: File): Promise<string> {
  if (file.size > limits.bytes) throw pastLimit("limit.size");
  return new Promise((resolve, reject) => {
    // Unlike Blob.text, this heeds a byte-order mark, and so reads Excel's UTF-16.
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Refusal("file.unreadable"));
    reader.readAsText(file);
  });
}

/** Runs one opening. `name` puts the file that is being read into any refusal. */
async function opening(work: (name: (file: string) => void, isLatest: () => boolean) => Promise<void>): Promise<void> {
  const mine = ++turn;
  let file = "";
  lastDrawn = performance.now();
  reading.value = 0;
  try {
    await work(
      (name) => {
        file = name;
      },
      () => mine === turn,
    );
  } catch (error) {
    if (mine === turn) problem.value = { text: () => (file ? `${file}: ` : "") + describeError(error) };
  } finally {
    if (mine === turn) reading.value = null;
  }
}

function importMap(documents: readonly Document[], main: Document, picks: Picks): Promise<void> {
  return opening(async (name, isLatest) => {
    name(main.name);
    const importer = importerOf(main) as Importer;
    const { scene, notices, choices } = await importer.read(main, documents, picks, (share) =>
      showProgress(0.4 + share / 2),
    );
    await showProgress(0.9);
    if (!isLatest()) return;
    const offered: Choice[] = choices.map((choice) => ({
      ...choice,
      choose: (value) => void importMap(documents, main, { ...picks, [choice.name]: value }),
    }));
    // LDtk's files are levels of one project, which has a choice of its own.
    const maps = documents.filter(
      (document) => document === main || (importerOf(document) && (importer !== ldtk || importerOf(document) !== ldtk)),
    );
    offered.unshift({
      label: () => words().importing.file,
      options: maps.map((map, index) => ({ value: String(index), label: () => map.name })),
      value: String(maps.indexOf(main)),
      choose: (value) => void importMap(documents, maps[Number(value)] ?? main, {}),
    });
    batch(() => {
      toast.value = null;
      open(scene, true);
      guesses.value = [...notices, ...offered.filter(({ options }) => options.length > 1)];
      problem.value = null;
    });
  });
}

async function openSources(sources: readonly Source[], name: (file: string) => void): Promise<void> {
  const documents: Document[] = [];
  for (const source of sources.filter(({ text }) => isDocument(text))) {
    name(source.name);
    if (source.text.length > limits.bytes) throw pastLimit("limit.size");
    const text = unfenced(source.text);
    documents.push({
      name: source.name,
      json: isXml(text) ? parseTiledXml(text) : (parseJson(text) as Document["json"]),
    });
  }
  const hasOnlyParts = documents.length > 0 && documents.every((document) => isTileset(document) || isLevel(document));
  const all = hasOnlyParts
    ? [...documents, ...lastDocuments.filter((old) => documents.every(({ name }) => name !== old.name))]
    : documents;
  const belongs = (document: Document) =>
    !documents.some(importerOf) ||
    documents.includes(document) ||
    (isProject(document) && JSON.stringify(document.json).includes(`"${documents[0]?.json.iid}"`));
  const together = all.filter(belongs);
  const main = together.find(importerOf);
  if (main) {
    lastDocuments = together;
    return importMap(together, main, {});
  }
  if (documents.some(isTileset)) throw new Refusal("file.tilesetAlone");
  const [plain, ...more] = sources;
  if (!plain) return;
  name(plain.name);
  readFileText(plain.text);
  lastDocuments = [];
  if (more.length > 0) guesses.value = [{ text: () => words().importing.openedOnly(plain.name) }, ...guesses.value];
}

export function openFiles(files: readonly File[]): Promise<void> {
  return opening(async (name, isLatest) => {
    const sources: Source[] = [];
    // A tileset's images are often selected along with it.
    const wanted = files.length > 1 ? files.filter(({ type }) => !type.startsWith("image/")) : files;
    for (const file of wanted.length > 0 ? wanted : files) {
      name(file.name);
      sources.push({ name: file.name, text: await textOf(file) });
      if (file.size > 2 ** 20) lastDrawn = 0;
      await showProgress((0.3 * sources.length) / files.length);
    }
    if (isLatest()) await openSources(sources, name);
  });
}

export function openPasted(text: string): Promise<void> {
  return opening((name) => openSources([{ name: "", text }], name));
}
