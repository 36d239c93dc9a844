// What a step does, in words, and where.
import type { Scene, Tile } from "tilereach";
import { edgeKindLabel, unitLabel, words } from "../../wording/index.ts";
import { tileText } from "../geometry/tiles.ts";
import { own } from "../support/records.ts";
import { castOf, type UnitReference } from "./cast.ts";
import type { PlayedStep } from "./replay.ts";

/** It tells all, so ask `isHidden` first. */
export function stepText({ step, unit }: PlayedStep, level: Scene, terrainName: (key: string) => string): string {
  const say = words().plan.steps;
  const name = (given: UnitReference) =>
    unit >= 0 ? unitLabel(castOf(level)[unit], unit) : typeof given === "string" ? given : unitLabel(undefined, given);
  switch (step.do) {
    case "move": {
      const end = step.path.at(-1);
      return end ? `${name(step.unit)} → ${tileText(end)}` : name(step.unit);
    }
    case "defeat":
      return say.defeat(name(step.unit));
    case "arrive":
      return say.arrive(name(step.tag), tileText(step.unit));
    case "paint": {
      const [first, second] = step.tiles;
      const terrain = terrainName(step.key);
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
