// Language and theme: taken from the browser until the user chooses.
import { effect, type Signal, signal } from "@preact/signals-core";
import { language, languageNames, words } from "../wording/index.ts";
import { optionsOf, select } from "./controls.ts";
import { h } from "./dom.ts";

const themes = ["auto", "light", "dark"] as const;
const languages = Object.keys(languageNames) as (keyof typeof languageNames)[];
const theme = signal<(typeof themes)[number]>("auto");

/** With storage blocked, a choice lasts until the page is closed. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {}
}

function recall<Value extends string>(name: string, values: readonly Value[], setting: Signal<Value>): void {
  withStorage((storage) => {
    setting.value = values.find((value) => value === storage.getItem(`tilereach.${name}`)) ?? setting.value;
  });
}

function menu<Value extends string>(
  name: "language" | "theme",
  values: readonly Value[],
  labels: () => Record<Value, string>,
  setting: Signal<Value>,
): HTMLElement {
  const choose = (value: Value) => {
    setting.value = value;
    withStorage((storage) => storage.setItem(`tilereach.${name}`, value));
  };
  return select(optionsOf(values, labels), () => setting.value, choose, { "aria-label": () => words()[name] });
}

export function applyPreferences(): void {
  recall("language", languages, language);
  recall("theme", themes, theme);
  effect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.theme = theme.value;
  });
}

export function preferencesPanel(): HTMLElement {
  return h(
    "div",
    { class: "row preferences" },
    menu("language", languages, () => languageNames, language),
    menu("theme", themes, () => words().themes, theme),
  );
}
