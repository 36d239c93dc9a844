// Writes notes on tiles. A tap picks the tile, and the tool's bar has the field.
import type { Tile } from "tilereach";
import { boxBetween, sameTile, tileText } from "../../model/geometry/tiles.ts";
import { withTileNote } from "../../model/plan/plan-edits.ts";
import { words } from "../../wording/index.ts";
import type { ToolContext } from "./tool-state.ts";
import type { Tool } from "./tool-types.ts";

/** With a tile, that one is picked already. */
export function takeNoting({ store, tools }: ToolContext, first?: Tile): void {
  const picking = ({ x, y }: Tile) => ({ box: boxBetween({ x, y }, { x, y }) });
  const tool: Tool = {
    name: "noting",
    label: () => (tools.draft.value.box ? tileText(tools.draft.value.box) : words().plan.tileNotes),
    tap({ tile }) {
      tools.draft.value = picking(tile);
    },
    hint: () => (tools.draft.value.box ? undefined : words().plan.notePrompt),
    options() {
      const tile = tools.draft.value.box;
      if (!tile) return [];
      const value = store.scene.value.notes?.find((note) => sameTile(note, tile))?.text ?? "";
      const label = words().plan.noteOn(tileText(tile));
      return [{ is: "note", label, value, edit: (text, scene) => withTileNote(scene, tile, text) }];
    },
  };
  tools.take(tool, first && picking(first));
}
