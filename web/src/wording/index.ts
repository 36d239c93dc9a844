// The page's words in the language of the moment.
import { signal } from "@preact/signals-core";
import { type ErrorCode, type Notice, TileReachError, type Unit } from "tilereach";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { own } from "../state/records.ts";
import { en } from "./en/index.ts";
import type { Translation, Wording } from "./shape.ts";
import { zhHans } from "./zh-hans/index.ts";
import { zhHant } from "./zh-hant/index.ts";

export const languageNames = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
type Language = keyof typeof languageNames;

const translations: Record<Exclude<Language, "en">, Translation> = { "zh-Hans": zhHans, "zh-Hant": zhHant };

function preferredLanguage(): Language {
  const tag = navigator.languages.find((one) => /^(en|zh)\b/i.test(one)) ?? "en";
  if (!/^zh/i.test(tag)) return "en";
  return /hant/i.test(tag) || (!/hans/i.test(tag) && /-(tw|hk|mo)\b/i.test(tag)) ? "zh-Hant" : "zh-Hans";
}

export const language = signal(preferredLanguage());

const translation = () => (language.value === "en" ? undefined : translations[language.value]);
export const words = (): Wording => translation() ?? en;

/** The solver words its own errors and notices in English; other languages go by their codes. */
export function describeError(error: unknown): string {
  if (error instanceof Refusal) return words().refusals[error.code as RefusalCode](error.detail);
  if (!(error instanceof TileReachError)) return words().unexpected(String(error));
  const cause = translation()?.errors[error.code as ErrorCode](error.params) ?? error.message;
  return error.line === undefined ? cause : words().atPlace(error.line, error.column ?? 1, cause);
}

export function describeNotice({ code, params, message }: Notice): string {
  return translation()?.notices[code](params as never) ?? message;
}

/** The examples' terrains and classes have stock names, which are shown in the page's language. */
export const shownName = (name: string): string => own(translation()?.stockNames, name) ?? name;

export const terrainLabel = ({ key, name }: { key: string; name?: string }): string =>
  name ? shownName(name) : words().terrain.unnamed(key);

export function unitLabel(unit: Unit | undefined, index: number): string {
  return unit?.name || `${unit?.class ? shownName(unit.class) : words().units.unnamed} ${index + 1}`;
}
