// Names what a change could not keep.
import type { Losses } from "../../model/document/change.ts";
import { sentences, type Text, unitLabel, words } from "../../wording/index.ts";

const mostNamed = 4;

/** `null` if nothing was lost. */
export function lossesText(losses: Losses): Text | null {
  const { units = [], moved, edges = 0, objectives = 0, notes = 0, planAside, tiles, text, typing } = losses;
  if (units.length + edges + objectives + notes === 0 && !moved && !planAside && !tiles && !text && !typing)
    return null;
  return () => {
    const say = words().lost;
    const names = units.slice(0, mostNamed).map(({ unit, index }) => unitLabel(unit, index));
    return sentences(
      units.length > 0 && say.units(units.length, names),
      moved && say.moved(unitLabel(moved.unit, moved.index)),
      edges > 0 && words().edges.lost(edges),
      objectives > 0 && words().armies.objectivesLost(objectives),
      notes > 0 && say.notes(notes),
      planAside && say.planAside,
      tiles && say.tiles,
      text && say.text,
      typing && say.typing,
    );
  };
}
