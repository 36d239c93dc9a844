// Keeps the answer to a question up to date: at once where that is quick, else from a worker.
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { type Board, TileReachError } from "tilereach";
import { board, scene } from "../state/store.ts";
import { Lane } from "./lane.ts";
import { type AnswerTo, answer, type Question } from "./questions.ts";

export interface Answer<Value> {
  value?: Value;
  /** The share done, while a worker is at it. */
  progress?: number;
  /** The answer before, while a worker is at it, so that a drag need not flicker. */
  outdated?: Value;
  error?: unknown;
}

const mostTilesAtOnce = 64 * 64;
const mostMillisecondsAtOnce = 10;

/** `undefined` if it turns out to be slow. */
function answerAtOnce(now: Board, question: Question): AnswerTo<Question> | undefined {
  // Threats report no progress, so a big army has to be ruled out beforehand.
  const isSmall =
    now.width * now.height <= mostTilesAtOnce && (question.kind !== "threats" || scene.peek().units.length <= 100);
  if (!isSmall) return undefined;
  const deadline = performance.now() + mostMillisecondsAtOnce;
  try {
    return answer(now, question, () => performance.now() < deadline);
  } catch (error) {
    if (error instanceof TileReachError && error.code === "cancelled") return undefined;
    throw error;
  }
}

export function answerTo<Asked extends Question>(ask: () => Asked | null): ReadonlySignal<Answer<AnswerTo<Asked>>> {
  type Value = AnswerTo<Asked>;
  const state = signal<Answer<Value>>({});
  const nothing = state.peek();
  const lane = new Lane();
  effect(() => {
    const question = ask();
    const now = board.value;
    untracked(() => {
      const value = question ? (answerAtOnce(now, question) as Value | undefined) : undefined;
      if (!question || value) {
        lane.ask();
        state.value = value ? { value } : nothing;
        return;
      }
      const outdated = state.value.value ?? state.value.outdated;
      state.value = { progress: 0, outdated };
      lane.ask({
        scene: scene.value,
        question,
        listen(reply) {
          if ("progress" in reply) state.value = { progress: reply.progress, outdated };
          else if ("value" in reply) state.value = { value: reply.value as Value };
          else
            state.value = {
              error: typeof reply.failure === "string" ? reply.failure : new TileReachError(reply.failure),
            };
        },
      });
    });
  });
  return state;
}
