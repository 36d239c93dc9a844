// Bringing edges and heights into a scene and taking them out again, and changes of grid and of style.

import { type PresetName, presets, type Scene } from "tilereach";
import { placesLost } from "../../model/document/merge-settings.ts";
import { withGrid } from "../../model/geometry/reshape.ts";
import { own } from "../../model/support/records.ts";
import { stockEdgeKinds, usualWay, withEdgeKind, withoutEdgeKind } from "../../model/terrain/edges.ts";
import { withLevelGround } from "../../model/terrain/heights.ts";
import { type StandsFor, withPreset } from "../../model/terrain/presets.ts";
import { withRoomFor } from "../../model/units/footprint.ts";
import { edgeKindLabel, shownName, type Text, words } from "../../wording/index.ts";
import { lossesText } from "../document/losses.ts";
import type { Store } from "../document/store.ts";
import { edgeTool } from "../tools/drawing-edges.ts";
import { heightTool } from "../tools/painting.ts";
import type { ToolState } from "../tools/tool-state.ts";

/** Each throws, changing nothing, if it cannot be done. */
export function createFeatures(store: Store, tools: ToolState) {
  const { scene, commit } = store;

  /** It is taken in hand. If the scene has that kind already, this one is a second of its sort. */
  function addEdgeKind(stock: keyof typeof stockEdgeKinds): void {
    let key: string = stock;
    for (let number = 2; own(scene.value.edgeKinds, key); number++) key = `${stock} ${number}`;
    const { name, ...effect } = stockEdgeKinds[stock];
    commit(
      withEdgeKind(scene.value, key, {
        name: key === stock ? name : edgeKindLabel(stock, { name }) + key.slice(stock.length),
        ...effect,
      }),
    );
    tools.take(
      edgeTool({ store, tools }, key, usualWay({ ...scene.value, edges: [], edgeKinds: stockEdgeKinds }, stock)),
    );
  }

  function removeEdgeKind(key: string): void {
    const kind = own(scene.value.edgeKinds, key) ?? {};
    const count = scene.value.edges?.filter((edge) => edge.kind === key).length ?? 0;
    commit(withoutEdgeKind(scene.value, key));
    if (count > 0) store.tellOfStep(() => words().edges.removed(edgeKindLabel(key, kind), count));
  }

  function pickHeights(): void {
    commit(withLevelGround(scene.value));
    tools.take(heightTool({ store, tools }, 1));
  }

  function removeHeights(): void {
    commit({ ...scene.value, heights: undefined });
    store.tellOfStep(() => words().heights.removed);
  }

  /** A large unit covers other tiles on another grid, and some edges do not fit it. Returns what is to be said of those. */
  function commitOnGrid(next: Scene): Text | null {
    const before = scene.value;
    for (const [index, { size = 1 }] of next.units.entries()) if (size > 1) withRoomFor(next, index);
    commit(next);
    return lossesText(placesLost(before, next));
  }

  function setGrid(grid: Scene["grid"]): void {
    const lost = commitOnGrid(withGrid(scene.value, grid));
    if (lost) store.tellOfStep(lost);
  }

  function applyPreset(name: PresetName, standsFor: StandsFor): void {
    const before = store.document.value;
    const next = withPreset(scene.value, store.terrains.value, presets[name], standsFor);
    const gone = Object.keys(scene.value.classes ?? {}).filter((one) => !own(next.classes, one));
    const lost = commitOnGrid(next);
    const said = () =>
      [
        words().presets.applied(words().presets.names[name]),
        gone.length > 0 && words().presets.replaced(gone.map(shownName)),
        lost?.(),
      ]
        .filter(Boolean)
        .join(" ");
    store.tellOfStep(said, store.document.value.settings !== before.settings ? undefined : null);
  }

  return { addEdgeKind, removeEdgeKind, pickHeights, removeHeights, setGrid, applyPreset };
}
