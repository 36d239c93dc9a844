// The map text box: reads what is typed into the scene, and writes the scene back when it changes otherwise.
import { batch, effect, signal, untracked } from "@preact/signals-core";
import { type Notice, type ParsedMap, type Reading, type Scene, TileReachError } from "tilereach";
import { solver } from "../solver.ts";
import { describeError, describeNotice, words } from "../wording/index.ts";
import type { Wording } from "../wording/shape.ts";
import { edited, isEdit, replaced } from "./merge-text.ts";
import { type Action, guesses, type Message, problem } from "./messages.ts";
import { board, commit, open, opening, scene, settled } from "./store.ts";

/** A text area lays out every character, which takes seconds on larger maps. */
export const mostTilesAsText = 256 * 256;
export const longestTextShown = 400_000;
/** Up to this size the text follows a gesture while it lasts. */
const mostTilesLive = 64 * 64;

export const text = signal("");
export const textProblem = signal<(Message & { line?: number; column?: number }) | null>(null);

/** The last good text, and the scene that it stands for. */
let source: { text: string; reading: Reading; scene: Scene; parsed?: ParsedMap; isTyped: boolean } | undefined;
let writtenFor = opening.peek();

export const isTextUntouched = (): boolean => !source?.isTyped && !textProblem.peek();

const parsedSource = () => {
  if (source?.text) source.parsed ??= solver.parseMap(source.text, source.reading);
  return source?.parsed ?? null;
};

function otherwise(label: keyof Wording["readAs"], whole: string, reading: Reading): Action {
  return { label: () => words().readAs[label], run: () => readText(whole, { reading, isNewMap: true }) };
}

function guessesOf(whole: string, asked: Reading, { notices, reading, marked, scene: read }: ParsedMap): Message[] {
  const choose = (label: keyof Wording["readAs"], change: Reading) => otherwise(label, whole, { ...asked, ...change });
  const actions: Record<Notice["code"], Action | undefined> = {
    "guess.maze": choose("zeroWall", { zero: "wall" }),
    "guess.zeroFloor": choose("zeroWall", { zero: "wall" }),
    "guess.zeroWall": choose("zeroFloor", { zero: "floor" }),
    "guess.ids": choose("costs", { numbers: "costs" }),
    "guess.title": choose("row", { title: false }),
    "guess.symbols": undefined,
    "guess.largestArray": undefined,
  };
  const all: Message[] = notices.map((notice) => ({
    text: () => describeNotice(notice),
    action: actions[notice.code],
  }));
  if (reading.numbers === "costs")
    all.push({ text: () => words().readCosts, action: choose("ids", { numbers: "ids" }) });
  const hasLetters = Object.keys(read.terrain ?? {}).some((key) => /[a-z]/i.test(key));
  if (marked && hasLetters) all.push({ text: () => words().readMarker, action: choose("terrain", { markers: false }) });
  const size = [[...(read.map[0] ?? "")].length, read.map.length] as const;
  all.push({ text: () => words().readSize(...size), action: choose("swap", { swap: !reading.swap }) });
  return all;
}

function refuse(whole: string, error: unknown): void {
  const { code, line, column } =
    error instanceof TileReachError ? error : { code: "", line: undefined, column: undefined };
  const action = code === "limit.cost" ? otherwise("ids", whole, { numbers: "ids" }) : undefined;
  textProblem.value = { text: () => describeError(error), action, line, column };
}

interface Options {
  /** True for a file or a paste on the page; otherwise a like text counts as an edit. */
  isNewMap?: boolean;
  reading?: Reading;
  isKeystroke?: boolean;
}

/** Makes the map follow a text. A mistake shows its place and cause, and the last good map stays. */
export function readText(whole: string, { isNewMap = false, reading: asked, isKeystroke = false }: Options = {}): void {
  batch(() => {
    if (whole.length <= longestTextShown) text.value = whole;
    try {
      const old = isNewMap ? (source?.parsed ?? null) : parsedSource();
      const keptReading = old && source && !isNewMap ? source.reading : {};
      let parsed = solver.parseMap(whole, asked ?? keptReading);
      const editOf = old && source && !isNewMap && isEdit(source.text, old, whole, parsed) ? old : null;
      const reading = asked ?? (editOf ? keptReading : {});
      if (!editOf && !asked && Object.keys(keptReading).length > 0) parsed = solver.parseMap(whole);
      const next = editOf ? edited(scene.peek(), editOf, parsed) : replaced(scene.peek(), old, parsed);
      if (editOf) commit(next, isKeystroke ? "text" : undefined);
      else open(next, true);
      const isShown = whole.length <= longestTextShown;
      source = {
        text: isShown ? whole : "",
        reading,
        scene: next,
        parsed: isShown ? parsed : undefined,
        isTyped: true,
      };
      writtenFor = opening.peek();
      if (!isShown) text.value = "";
      const isOverruled = ({ code }: Notice) =>
        editOf !== null && code.startsWith("guess.zero") && next.terrain?.[0]?.cost !== parsed.scene.terrain?.[0]?.cost;
      const isNew = (notice: Notice) =>
        !isOverruled(notice) &&
        (!editOf || guesses.peek().length > 0 || !editOf.notices.some(({ message }) => message === notice.message));
      const notices = parsed.notices.filter(isNew);
      const all = guessesOf(whole, reading, { ...parsed, notices });
      // An edit leaves the guesses alone if they were put away, but for any that it brings itself.
      guesses.value = editOf && guesses.peek().length === 0 ? all.slice(0, notices.length) : all;
      textProblem.value = null;
      problem.value = null;
    } catch (error) {
      refuse(whole, error);
    }
  });
}

/** Rewrites the text if it no longer says what the scene does. */
function follow(next: Scene): void {
  const isOtherMap = writtenFor !== opening.peek();
  writtenFor = opening.peek();
  const isSameMap = !isOtherMap && next.map === source?.scene.map;
  const places = (units: Scene["units"]) => units.map(({ x, y }) => `${x},${y}`).join();
  if (source && isSameMap) {
    // What the user typed, and a mistake that they are still mending, stay as long as they can.
    const showsUnits = !source.isTyped || source.parsed?.marked;
    if (textProblem.peek() || !showsUnits || places(next.units) === places(source.scene.units)) return;
  }
  const { width, height } = board.peek();
  const written = width * height > mostTilesAsText ? "" : solver.writeMap(next);
  if (source?.isTyped && !isOtherMap) guesses.value = [];
  source = { text: written, reading: {}, scene: next, isTyped: false };
  text.value = written;
  textProblem.value = null;
}

effect(() => {
  const { width, height } = board.value;
  const isLive = width * height <= mostTilesLive && scene.value.map !== settled.value.map;
  const next = isLive ? scene.value : settled.value;
  if (isLive || scene.value === settled.value) untracked(() => follow(next));
});
