// Fields that edit the scene as the user types.
import { signal } from "@preact/signals-core";
import { type Cost, limits, type Scene } from "tilereach";
import { Mistake, problem, report } from "../state/messages.ts";
import { commit } from "../state/store.ts";
import { words } from "../wording/index.ts";
import { type Attributes, h, watch } from "./dom.ts";

/** Half-typed values, such as the 0 of 0.5, get this long before they are called mistakes. */
const patienceMilliseconds = 700;

let fieldCount = 0;

/** `edit` gives the scene for a text, or throws. A refused text stays in the field until it is left. */
export function textField(
  value: () => string,
  edit: (text: string) => Scene,
  attributes: Attributes = {},
): HTMLInputElement {
  const name = `field ${fieldCount++}`;
  const isInvalid = signal(false);
  let isTyping = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let complain: (() => void) | undefined;

  function apply(): void {
    clearTimeout(timer);
    isTyping = true;
    try {
      commit(edit(input.value), name);
      problem.value = null;
      complain = undefined;
    } catch (error) {
      complain = () => report(error);
      if (input.value !== "") timer = setTimeout(complain, patienceMilliseconds);
    }
    isTyping = false;
    isInvalid.value = complain !== undefined;
  }

  function show(): void {
    clearTimeout(timer);
    if (input.value !== value()) input.value = value();
    isInvalid.value = false;
    complain = undefined;
  }

  function leave(): void {
    if (input.value !== "") complain?.();
    show();
  }

  const input = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    "aria-invalid": () => isInvalid.value,
    ...attributes,
    on: { input: apply, blur: leave },
  });
  let shown: string | undefined;
  watch(() => {
    if (value() !== shown && !isTyping) show();
    shown = value();
  });
  return input;
}

export interface Bounds {
  least: number;
  most: number;
  isWhole?: boolean;
}

export const mpBounds: Bounds = { least: 0, most: limits.mp };

export function numberFrom(text: string, { least, most, isWhole = false }: Bounds): number {
  const plain = text.normalize("NFKC").trim();
  const isWellFormed = (isWhole ? /^-?\d+$/ : /^(\d+[.,]?|\d*[.,]\d\d?)$/).test(plain);
  const number = Number(plain.replace(",", "."));
  if (!isWellFormed || number < least || number > most)
    throw new Mistake(() => (isWhole ? words().needWhole : words().needNumber)(least, most));
  return number;
}

export function numberField(
  value: () => number | undefined,
  bounds: Bounds,
  edit: (value: number) => Scene,
  attributes: Attributes = {},
): HTMLInputElement {
  const { least: min, most: max, isWhole } = bounds;
  return textField(
    () => String(value() ?? ""),
    (text) => edit(numberFrom(text, bounds)),
    { type: "number", min, max, step: isWhole ? 1 : "any", ...attributes },
  );
}

export const costText = (cost: Cost | undefined): string => (cost === null ? "∞" : String(cost ?? ""));

/** A dash, an x or ∞ is impassable. */
export function costFrom(text: string): Cost {
  return /^([-–—xX×#∞]|-1)$/.test(text.normalize("NFKC").trim())
    ? null
    : numberFrom(text, { least: 0.01, most: limits.cost });
}
