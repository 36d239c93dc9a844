// Beginning, changing and ending a comparison.
import { withoutView } from "../../model/document/comparison.ts";
import { ownCost } from "../../model/terrain/cost-table.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import { withClassCost } from "../../model/units/unit-edits.ts";
import type { Store } from "./store.ts";

export function createCompare(store: Store) {
  const { scene, changeView, commit } = store;

  /** What is on show now becomes "before". */
  const startHere = (): void => changeView({ show: "compare", compare: { before: withoutView(scene.value) } });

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
    const { view } = scene.value;
    if (view?.compare?.before) commit({ ...view.compare.before, view });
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
