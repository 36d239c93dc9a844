// In every view: the objectives, where the armies met, and what the tool in hand is about to do.
import type { Session } from "../session/index.ts";
import { inks } from "./palette.ts";
import type { Extras } from "./picture-types.ts";

export function toolMarks({ store, tools, play }: Session): Extras {
  const side = tools.pointedSide.value;
  const blocked = tools.blockedAt.value;
  const meeting = play.turn.value?.meeting;
  return {
    marks: [
      { style: "objective", tiles: store.scene.value.objectives ?? [] },
      { style: "wrong", tiles: blocked ? [blocked] : [] },
    ],
    lines: side ? [{ ...side, colour: inks.neutral }] : [],
    badges: meeting ? [{ tile: meeting.tile, text: `⚔${meeting.round}`, colour: inks.threat }] : [],
  };
}
