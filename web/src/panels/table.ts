// The remaining-MP table and the pinned path, as text to copy.
import { computed, signal } from "@preact/signals-core";
import { range } from "../state/answers.ts";
import { board, scene, settled, target } from "../state/store.ts";
import { copy } from "../storage/exports.ts";
import { words } from "../wording/index.ts";
import { button, fold, hint, optionsOf, row, segments } from "./controls.ts";
import { h, watch } from "./dom.ts";

const styles = ["aligned", "classic"] as const;
const mostSideShown = 128;

export function tableSection(): HTMLElement {
  const isOpen = signal(false);
  const style = signal<(typeof styles)[number]>("aligned");
  const isSmall = computed(() => Math.max(board.value.width, board.value.height) <= mostSideShown);
  const table = () => range.value?.table(style.value) ?? "";
  const pathText = () =>
    (target.value &&
      range.value
        ?.pathTo(target.value.x, target.value.y)
        ?.map(({ x, y }) => `(${x}, ${y})`)
        .join(" ")) ||
    "";
  const box = h("textarea", {
    readonly: true,
    rows: 10,
    wrap: "off",
    "aria-label": () => words().table.title,
    placeholder: () => (isSmall.value ? "" : words().table.tooLarge),
  });
  watch(() => {
    // A large table that is folded away catches up when the gesture ends.
    const isWorthIt =
      isOpen.value || scene.value === settled.value || board.value.width * board.value.height <= 40 * 40;
    if (isWorthIt) box.value = isSmall.value ? table() : "";
  });
  return fold(
    () => words().table.title,
    [
      row(
        segments(
          () => words().table.style,
          optionsOf(styles, () => words().table),
          () => style.value,
          (chosen) => {
            style.value = chosen;
          },
        ),
        button(
          () => words().table.copy,
          () => copy(table()),
          { disabled: () => !range.value },
        ),
      ),
      box,
      hint(() => words().table[`${style.value}Note`]),
      h("textarea", {
        readonly: true,
        rows: 2,
        "aria-label": () => words().table.path,
        value: () => (isOpen.value ? pathText() : ""),
        placeholder: () => words().table.noPath,
      }),
      row(
        button(
          () => words().table.copyPath,
          () => copy(pathText()),
          { disabled: () => !isOpen.value || pathText() === "" },
        ),
      ),
    ],
    isOpen,
  );
}
