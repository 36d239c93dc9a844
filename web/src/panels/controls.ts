// Buttons, switches, menus and folds.
import { type Signal, signal } from "@preact/signals-core";
import type { Message, Text } from "../state/messages.ts";
import { words } from "../wording/index.ts";
import { type Attributes, type Child, h, icon, type Live, refill, watch } from "./dom.ts";

export const button = (label: Child, click: () => unknown, attributes: Attributes = {}): HTMLButtonElement =>
  h("button", { type: "button", ...attributes, on: { click: () => void click() } }, label);

export const iconButton = (
  outline: Live<string>,
  label: Text,
  click: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement =>
  refill(
    button(null, click, { class: "square", "aria-label": label, title: label, ...attributes }),
    () => (typeof outline === "string" ? outline : outline()),
    (now) => icon(now),
  );

export const closeButton = (click: () => unknown, label: Text = () => words().close): HTMLButtonElement =>
  iconButton("M6 6l12 12M18 6 6 18", label, click, { class: "square quiet" });

export const row = (...children: Child[]): HTMLElement => h("div", { class: "row" }, children);
export const hint = (...children: Child[]): HTMLElement => h("p", { class: "hint" }, children);
export const labelled = (label: Text, ...controls: Child[]): HTMLElement =>
  h("label", { class: "labelled" }, h("span", {}, label), controls);

export function checkbox(
  label: Text,
  checked: () => boolean,
  change: (checked: boolean) => void,
  attributes: Attributes = {},
): HTMLElement {
  const input = h("input", { type: "checkbox", checked, ...attributes, on: { change: () => change(input.checked) } });
  return h("label", { class: "check" }, input, h("span", {}, label));
}

export function select<Value extends string>(
  options: readonly { value: Value; label: Text }[],
  value: () => Value,
  change: (value: Value) => void,
  attributes: Attributes = {},
): HTMLSelectElement {
  const element = h(
    "select",
    { ...attributes, value, on: { change: () => change(element.value as Value) } },
    options.map((option) => h("option", { value: option.value }, option.label)),
  );
  return element;
}

/** Options whose labels are the entries of one table of wording. */
export const optionsOf = <Value extends string>(values: readonly Value[], labels: () => Record<Value, string>) =>
  values.map((value) => ({ value, label: () => labels()[value] }));

/** One of a few, all in view. */
export function segments<Value extends string>(
  label: Text,
  options: readonly { value: Value; label: Text }[],
  value: () => Value,
  change: (value: Value) => void,
): HTMLElement {
  const buttons = options.map((option) =>
    button(option.label, () => change(option.value), { "aria-pressed": () => value() === option.value }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": label }, buttons);
}

/** `content` is built when the section is first opened, unless it is given as elements. */
export function fold(
  title: Text,
  content: (() => Child) | Node[],
  isOpen: Signal<boolean> = signal(false),
): HTMLElement {
  const body = Array.isArray(content)
    ? h("div", { class: "stack" }, content)
    : refill(
        h("div", { class: "stack" }),
        () => isOpen.value,
        (now) => now && content(),
      );
  const details = h("details", {}, h("summary", {}, title), body);
  watch(() => {
    details.open = isOpen.value;
  });
  details.addEventListener("toggle", () => {
    isOpen.value = details.open;
    if (details.open) details.scrollIntoView({ block: "nearest" });
  });
  return details;
}

export function messageBody({ text, action, copyable }: Message): Child {
  const selectAll = (event: FocusEvent) => (event.target as HTMLTextAreaElement).select();
  return h(
    "div",
    { class: "message" },
    h("span", {}, text),
    action && [" ", button(action.label, action.run, { class: "link" })],
    copyable !== undefined &&
      h("textarea", {
        readonly: true,
        rows: 2,
        value: copyable,
        "aria-label": () => words().toCopy,
        on: { focus: selectAll },
      }),
  );
}
