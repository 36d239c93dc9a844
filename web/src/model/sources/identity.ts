// The one rule for which map a text, a file or a link belongs to. docs/page.md states it.
import type { ParsedMap, Reading, Scene, Solver } from "tilereach";
import type { MapDocument } from "../document/document.ts";
import { sceneFingerprint, textFingerprint } from "../document/fingerprint.ts";
import { thumbnailOf } from "../document/thumbnail.ts";
import { sizeOf } from "../geometry/tiles.ts";
import { type MapSample, sameFrom, similarFrom, similarity } from "./similarity.ts";
import { levelOf, readAgain } from "./text-source.ts";

/** Enough of a map to recognise it. It is saved with the map. */
export interface Signature extends MapSample {
  fingerprint: string;
  source: {
    /** The file that holds the map, its kind, and the other files that it has or lacks. */
    file?: string;
    kind?: string;
    parts?: string[];
    /** The fingerprint of its text, how that is read, and the name of the map in it. */
    text?: string;
    reading?: Reading;
    level?: string;
  };
}

export interface KnownMap extends Signature {
  id: string;
  title?: string;
  isOpen?: boolean;
  /** An example or a link that has only been looked at. */
  isUntouched?: boolean;
}

/** Nothing tells Advance Wars' ids from map text, so the user may have read either as the other. */
export const sourceKindOf = (format: string): string => (format === "awbw" ? "text" : format);

export function signatureOf({ scene, text, files }: MapDocument): Signature {
  const lacking = files?.notices.flatMap(({ code, params }) =>
    code.startsWith("file.missing") && "names" in params ? params.names : [],
  );
  return {
    ...sizeOf(scene),
    picture: thumbnailOf(scene),
    fingerprint: sceneFingerprint(scene),
    source: {
      file: files?.name,
      kind: files?.files.length ? files.format && sourceKindOf(files.format) : "text",
      parts: files ? [...files.files.map(({ name }) => name), ...(lacking ?? [])] : undefined,
      text: text ? textFingerprint(text.typed) : undefined,
      reading: text?.reading,
      level: levelOf(text),
    },
  };
}

/** A text or files. Files that do not open by themselves have only their names. */
export interface Source {
  is: "source";
  kind?: string;
  /** The files that are, or may be, a map. */
  maps?: readonly string[];
  /** The files, if they are only a tileset, a level or the like. */
  parts?: readonly string[];
  text?: string;
  /** Whether it took the place of the text in the box, and so may be that text, changed elsewhere. */
  isInBox?: boolean;
  /** The ids of maps that it was tried with and does not belong to. */
  rejected?: readonly string[];
  /** Its scene, when parsed with the choices that were made for a known map. */
  sceneAs?(source: Signature["source"]): Scene | undefined;
}

/** `parsed` is how the text reads with no choice made. */
export function incomingText(solver: Solver, text: string, parsed?: ParsedMap): Source {
  const scenes = new Map<string, Scene | undefined>();
  function sceneAs({ reading = {}, level }: Signature["source"]): Scene | undefined {
    const isOtherLevel = parsed?.maps.some(({ name }, index) => name === level && index !== (parsed.reading.map ?? 0));
    if (!isOtherLevel && Object.keys(reading).length === 0) return parsed?.scene;
    const choices = JSON.stringify([reading, level]);
    try {
      if (!scenes.has(choices)) scenes.set(choices, readAgain(solver, text, reading, level)[0].scene);
    } catch {
      scenes.set(choices, undefined);
    }
    return scenes.get(choices);
  }
  return { is: "source", kind: "text", text, sceneAs };
}

export type Incoming =
  | Source
  /** A change to the text in the box, or the start of a text in its place. */
  | { is: "typing"; isFromNothing: boolean }
  /** A link or a saved scene. After a reload, Back or Forward, the tab knows which entry it showed. */
  | { is: "scene"; scene?: Scene; entry?: string };

/** Where it opens. `like` is the map that it belongs to or, for a new map, a similar one. */
export type Destination =
  { is: "open"; like?: KnownMap } | { is: "saved"; like: KnownMap } | { is: "new"; like?: KnownMap };

/** A dropped folder's files have paths, and chosen ones have only names. */
export const isSameFile = (a: string, b: string): boolean =>
  a !== "" && (`/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`));

const destinationIn = (like: KnownMap): Destination => ({ is: like.isOpen ? "open" : "saved", like });

/** The most similar first. On a tie, edited maps come before untouched ones, and then the order stays. */
function ranked(all: readonly KnownMap[], sceneAs: Source["sceneAs"]) {
  const scoreOf = (known: KnownMap) => {
    const scene = sceneAs?.(known.source);
    return scene ? similarity(known, scene) : 0;
  };
  return all
    .map((known) => ({ known, score: scoreOf(known) }))
    .sort((a, b) => b.score - a.score || Number(a.known.isUntouched ?? 0) - Number(b.known.isUntouched ?? 0));
}

const newDestination = (best?: { known: KnownMap; score: number }): Destination => ({
  is: "new",
  like: best && best.score >= similarFrom ? best.known : undefined,
});

function destinationOfSource(
  { kind, maps = [], parts, text, isInBox, sceneAs }: Source,
  all: readonly KnownMap[],
): Destination {
  const isAmong = (names: readonly string[], name = "") => names.some((other) => isSameFile(other, name));
  const namesakes = all.filter(
    ({ source }) => isAmong(maps, source.file) && (!kind || !source.kind || source.kind === kind),
  );
  const hash = text && textFingerprint(text);
  // In turn: the same text, a file of the same name, a map that has or lacks one of the parts, the open map's files.
  const same =
    (namesakes.length > 0 ? namesakes : all).find(({ source }) => hash && source.text === hash) ??
    ranked(namesakes, sceneAs)[0]?.known ??
    all.find(({ source }) => parts && source.parts?.some((name) => isAmong(parts, name))) ??
    all.find(({ isOpen, source }) => parts && isOpen && source.parts);
  if (same) return destinationIn(same);

  // Compare only with edited maps of the same format, and with the open map if the text was put into its box.
  const [best, second] = ranked(
    all.filter(({ source, isOpen, isUntouched }) => (source.kind === kind && !isUntouched) || (isOpen && isInBox)),
    sceneAs,
  );
  // A tie between two saved maps is unclear, and so makes a new map.
  const hasRival = best?.score === second?.score && !best?.known.isOpen && !second?.known.isUntouched;
  return best && best.score >= sameFrom && !hasRival ? destinationIn(best.known) : newDestination(best);
}

/** `work` lists the user's maps: the open one, and then the newest first. */
export function destinationOf(incoming: Incoming, work: () => readonly KnownMap[]): Destination {
  if (incoming.is === "typing") return { is: incoming.isFromNothing ? "new" : "open" };
  const all = work();
  if (incoming.is === "source")
    return destinationOfSource(
      incoming,
      all.filter(({ id }) => !incoming.rejected?.includes(id)),
    );
  // A scene brings settings of its own, so one that differs in anything must not take a saved map's place.
  const { scene, entry } = incoming;
  const hash = scene && sceneFingerprint(scene);
  const same = all.find(({ id }) => id === entry) ?? all.find(({ fingerprint }) => fingerprint === hash);
  return same ? destinationIn(same) : newDestination(ranked(all, () => scene)[0]);
}
