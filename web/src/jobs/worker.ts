// The worker's side: keeps a board like the page's, and answers one question at a time.
import { type Failure, type Scene, TileReachError } from "tilereach";
import { type Position, positionOf } from "../state/derive-board.ts";
import { type AnswerTo, answer, type Question } from "./questions.ts";

export interface Request {
  /** The parts of the scene that differ from the last request's. */
  changes: Partial<Scene>;
  question: Question;
}

export type Reply = { progress: number } | { value: AnswerTo<Question> } | { failure: Failure | string };

const reportMilliseconds = 80;

export function answerQuestions(solverStarted: Promise<void>): void {
  let position: Position | undefined;
  let lastReport = 0;
  const reply = (message: Reply) => postMessage(message);
  const report = (progress: number) => {
    if (performance.now() - lastReport < reportMilliseconds) return;
    lastReport = performance.now();
    reply({ progress });
  };
  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    try {
      await solverStarted;
      position = positionOf({ ...position?.scene, ...data.changes } as Scene, position);
      reply({ value: answer(position.board, data.question, report) });
    } catch (error) {
      const isCoded = error instanceof TileReachError;
      reply({ failure: isCoded ? { code: error.code, params: error.params, message: error.message } : String(error) });
    }
  });
}
