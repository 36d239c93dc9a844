// A step in words, for the caption of a picture. It says no more than the side in fog knows.
import type { Scene } from "tilereach";
import { tileText } from "../model/geometry/tiles.ts";
import { castOf } from "../model/plan/cast.ts";
import { isHidden } from "../model/plan/in-fog.ts";
import type { PlayedStep } from "../model/plan/replay.ts";
import { own } from "../model/support/records.ts";
import { impliedCost, named } from "../model/terrain/terrain-names.ts";
import { fogTeamOf } from "../model/units/fog.ts";
import { edgeKindLabel, teamName, terrainLabel, unitLabel, words } from "../wording/index.ts";
import { isAimHidden } from "./plan-marks.ts";

function deed(played: PlayedStep, level: Scene): string {
  const { step, unit, before } = played;
  const say = words().pictures.steps;
  const name = (given: unknown) => (unit < 0 ? String(given) : unitLabel(castOf(level)[unit], unit));
  switch (step.do) {
    case "move": {
      const end = isAimHidden(played, level) ? undefined : step.path.at(-1);
      return say.move(name(step.unit), end ? tileText(end) : "?");
    }
    case "defeat":
      return say.defeat(name(step.unit));
    case "arrive":
      return say.arrive(name(step.tag), tileText(step.unit));
    case "paint": {
      const terrain = named(step.key, own(level.terrain, step.key) ?? { cost: impliedCost(step.key) });
      const [only, second] = step.tiles;
      return say.paint(only && !second ? tileText(only) : say.tiles(step.tiles.length), terrainLabel(terrain));
    }
    case "door":
      return say.door(tileText(step.from), edgeKindLabel(step.kind, own(level.edgeKinds, step.kind) ?? {}));
    case "endTurn":
      return say.endTurn(teamName(before.team, level));
  }
}

export function stepWords(played: PlayedStep, level: Scene): { text: string; note?: string } {
  const say = words().pictures.steps;
  if (isHidden(played, level)) return { text: say.hidden };
  const [text, { note }] = [deed(played, level), played.step];
  if (!played.fault) return { text, note };
  // The reason may be a hidden unit.
  return { text: say.skipped(text, fogTeamOf(level) === undefined ? played.fault() : undefined), note };
}
