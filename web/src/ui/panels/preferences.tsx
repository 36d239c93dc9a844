// Language and theme: taken from the browser until the user chooses.
import { effect, type Signal, signal } from "@preact/signals";
import type { LinkExtras } from "../../model/sources/link.ts";
import { language, languageFor, languageNames, words } from "../../wording/index.ts";
import { withLocalStorage } from "../browser/local-storage.ts";
import { optionsOf, Select } from "../parts/controls.tsx";

const themes = ["auto", "light", "dark"] as const;
const languages = Object.keys(languageNames) as (keyof typeof languageNames)[];
const theme = signal<(typeof themes)[number]>("auto");

function recall<Value extends string>(name: string, values: readonly Value[], setting: Signal<Value>): void {
  const kept = withLocalStorage((storage) => storage.getItem(`tilereach.${name}`));
  setting.value = values.find((value) => value === kept) ?? setting.value;
}

function choose<Value extends string>(name: string, value: Value, setting: Signal<Value>): void {
  setting.value = value;
  withLocalStorage((storage) => storage.setItem(`tilereach.${name}`, value));
}

/** An embed goes by its link, and asks nothing of the reader's storage. */
export function applyPreferences(link: LinkExtras): void {
  language.value = languageFor(link.language ? [link.language] : navigator.languages);
  theme.value = themes.find((name) => name === link.theme) ?? "auto";
  if (!link.isEmbed) {
    recall("language", languages, language);
    recall("theme", themes, theme);
  }
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
}

export const Preferences = () => (
  <div class="row preferences">
    <Select
      label={words().language}
      options={optionsOf(languageNames, languages)}
      value={language.value}
      onChange={(chosen) => choose("language", chosen, language)}
    />
    <Select
      label={words().theme}
      options={optionsOf(words().themes, themes)}
      value={theme.value}
      onChange={(chosen) => choose("theme", chosen, theme)}
    />
  </div>
);
