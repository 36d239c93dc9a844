// What a step does, in words, and where.
import type { Scene, Tile } from "tilereach";
import { edgeKindLabel, terrainLabel, unitLabel, words } from "../../wording/index.ts";
import { tileText } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { impliedCost, named } from "../terrain/terrain-names.ts";
import { castOf, type UnitReference } from "./cast.ts";
import { isAimHidden } from "./in-fog.ts";
import type { PlayedStep } from "./replay.ts";

/** Ask `isHidden` first. */
export function stepText(played: PlayedStep, level: Scene): string {
  const { step, unit } = played;
  const say = words().plan.steps;
  const name = (given: UnitReference) =>
    unit >= 0 ? unitLabel(castOf(level)[unit], unit) : typeof given === "string" ? given : unitLabel(undefined, given);
  switch (step.do) {
    case "move": {
      const end = isAimHidden(played, level) ? undefined : step.path.at(-1);
      return `${name(step.unit)} → ${end ? tileText(end) : "?"}`;
    }
    case "defeat":
      return say.defeat(name(step.unit));
    case "arrive":
      return say.arrive(name(step.tag), tileText(step.unit));
    case "paint": {
      const [first, second] = step.tiles;
      const terrain = terrainLabel(named(step.key, own(level.terrain, step.key) ?? { cost: impliedCost(step.key) }));
      return first && !second ? say.becomes(tileText(first), terrain) : say.manyBecome(step.tiles.length, terrain);
    }
    case "door": {
      const kind = edgeKindLabel(step.kind, own(level.edgeKinds, step.kind) ?? {});
      return say.becomes(`${tileText(step.from)}–${tileText(step.to)}`, kind);
    }
    case "endTurn":
      return say.endTurn;
  }
}

/** The tile to look at. A skipped step has none, and nor has the end of a turn. */
export function placeOfStep({ step, unit, fault, before, after }: PlayedStep): Tile | undefined {
  if (fault) return undefined;
  if (step.do === "paint") return step.tiles[0];
  if (step.do === "door") return step.from;
  return unit < 0 ? undefined : (after.board.unit(unit) ?? before.board.unit(unit) ?? undefined);
}
