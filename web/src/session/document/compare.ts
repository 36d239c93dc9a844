// Beginning, changing and ending a comparison.
import { asBefore } from "../../model/document/before.ts";
import { goneBack } from "../../model/document/going-back.ts";
import { placesLost } from "../../model/document/merge-settings.ts";
import { ownCost } from "../../model/terrain/cost-table.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import { withClassCost } from "../../model/units/unit-edits.ts";
import { sentences, words } from "../../wording/index.ts";
import { lossesText } from "./losses.ts";
import type { Store } from "./store.ts";

export function createCompare(store: Store) {
  const { scene, changeView, commit } = store;

  /** The level as it is now becomes "before". */
  const startHere = (): void => changeView({ show: "compare", compare: { before: asBefore(scene.value) } });

  function toggle(): void {
    if (store.shownView.value === "compare") changeView({ show: undefined, compare: undefined });
    else if (scene.value.view?.compare) changeView({ show: "compare" });
    else startHere();
  }

  /** What the selected unit pays for a terrain. */
  function paid(key: string): number | null {
    const classCost = ownCost(scene.value, store.selectedUnit.value?.class ?? "", key);
    return classCost === undefined ? (store.terrainsByKey.value.get(key)?.cost ?? null) : classCost;
  }

  /** Changes the cost that the selected unit pays: its class's own, if it has one. */
  function tryCost(key: string, cost: number): void {
    const className = store.selectedUnit.value?.class ?? "";
    const isOwn = ownCost(scene.value, className, key) !== undefined;
    commit(isOwn ? withClassCost(scene.value, className, key, cost) : withTerrain(scene.value, [key], { cost }));
  }

  function goBack(): void {
    const now = scene.value;
    const { scene: next, parts } = goneBack(now, now.view?.compare?.before ?? now);
    const say = () => words().goingBack;
    if (parts.length === 0) {
      store.announceStep(() => sentences(say().nothing, say().kept), null);
      return;
    }
    commit(next);
    const lost = lossesText(placesLost(now, next));
    store.announceStep(() => sentences(say().taken(parts.map((part) => say().parts[part])), lost?.() ?? say().kept));
  }

  return {
    toggle,
    startHere,
    withClass: (name: string): void => changeView({ compare: { class: name } }),
    paid,
    tryCost,
    goBack,
  };
}
