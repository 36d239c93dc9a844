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
  /** "tileset:PATH" asks which of several files is the tileset at PATH. */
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
  /** A name from the file, or English text if there is a `code` to translate it by. */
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

/** One of a file's levels, layers or tilesets. `id` is the editor's, and survives a move or a rename. */
export interface Item {
  id?: string | number;
  name: string;
  file?: string;
}

/** Each option's value is the item's index, because names may repeat. */
export const optionsOf = (items: readonly Item[]): Option[] =>
  items.map(({ name, file }, index) => ({
    value: String(index),
    label: name || String(index + 1),
    ...(file !== undefined && { file }),
  }));

/** A pick made of the id and name, which stays valid when other items are added or removed. */
const stablePick = ({ id = "", name }: Item) => `${id}\n${name}`;

function indexOfStablePick(pick: string, items: readonly Item[]): number {
  const index = items.findIndex((item) => stablePick(item) === pick);
  const id = pick.slice(0, pick.indexOf("\n"));
  if (index >= 0) return index;
  return items.findIndex((item) =>
    id === "" || item.id === undefined ? item.name === pick.slice(id.length + 1) : String(item.id) === id,
  );
}

/** Answers an importer's questions from the caller's picks, and records each as a choice. */
export class Chooser {
  /** The choices that had more than one option. */
  readonly choices: Choice[] = [];
  readonly notices: FileNotice[] = [];
  /** The caller's picks, with a stable pick for each item that was used. */
  readonly picks: Picks;

  constructor({ reading: _, ...picks }: Picks) {
    const entries = Object.entries(picks);
    const isOfTileset = ([name]: [string, unknown]) => name.startsWith("tileset:");
    parsed(picksShape, Object.fromEntries(entries.filter((entry) => !isOfTileset(entry))), "picks");
    for (const [name, value] of entries.filter(isOfTileset))
      if (typeof value !== "string") throw wrongType(`picks.${name}`, "text");
    this.picks = picks;
  }

  /** The value that was picked, or else `fallback`. Pass `items` if the options came from `optionsOf`. */
  choose(name: Choice["name"], options: Option[], fallback: string, items: readonly Item[] = []): string {
    const asked = this.picks[name];
    const wanted = asked?.includes("\n") ? String(indexOfStablePick(asked, items)) : asked;
    const picked = options.find(({ value }) => value === wanted) ?? options.find(({ label }) => label === asked);
    if (asked !== undefined && !picked) {
      this.notices.push(notice("file.unknownPick", { name, value: asked.replace(/^.*\n/, "") }));
      delete this.picks[name];
    }
    const value = picked?.value ?? fallback;
    const item = items[Number(value)];
    if (item) this.picks[name] = stablePick(item);
    if (options.length > 1) this.choices.push({ name, value, options });
    return value;
  }
}
