// The map as text under Export, and what that text leaves out.
import { signal } from "@preact/signals-core";
import type { Solver } from "tilereach";
import { type TextLoss, textLosses } from "../../model/sources/text-losses.ts";
import type { Store } from "../document/store.ts";
import type { AnswerTo } from "../support/jobs/answer.ts";
import type { Job } from "../support/jobs/job.ts";

export const textLossesJob: Job<null, TextLoss[]> = {
  name: "textLosses",
  run: (_board, _question, _onProgress, { solver, scene }) => textLosses(solver, scene),
  isWorthFinishing: true,
};

export function createTextExport(solver: Solver, { scene }: Store, answerTo: AnswerTo) {
  /** Writing and reading a large map takes seconds, so it is done only while Export is open. */
  const isOnShow = signal(false);
  return {
    isOnShow,
    text: () => `${solver.writeMapWithCosts(scene.value)}\n`,
    losses: answerTo(() => (isOnShow.value ? { job: textLossesJob, question: null } : null)),
  };
}
