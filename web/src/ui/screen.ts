// What the page's layout needs to know of the window.
import { computed, signal } from "@preact/signals";

/** Whether the window is as low as a phone held sideways. The same query is in phone.css. */
export const isLow = signal(false);

export function followScreen(): void {
  const query = matchMedia("(max-height: 480px) and (orientation: landscape)");
  isLow.value = query.matches;
  query.addEventListener("change", () => (isLow.value = query.matches));
}

export const stageHeight = signal(Number.POSITIVE_INFINITY);

/** The map's area is cramped over a phone's open sheet, and in most embeds. The legend's fold is kept for each case. */
const stage = computed(() => (stageHeight.value < 440 && !isLow.value ? "cramped" : "roomy"));
const folds = signal({ cramped: true, roomy: false });

export const isLegendFolded = computed(() => folds.value[stage.value]);

export function toggleLegend(): void {
  folds.value = { ...folds.value, [stage.value]: !isLegendFolded.value };
}
