// The one rule for which map a text, a file or a link belongs to. docs/page.md states it.
import type { ParsedMap, Reading, Scene, Solver } from "tilereach";
import type { MapDocument } from "../document/document.ts";
import { sceneFingerprint, textFingerprint } from "../document/fingerprint.ts";
import { thumbnailOf } from "../document/thumbnail.ts";
import { sizeOf } from "../geometry/tiles.ts";
import { likeness, type Sketch, sameFrom, similarFrom } from "./similarity.ts";
import { levelOf, readAgain } from "./text-source.ts";

/** Enough of a map to know it again. */
export interface Marks extends Sketch {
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

export interface Known extends Marks {
  id: string;
  title?: string;
  isOpen?: boolean;
  /** An example or a link that has only been looked at. */
  isUntouched?: boolean;
}

/** Nothing tells Advance Wars' ids from map text, so the user may have read either as the other. */
export const kindOf = (format: string): string => (format === "awbw" ? "text" : format);

export function marksOf({ scene, text, files }: MapDocument): Marks {
  const lacking = files?.notices.flatMap(({ code, params }) =>
    code.startsWith("file.missing") && "names" in params ? params.names : [],
  );
  return {
    ...sizeOf(scene),
    picture: thumbnailOf(scene),
    fingerprint: sceneFingerprint(scene),
    source: {
      file: files?.name,
      kind: files?.files.length ? files.format && kindOf(files.format) : "text",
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
  /** The maps that it has been tried with, and does not fit. */
  misfits?: readonly string[];
  /** How it reads with the choices that were made for a known map. */
  sceneAs?(source: Marks["source"]): Scene | undefined;
}

/** `parsed` is how the text reads with no choice made. */
export function arrivalOfText(solver: Solver, text: string, parsed?: ParsedMap): Source {
  const scenes = new Map<string, Scene | undefined>();
  function sceneAs({ reading = {}, level }: Marks["source"]): Scene | undefined {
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

export type Arrival =
  | Source
  /** A change to the text in the box, or the start of a text in its place. */
  | { is: "typing"; isFromNothing: boolean }
  /** A link or a saved scene. After a reload, Back or Forward, the tab knows which entry it showed. */
  | { is: "scene"; scene?: Scene; entry?: string };

/** `like` is the map that it belongs to or, for a new map, the one that it may be. */
export type Home = { is: "open"; like?: Known } | { is: "saved"; like: Known } | { is: "new"; like?: Known };

/** A dropped folder's files have paths, and chosen ones have only names. */
export const isSameFile = (a: string, b: string): boolean =>
  a !== "" && (`/${a}`.endsWith(`/${b}`) || `/${b}`.endsWith(`/${a}`));

const homeIn = (like: Known): Home => ({ is: like.isOpen ? "open" : "saved", like });

/** The likest first. Of those that tie, work comes before what is untouched, and then the order stays. */
function ranked(all: readonly Known[], sceneAs: Source["sceneAs"]) {
  const scoreOf = (known: Known) => {
    const scene = sceneAs?.(known.source);
    return scene ? likeness(known, scene) : 0;
  };
  return all
    .map((known) => ({ known, score: scoreOf(known) }))
    .sort((a, b) => b.score - a.score || Number(a.known.isUntouched ?? 0) - Number(b.known.isUntouched ?? 0));
}

const newHome = (best?: { known: Known; score: number }): Home => ({
  is: "new",
  like: best && best.score >= similarFrom ? best.known : undefined,
});

function homeOfSource({ kind, maps = [], parts, text, isInBox, sceneAs }: Source, all: readonly Known[]): Home {
  const isAmong = (names: readonly string[], name = "") => names.some((other) => isSameFile(other, name));
  const namesakes = all.filter(
    ({ source }) => isAmong(maps, source.file) && (!kind || !source.kind || source.kind === kind),
  );
  const mark = text && textFingerprint(text);
  const same =
    (namesakes.length > 0 ? namesakes : all).find(({ source }) => mark && source.text === mark) ??
    ranked(namesakes, sceneAs)[0]?.known ??
    all.find(({ source }) => parts && source.parts?.some((name) => isAmong(parts, name))) ??
    all.find(({ isOpen, source }) => parts && isOpen && source.parts);
  if (same) return homeIn(same);

  // One editor's ids are not another's, and an example or a link is nobody's work. But any map has a text in the box.
  const [best, second] = ranked(
    all.filter(({ source, isOpen, isUntouched }) => (source.kind === kind && !isUntouched) || (isOpen && isInBox)),
    sceneAs,
  );
  const hasRival = best?.score === second?.score && !best?.known.isOpen && !second?.known.isUntouched;
  return best && best.score >= sameFrom && !hasRival ? homeIn(best.known) : newHome(best);
}

/** `work` lists the user's maps: the open one, and then the newest first. */
export function homeOf(arrival: Arrival, work: () => readonly Known[]): Home {
  if (arrival.is === "typing") return { is: arrival.isFromNothing ? "new" : "open" };
  const all = work();
  if (arrival.is === "source")
    return homeOfSource(
      arrival,
      all.filter(({ id }) => !arrival.misfits?.includes(id)),
    );
  // A scene brings settings of its own, so one that differs in anything must not take a saved map's place.
  const { scene, entry } = arrival;
  const mark = scene && sceneFingerprint(scene);
  const same = all.find(({ id }) => id === entry) ?? all.find(({ fingerprint }) => fingerprint === mark);
  return same ? homeIn(same) : newHome(ranked(all, () => scene)[0]);
}
