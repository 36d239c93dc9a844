// What files say of the map that they belong to, and how they join the files that it has.
import type { Solver } from "tilereach";
import { joinFiles, type MapFile, type Opened, type Picks } from "tilereach/files";
import type { FileSource } from "../document/document.ts";
import { withLineFeeds } from "./file-source.ts";
import { incomingText, isSameFile, type Source, sourceKindOf } from "./identity.ts";

/** Whether the files are a whole map. A level without its project opens too, but counts as only a part. */
const isMap = ({ notices }: Opened): boolean => notices.every(({ code }) => code !== "file.missingProject");

/** A scene that the open map has asked for joins it, although it may open as a map by itself. */
export function withScenesAskedFor(
  source: FileSource | null,
  given: readonly MapFile[],
): { files: readonly MapFile[]; picks: Picks } {
  const isAmong = (name: string) => given.some((file) => isSameFile(file.name, name));
  const asked = source?.notices.flatMap(({ code, params }) =>
    code === "file.missingScenes" || code === "file.missingTilesets" ? params.names : [],
  );
  if (!source || isAmong(source.name) || !asked?.some((name) => name.endsWith(".tscn") && isAmong(name)))
    return { files: given, picks: {} };
  return { files: [...given, ...source.files.filter(({ name }) => !isAmong(name))], picks: { file: source.name } };
}

/** `alone` is the result of opening only these files. Unless one was picked, any map in them may be meant. */
export function incomingFiles(
  solver: Solver,
  files: readonly MapFile[],
  alone: Opened | undefined,
  isPicked: boolean,
): Source {
  const names = files.map(({ name }) => name);
  if (!alone) return { is: "source", maps: names, parts: names };
  const among = isPicked ? undefined : alone.choices.find(({ name }) => name === "file");
  const maps = among?.options.map(({ value }) => value) ?? [alone.file];
  if (alone.format === "text") return { ...incomingText(solver, withLineFeeds(alone.text), alone.parsed), maps };
  return {
    is: "source",
    kind: sourceKindOf(alone.format),
    maps,
    parts: isMap(alone) ? undefined : names,
    sceneAs: () => alone.scene,
  };
}

/**
 * A map's files with these in the place of their namesakes, and the picks to read them by. `parts` names the new ones
 * if they came without a map. `null` if they are parts of another map.
 */
export function filesMerged(
  source: FileSource,
  given: readonly MapFile[],
  alone: Opened | undefined,
): { files: MapFile[]; picks: Picks; parts: string[] } | null {
  const namesakeOf = ({ name }: MapFile) => {
    const [only, ...more] = source.files.filter((old) => isSameFile(old.name, name));
    return only && more.length === 0 && only.name.length > name.length ? only.name : name;
  };
  // A file that is chosen by itself takes the path that it had in its folder.
  const files = given.map((file) => ({ ...file, name: namesakeOf(file) }));
  const isMain = ({ name }: MapFile) => isSameFile(name, source.name);
  const main = files.find(isMain)?.name ?? (alone && isMap(alone) ? alone.file : undefined);
  if (main === undefined && !joinFiles(files, source.files).some(({ name }) => name === source.name)) return null;
  const isReplaced = (old: MapFile) =>
    (main !== undefined && old.name === source.name) || files.some(({ name }) => isSameFile(name, old.name));
  const { file: _, ...picks } = source.picks;
  const all = [...files, ...source.files.filter((old) => !isReplaced(old))];
  return {
    files: all,
    picks: all.length > 1 ? { ...picks, file: main ?? source.name } : picks,
    parts: main === undefined ? files.map(({ name }) => name) : [],
  };
}

/** Whether files no longer hold what a map was read from: its level, its layer, or anything of its kind. */
export const lacksPickedPart = (source: FileSource, { format, notices }: Opened): boolean =>
  sourceKindOf(format) !== sourceKindOf(source.format ?? "text") ||
  notices.some(({ code, params }) => code === "file.unknownPick" && ["level", "layer"].includes(params.name));
