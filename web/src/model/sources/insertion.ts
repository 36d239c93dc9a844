// Whether what was put into the text box changes its text, or is another map.
import { type ParsedMap, type Solver, TileReachError } from "tilereach";
import { sameSize } from "../geometry/tiles.ts";
import { sameData } from "../support/records.ts";
import { isUnlike } from "./similarity.ts";
import { longestTextShown } from "./text-source.ts";

/** `text` in the place of `before`'s characters from `start` to `end`. */
export interface Insertion {
  before: string;
  start: number;
  end: number;
  text: string;
}

export const textAfter = ({ before, start, end, text }: Insertion): string =>
  before.slice(0, start) + text + before.slice(end);

export const replacesAll = ({ before, start, end }: Insertion): boolean =>
  before.slice(0, start).trim() === "" && before.slice(end).trim() === "";

/** "mistaken" is a text that looks like a map but has an error. */
function mapIn(solver: Solver, text: string): ParsedMap | "mistaken" | undefined {
  try {
    return solver.parseMap(text);
  } catch (error) {
    return error instanceof TileReachError && error.code === "text.empty" ? undefined : "mistaken";
  }
}

/** A legend's lines can read as rows, but in a map's text they change only what its cells mean. */
const onlyExplains = (old: ParsedMap, merged: ParsedMap) =>
  old.maps.length === merged.maps.length &&
  sameSize(old.scene, merged.scene) &&
  !isUnlike(old.scene, merged.scene) &&
  !sameData(old.scene.terrain, merged.scene.terrain);

/** A few cells on one line, such as "10 20 30", read as rows too. */
const shortestMapOnOneLine = 80;

/** Whether a text is, or is meant as, a map of several rows by itself. */
export function isWholeMap(solver: Solver, text: string): boolean {
  if (text.length > longestTextShown) return true;
  const hasLines = /\S\s*\n/.test(text.trim());
  const map = hasLines || text.length >= shortestMapOnOneLine ? mapIn(solver, text) : undefined;
  return map === "mistaken" ? hasLines : map !== undefined && map.scene.map.length > 1;
}

/** A phone's user taps anywhere in the box and pastes, so a whole map at the caret is never taken for more rows. */
export function isAnotherMap(solver: Solver, insertion: Insertion): boolean {
  const { before, start, end, text } = insertion;
  if (replacesAll(insertion) || text.length > longestTextShown) return true;
  if (!isWholeMap(solver, text)) return false;
  const [old, merged] = [before, textAfter(insertion)].map((whole) => mapIn(solver, whole));
  if (typeof merged !== "object") return true;
  if (typeof old === "object" && onlyExplains(old, merged)) return false;
  if (start === end) return typeof mapIn(solver, text) === "object";
  return typeof old === "object" && isUnlike(old.scene, merged.scene);
}

/** Whether the text with the insertion in it is a taller map, so that it may have been meant as more rows. */
export function addsRows(solver: Solver, insertion: Insertion): boolean {
  if (replacesAll(insertion)) return false;
  const [old, added, merged] = [insertion.before, insertion.text, textAfter(insertion)].map((text) => {
    const map = mapIn(solver, text);
    return typeof map === "object" ? map.scene.map.length : Number.NaN;
  }) as [number, number, number];
  return merged === old + added;
}

/** What turned one text into the other, given where the selection began and where the caret is now. */
export function insertionBetween(before: string, after: string, selectionStart: number, caret: number): Insertion {
  const shorter = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (tail < Math.min(shorter, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (start < Math.min(shorter - tail, selectionStart) && before[start] === after[start]) start++;
  return { before, start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}
