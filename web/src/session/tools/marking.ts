// Marks the objectives that the Front view measures each team's turns to.
import { sameTile } from "../../model/geometry/tiles.ts";
import { words } from "../../wording/index.ts";
import type { ToolContext } from "./tool-state.ts";
import type { Tool } from "./tool-types.ts";

export const markingTool = ({ store }: ToolContext): Tool => ({
  name: "marking",
  label: () => words().armies.marking,
  tap({ tile }) {
    const marked = store.scene.value.objectives ?? [];
    const others = marked.filter((one) => !sameTile(one, tile));
    store.commit({ ...store.scene.value, objectives: others.length < marked.length ? others : [...marked, tile] });
  },
  hint: () => words().armies.markPrompt,
  isUsable: () => store.shownView.value === "front",
});
