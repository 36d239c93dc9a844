// The legend of terrains: their names, costs and colours, and which one is being painted.
import { computed, signal, untracked } from "@preact/signals-core";
import type { Terrain } from "tilereach";
import { freeKey, withoutTerrain, withTerrain } from "../state/edits.ts";
import { attempt } from "../state/messages.ts";

import { board, classCost, commit, opening, scene, selectedUnit } from "../state/store.ts";
import { paintKey, pickTerrain } from "../state/tools.ts";
import { shownName, terrainLabel, words } from "../wording/index.ts";
import { button, checkbox, labelled, row } from "./controls.ts";
import { type Child, h, part, when } from "./dom.ts";
import { costFrom, costText, textField } from "./fields.ts";
import { lookOf, looks, swatch } from "./swatch.ts";

const firstPage = 10;
const laterPages = 100;

const changed = (keys: readonly string[], change: Partial<Terrain>) =>
  withTerrain(scene.value, board.value, keys, change);

function tileCounts(): Map<string, number> {
  const counts = new Uint32Array(looks.value.length);
  for (let y = 0; y < board.value.height; y++) {
    for (const terrain of board.value.terrainRow(y)) counts[terrain] = (counts[terrain] as number) + 1;
  }
  return new Map(looks.value.map(({ key }, index) => [key, counts[index] as number]));
}

const keySet = computed(() => JSON.stringify(looks.value.map(({ key }) => key).sort()));

/** Cheapest first, then commonest. Rows do not jump about while costs are edited or tiles painted. */
export const terrainOrder = computed(() => {
  void [keySet.value, opening.value];
  return untracked(() => {
    const counts = tileCounts();
    const rank = (cost: number | null) => cost ?? Number.MAX_VALUE;
    return looks.value
      .toSorted((a, b) => rank(a.cost) - rank(b.cost) || (counts.get(b.key) ?? 0) - (counts.get(a.key) ?? 0))
      .map(({ key }) => key);
  });
});

/** The rows of the first few terrains, and a button for more. */
export function pagedTerrains(rowOf: (key: string) => Child): HTMLElement {
  return part(
    () => terrainOrder.value,
    (keys) => {
      const page = (first: number, size: number): Child => {
        const isShown = signal(false);
        const rest = keys.length - first - size;
        const more = () =>
          button(
            () => words().terrain.more(rest),
            () => {
              isShown.value = true;
            },
            { class: "link" },
          );
        const hidesBrush = () => keys.indexOf(paintKey.value ?? keys[0] ?? "") >= first + size;
        return [
          keys.slice(first, first + size).map(rowOf),
          rest > 0 &&
            part(
              () => isShown.value || hidesBrush(),
              (now) => (now ? page(first + size, laterPages) : more()),
            ),
        ];
      };
      return page(0, firstPage);
    },
  );
}

function details(key: string): HTMLElement {
  const colour = h("input", {
    type: "color",
    value: () => lookOf(key).colour,
    on: { input: () => commit(changed([key], { color: colour.value }), `colour ${key}`) },
  });
  const setImpassable = (isImpassable: boolean) =>
    attempt(() =>
      commit(changed([key], { cost: isImpassable ? null : Number(key) > 0 && Number(key) < 100 ? Number(key) : 1 })),
    );
  const isUnused = tileCounts().get(key) === 0;
  const remove = () => attempt(() => commit(withoutTerrain(scene.value, key)));
  const shownMap = scene.value.map;
  return h(
    "div",
    { class: "row details" },
    h(
      "label",
      { class: "check" },
      colour,
      h("span", {}, () => words().terrain.colour),
    ),
    checkbox(
      () => words().terrain.impassable,
      () => lookOf(key).cost === null,
      setImpassable,
    ),
    isUnused && button(() => words().remove, remove, { class: "link", hidden: () => scene.value.map !== shownMap }),
  );
}

