// The choice of view and its options are no undo steps, so they are carried over to the scene that Undo brings back.
import type { Scene, View } from "tilereach";
import { sameSize } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { pairUnits } from "../units/pairing.ts";
import { castFollowing, renamedBetween, withReferencesFollowed } from "./references.ts";

/** An edit that keeps the number of units and their names has kept their order. */
function pairsBetween({ units }: Scene, { units: others }: Scene): number[] {
  const isInOrder = units.length === others.length && units.every(({ name }, index) => name === others[index]?.name);
  return isInOrder ? [...units.keys()] : pairUnits(units, others, true);
}

/** What `restored` said of a unit, a class or a shape of the map that comes back with it holds again. */
export function lastingView(now: Scene, restored: Scene): View {
  const pairs = pairsBetween(now, restored);
  const unitNow = (index: number) => pairs[index] ?? -1;
  const renamed = renamedBetween(now, restored);
  const { view = {} } = withReferencesFollowed(now, { ...restored, view: now.view }, { unitNow, renamed });
  const old = restored.view ?? {};

  const indexThen = castFollowing(restored, now, (index) => pairs.indexOf(index));
  const comesBack = (index: number | undefined) => index !== undefined && indexThen(index) < 0;
  const back = old.kept?.filter(comesBack) ?? [];
  const { class: name, before } = old.compare ?? {};
  const hadClass = name !== undefined && !own(now.classes, name) && ![...renamed.values()].includes(name);
  const hadShape = before && sameSize(before, restored) && !sameSize(view.compare?.before ?? restored, restored);
  const { show, fog, safest, unitsBlock } = view;
  return {
    ...old,
    ...{ show, fog, safest, unitsBlock },
    kept: back.length > 0 ? [...(view.kept ?? []), ...back] : view.kept,
    ally: view.ally ?? (comesBack(old.ally) ? old.ally : undefined),
    compare: view.compare && (hadClass || hadShape) ? old.compare : view.compare,
  };
}
