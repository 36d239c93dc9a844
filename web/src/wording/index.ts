// The page's words in the language of the moment.
import { signal } from "@preact/signals-core";
import { type Notice, type Scene, TileReachError, type Unit } from "tilereach";
import type { FileNotice } from "tilereach/files";
import { sideOf } from "tilereach/internal";
import { en } from "./en/index.ts";
import type { Translation, Wording } from "./shape.ts";
import { zhHans } from "./zh-hans/index.ts";
import { zhHant } from "./zh-hant/index.ts";

export const languageNames = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
type Language = keyof typeof languageNames;

const translations: Record<Exclude<Language, "en">, Translation> = { "zh-Hans": zhHans, "zh-Hant": zhHant };

/** The language to show to someone who prefers these. */
export function languageFor(tags: readonly string[]): Language {
  const tag = tags.find((one) => /^(en|zh)\b/i.test(one)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return /hant/i.test(tag) || (!/hans/i.test(tag) && /-(tw|hk|mo)\b/i.test(tag)) ? "zh-Hant" : "zh-Hans";
}

export const language = signal<Language>("en");

const translation = () => (language.value === "en" ? undefined : translations[language.value]);
export const words = (): Wording => translation() ?? en;

/** Words that are looked up when they are shown, and so follow a change of language. */
export type Text = () => string;

/** A refusal that the page words itself. */
export class UserError extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text());
    this.text = text;
  }
}

/** The solver words its own errors and notices in English; other languages go by their codes. */
export function describeError(error: unknown): string {
  if (error instanceof UserError) return error.text();
  if (!(error instanceof TileReachError)) return words().unexpected(String(error));
  const { code, params, message, file, line, column = 1 } = error as TileReachError;
  const cause = translation()?.errors[code](params as never) ?? message;
  const placed = line === undefined ? cause : words().atPlace(line, column, cause);
  return file ? `${file}: ${placed}` : placed;
}

export function describeNotice({ code, params, message }: Notice | FileNotice): string {
  return translation()?.notices[code](params as never) ?? message;
}

/** The examples' terrains and classes have stock names, which are shown in the page's language. */
export function shownName(name: string): string {
  const names: Record<string, string> = translation()?.stockNames ?? {};
  return Object.hasOwn(names, name) ? (names[name] as string) : name;
}

export const terrainLabel = ({ key, name }: { key: string; name?: string }): string =>
  name ? shownName(name) : words().terrain.unnamed(key);

export function unitLabel(unit: Unit | undefined, index: number): string {
  if (unit?.name) return unit.name;
  const kind = unit?.class ? shownName(unit.class) : words().units.unnamed;
  // Two numbers in a row, as in "Class 1 2", would read as one.
  return `${kind} ${/\d$/.test(kind) ? "#" : ""}${index + 1}`;
}

export function teamName(team: number, { teams }: Pick<Scene, "teams">): string {
  const name = teams?.[team]?.name?.trim();
  return name ? shownName(name) : words().units.teamNumbered(team);
}

/** A side goes by its teams that have units. */
export function sideName(team: number, scene: Pick<Scene, "teams" | "units">): string {
  const teams = [...new Set(scene.units.map((unit) => unit.team ?? 0))].sort((a, b) => a - b);
  const allied = teams.filter((other) => sideOf(other, scene) === sideOf(team, scene));
  return (allied.length > 0 ? allied : [team]).map((one) => teamName(one, scene)).join(" + ");
}

export const edgeKindLabel = (key: string, { name }: { name?: string }): string => (name ? shownName(name) : key);

/** Joins those of the sentences that apply. */
export const sentences = (...all: unknown[]): string => all.filter(Boolean).join(" ");
