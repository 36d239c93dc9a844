// Lists of the open scene's terrains. Each is rebuilt only when its content changes, which spares the page a render.
import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Tile } from "tilereach";
import type { MapDocument } from "../../model/document/document.ts";
import type { SceneBoard } from "../../model/document/scene-board.ts";
import { type NamedTerrain, namedTerrains, tileCounts } from "../../model/terrain/terrain-names.ts";

export function followTerrains(current: ReadonlySignal<SceneBoard>, open: ReadonlySignal<MapDocument>) {
  const keys = computed(() => JSON.stringify(current.value.board.terrains().map(({ key }) => key)));
  const entries = computed(() => current.value.scene.terrain);

  /** In the order of `board.terrains()`. */
  const terrains = computed(() => {
    void [keys.value, entries.value];
    return namedTerrains(current.peek().scene, current.peek().board);
  });
  const terrainsByKey = computed(() => new Map(terrains.value.map((terrain) => [terrain.key, terrain])));

  const openId = computed(() => open.value.id);
  /** By the document's id. */
  const orders = new Map<string, readonly string[]>();

  function cheapestFirst(some: readonly NamedTerrain[]): string[] {
    const tiles = some.length > 1 ? tileCounts(current.peek().board) : undefined;
    const rank = (cost: number | null) => cost ?? Number.MAX_VALUE;
    return some
      .toSorted((a, b) => rank(a.cost) - rank(b.cost) || (tiles?.get(b.key) ?? 0) - (tiles?.get(a.key) ?? 0))
      .map(({ key }) => key);
  }

  /** The keys, cheapest and then commonest first, when the map was opened. New ones go last, and no edit reorders. */
  const terrainOrder = computed(() => {
    void keys.value;
    const known = new Set(orders.get(openId.value) ?? open.peek().order);
    const kept = [...known].filter((key) => terrainsByKey.peek().has(key));
    const added = cheapestFirst(terrains.peek().filter(({ key }) => !known.has(key)));
    const order = [...kept, ...added];
    orders.set(openId.value, order);
    return order;
  });

  /** It changes when a gesture that changed tiles has ended. */
  const committedMap = computed(() => open.value.scene.map);
  /** How many tiles each key has. It is counted only while something shows it. */
  const counts = computed(() => {
    void [committedMap.value, keys.value];
    return tileCounts(current.peek().board);
  });

  function terrainAt({ x, y }: Tile) {
    const key = current.value.board.key(x, y);
    return key === null ? undefined : terrainsByKey.value.get(key);
  }

  const listedTerrains = computed(() => terrainOrder.value.flatMap((key) => terrainsByKey.value.get(key) ?? []));

  return { terrains, terrainsByKey, terrainOrder, listedTerrains, counts, terrainAt };
}
