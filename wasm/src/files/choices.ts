// The ways in which the same files can be read. Choices and picks are plain data, so both can be stored.

import { wrongType } from "../runtime/errors.ts";
import type { Reading } from "../schema/reading.ts";
import { object, parsed, text } from "../schema/shapes.ts";
import { type FileNotice, notice } from "./notices.ts";

const pickShapes = {
  file: text,
  format: text,
  level: text,
  layer: text,
  property: text,
  reverse: text,
  shapes: text,
  empty: text,
  doors: text,
  furniture: text,
};
const picksShape = object(pickShapes);

export interface Choice {
  /** After "tileset:" comes the path that several files could be. */
  name:
    | "file"
    | "format"
    | "level"
    | "layer"
    | "property"
    | "reverse"
    | "shapes"
    | "empty"
    | "doors"
    | "furniture"
    | `tileset:${string}`;
  /** The `value` of the option that was used. */
  value: string;
  options: Option[];
}

export interface Option {
  value: string;
  /** A name from the file or, with a `code` to translate it by, English. */
  label: string;
  code?: OptionCode;
  /** The file that holds it, if it has one of its own. */
  file?: string;
}

/** By a choice's name, the `value` or `label` of one of its options. What is left out takes its default. */
export interface Picks extends Partial<Record<Choice["name"], string>> {
  /** How to read a map text. */
  reading?: Reading;
}

const labels = {
  visible: "All visible layers",
  anyCost: "Cost property",
  ids: "Tile ids",
  floor: "Floor",
  wall: "Wall",
  none: "None",
  ignored: "Ignored",
  text: "Map text",
  awbw: "Advance Wars By Web",
  shut: "Shut",
  open: "Open",
};

export type OptionCode = keyof typeof labels;

export const codedOption = (code: OptionCode): Option => ({ value: code, label: labels[code], code });

/** A name that repeats gets a number. */
export function numbered(names: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const nth = (seen.get(name) ?? 0) + 1;
    seen.set(name, nth);
    return nth > 1 ? `${name} (${nth})` : name;
  });
}

/** One of a file's levels, layers or tilesets. Its `id` is the editor's, which lasts when it is moved or renamed. */
export interface Item {
  id?: string | number;
  name: string;
  file?: string;
}

/** An item's option has its place for a value, since names repeat. */
export const optionsOf = (items: readonly Item[]): Option[] =>
  items.map(({ name, file }, index) => ({
    value: String(index),
    label: name || String(index + 1),
    ...(file !== undefined && { file }),
  }));

/** A pick that goes by id and name, and so still holds when other items come and go. */
const lastingPick = ({ id = "", name }: Item) => `${id}\n${name}`;

function placeOfLasting(pick: string, items: readonly Item[]): number {
  const place = items.findIndex((item) => lastingPick(item) === pick);
  const id = pick.slice(0, pick.indexOf("\n"));
  if (place >= 0) return place;
  return items.findIndex((item) =>
    id === "" || item.id === undefined ? item.name === pick.slice(id.length + 1) : String(item.id) === id,
  );
}

/** Answers choices from the caller's picks, and keeps what was asked. */
export class Chooser {
  /** Those with something to choose between. */
  readonly choices: Choice[] = [];
  readonly notices: FileNotice[] = [];
  /** The caller's, with a lasting one for each item that was used. */
  readonly picks: Picks;

  constructor({ reading: _, ...picks }: Picks) {
    const entries = Object.entries(picks);
    const isOfTileset = ([name]: [string, unknown]) => name.startsWith("tileset:");
    parsed(picksShape, Object.fromEntries(entries.filter((entry) => !isOfTileset(entry))), "picks");
    for (const [name, value] of entries.filter(isOfTileset))
      if (typeof value !== "string") throw wrongType(`picks.${name}`, "text");
    this.picks = picks;
  }

  /** The value that was picked, or else `usual`. `items` are what the options of `optionsOf` stand for. */
  choose(name: Choice["name"], options: Option[], usual: string, items: readonly Item[] = []): string {
    const asked = this.picks[name];
    const wanted = asked?.includes("\n") ? String(placeOfLasting(asked, items)) : asked;
    const picked = options.find(({ value }) => value === wanted) ?? options.find(({ label }) => label === asked);
    if (asked !== undefined && !picked) {
      this.notices.push(notice("file.unknownPick", { name, value: asked.replace(/^.*\n/, "") }));
      delete this.picks[name];
    }
    const value = picked?.value ?? usual;
    const item = items[Number(value)];
    if (item) this.picks[name] = lastingPick(item);
    if (options.length > 1) this.choices.push({ name, value, options });
    return value;
  }
}
