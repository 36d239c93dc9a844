// What a saved picture says of the plan.
import type { Scene } from "tilereach";
import { isHidden, knownFault } from "../model/plan/in-fog.ts";
import { type PlayedStep, type Position, positionAfter, type Replay } from "../model/plan/replay.ts";
import { stepText } from "../model/plan/step-text.ts";
import { teamName, words } from "../wording/index.ts";
import { inks } from "./palette.ts";
import type { CaptionLine } from "./picture-types.ts";
import { recentSteps, stepInk } from "./plan-marks.ts";

export const turnHeading = ({ round, team }: Position, level: Scene): string =>
  words().pictures.turn(round, teamName(team, level));

function stepWords(played: PlayedStep, level: Scene): Pick<CaptionLine, "text" | "note"> {
  if (isHidden(played, level)) return { text: words().plan.unseen };
  const [text, fault] = [stepText(played, level), knownFault(played, level)];
  return { text: fault ? words().pictures.skipped(text, fault()) : text, note: played.step.note };
}

export function stepLine(played: PlayedStep, level: Scene): CaptionLine {
  const colour = isHidden(played, level) ? inks.neutral : stepInk(played, level);
  const number = played.step.do === "endTurn" ? undefined : { text: String(played.number), colour };
  return { ...stepWords(played, level), number };
}

/** The steps of the round on show under their turns' headings, or of the round before if this one has none yet. */
export function roundLines(level: Scene, replay: Replay, count: number): CaptionLine[] {
  const told = recentSteps(replay, count).filter(
    (played) => (played.step.do !== "endTurn" || played.step.note) && !isHidden(played, level),
  );
  const ofThisRound = told.filter(({ before }) => before.round === positionAfter(replay, count).round);
  return (ofThisRound.length > 0 ? ofThisRound : told).flatMap((played, index, all) => {
    const heading = { text: turnHeading(played.before, level), isHeading: true };
    return [...(all[index - 1]?.before.team === played.before.team ? [] : [heading]), stepLine(played, level)];
  });
}
