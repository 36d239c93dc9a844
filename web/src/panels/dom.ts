// Builds elements whose text and attributes follow signals. Text is only ever set as text.
import { computed, effect, untracked } from "@preact/signals-core";

export type Live<Value> = Value | (() => Value);
export type Child = Node | Live<string> | null | undefined | false | readonly Child[];
type Attribute = string | number | boolean | null | undefined;
type Listeners = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void };
export type Attributes = { on?: Listeners; [name: string]: Live<Attribute> | Listeners };

/** Where the effects of the part being built are collected, so that they end with it. */
let owner: (() => void)[] | undefined;

export function watch(update: () => void): void {
  const stop = effect(() => void update());
  owner?.push(stop);
}

function follow<Value>(value: Live<Value>, use: (value: Value) => void): void {
  if (typeof value === "function") watch(() => use((value as () => Value)()));
  else use(value);
}

function setAttribute(element: Element, name: string, value: Attribute): void {
  if (name === "value" || name === "checked") {
    // These two stop following their attribute once the user has touched them. Setting one moves the caret.
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

function append(parent: Element, child: Child): void {
  if (child instanceof Node) parent.append(child);
  else if (Array.isArray(child)) for (const one of child) append(parent, one);
  else if (child) {
    const node = parent.appendChild(new Text());
    follow(child as Live<string>, (text) => {
      if (node.data !== text) node.data = text;
    });
  }
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { on = {}, ...attributes }: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  append(element, children);
  for (const [name, value] of Object.entries(attributes))
    follow(value as Live<Attribute>, (now) => setAttribute(element, name, now));
  for (const [type, listener] of Object.entries(on)) element.addEventListener(type, listener as EventListener);
  return element;
}

/** Builds `parent`'s children again whenever `key` gives something else. */
export function refill<Parent extends Element, Key>(
  parent: Parent,
  key: () => Key,
  build: (key: Key) => Child,
): Parent {
  const current = computed(key);
  const stop = effect(() => {
    const now = current.value;
    const [outer, stops] = [owner, [] as (() => void)[]];
    owner = stops;
    untracked(() => {
      parent.replaceChildren();
      append(parent, build(now));
    });
    owner = outer;
    return () => {
      for (const end of stops) end();
    };
  });
  owner?.push(stop);
  return parent;
}

/** A part that is built again whenever `key` gives something else. It adds no box of its own. */
export const part = <Key>(key: () => Key, build: (key: Key) => Child): HTMLElement =>
  refill(h("div", { class: "part" }), key, build);

/** A part that is there while `value` gives something. */
export const when = <Value>(value: () => Value, build: (value: NonNullable<Value>) => Child): HTMLElement =>
  part(value, (now) => (now ? build(now) : null));

/** An outline in a box of 24 by 24, as decoration. */
export function icon(outline: string, fill?: string): SVGElement {
  const make = (tag: string, attributes: Record<string, Attribute>) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
    return element;
  };
  const svg = make("svg", { viewBox: "0 0 24 24", "aria-hidden": true, class: fill ? "shape" : "icon" });
  svg.append(make("path", { d: outline, fill }));
  return svg;
}