export function terrainPanel(): HTMLElement {
  /** The terrains that are ticked, while several are being priced. */
  const ticked = signal<ReadonlySet<string> | null>(null);
  const tickedKeys = () => terrainOrder.value.filter((key) => ticked.value?.has(key));

  function terrainRow(key: string): Child {
    const label = () => terrainLabel(lookOf(key));
    const ownCost = () => classCost(key);
    const tick = (event: Event) => {
      const others = tickedKeys().filter((other) => other !== key);
      ticked.value = new Set((event.target as HTMLInputElement).checked ? [...others, key] : others);
    };
    const paintLabel = () => words().terrain.paint(label());
    const line = h(
      "div",
      { class: "row terrain" },
      when(
        () => ticked.value !== null,
        () =>
          h("input", {
            type: "checkbox",
            "aria-label": label,
            checked: () => ticked.value?.has(key) ?? false,
            on: { change: tick },
          }),
      ),
      button(swatch(key), () => pickTerrain(paintKey.value === key ? null : key), {
        class: "pick",
        "aria-label": paintLabel,
        title: paintLabel,
        "aria-pressed": () => paintKey.value === key,
      }),
      textField(
        () => shownName(lookOf(key).name ?? ""),
        (name) => changed([key], { name }),
        { class: "name", placeholder: label, "aria-label": () => words().terrain.name(key) },
      ),
      h("span", { class: "own" }, () =>
        ownCost() === undefined ? "" : `${shownName(selectedUnit.value?.class ?? "")} ${costText(ownCost())}`,
      ),
      h(
        "code",
        { title: () => words().terrain.key, hidden: () => key === String(lookOf(key).cost) },
        key === " " ? "␣" : key,
      ),
      textField(
        () => costText(lookOf(key).cost),
        (text) => changed([key], { cost: costFrom(text) }),
        { class: "number", inputmode: "decimal", "aria-label": () => words().terrain.cost(label()) },
      ),
    );
    return [
      line,
      when(
        () => paintKey.value === key,
        () => details(key),
      ),
    ];
  }

  function priceSeveral(): HTMLElement {
    const cost = h("input", { type: "text", class: "number", inputmode: "decimal", value: "2" });
    const apply = (text: string) =>
      attempt(() => {
        commit(changed(tickedKeys(), { cost: costFrom(text) }));
        ticked.value = new Set();
      });
    const disabled = () => tickedKeys().length === 0;
    return h(
      "div",
      { class: "stack boxed" },
      checkbox(
        () => words().terrain.all,
        () => tickedKeys().length === terrainOrder.value.length,
        (all) => {
          ticked.value = new Set(all ? terrainOrder.value : []);
        },
      ),
      labelled(() => words().terrain.tickedCost(tickedKeys().length), cost),
      row(
        button(
          () => words().terrain.setCost,
          () => apply(cost.value),
          { disabled },
        ),
        button(
          () => words().terrain.impassable,
          () => apply("-"),
          { disabled },
        ),
      ),
    );
  }

  const add = () =>
    attempt(() => {
      const key = freeKey(board.value);
      commit(changed([key], { cost: 1 }));
      pickTerrain(key);
    });
  const toggleSeveral = () => {
    ticked.value = ticked.value ? null : new Set();
  };
  return h(
    "section",
    {},
    h(
      "div",
      { class: "row spread" },
      h("h2", { class: "title" }, () => words().terrain.title),
      h("span", { class: "hint" }, () => words().terrain.paintHint),
    ),
    when(() => ticked.value !== null, priceSeveral),
    pagedTerrains(terrainRow),
    h(
      "div",
      { class: "row spread" },
      button(() => words().terrain.add, add, { class: "link" }),
      button(() => words().terrain.several, toggleSeveral, {
        class: "link",
        hidden: () => terrainOrder.value.length < 5 && !ticked.value,
        "aria-pressed": () => ticked.value !== null,
      }),
    ),
  );
}
