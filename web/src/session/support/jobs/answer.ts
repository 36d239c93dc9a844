// Keeps the answer to a question up to date: at once where that is quick, else from a worker.
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals-core";
import { type Solver, TileReachError } from "tilereach";
import type { Store } from "../../document/store.ts";
import type { Host } from "../host.ts";
import type { Job, JobQuestion, Reply } from "./job.ts";
import { JobRunner } from "./runner.ts";

interface Answer<Value> {
  value?: Value;
  /** The share done, while a worker is at it. */
  progress?: number;
  /** The job's previous answer, while a worker finds the next. */
  outdated?: Value;
  error?: unknown;
}

/** `ask` runs again whenever the board or a signal that it reads changes. */
export type AnswerTo = <Value>(ask: () => JobQuestion<Value> | null) => ReadonlySignal<Answer<Value>>;

const mostTilesAtOnce = 64 * 64;
const mostMillisecondsAtOnce = 10;

export function createAnswerer(solver: Solver, store: Store, host: Host): AnswerTo {
  const context = () => ({ scene: store.shown.peek(), absent: store.absent.peek(), fog: store.fog.peek() });
  /** An outdated answer is of no use on another map, and would give away what another fog hides. */
  const setting = () => `${store.mapsShown.peek()} ${store.fogTeam.peek()}`;

  /** `undefined` if it turns out to be slow. */
  function answerAtOnce<Value>({ job, question }: JobQuestion<Value>): Answer<Value> | undefined {
    const board = store.board.peek();
    if (board.width * board.height > mostTilesAtOnce || job.isSlowOn?.(store.shown.peek())) return undefined;
    const deadline = host.clock.now() + mostMillisecondsAtOnce;
    try {
      return { value: job.run(board, question, () => host.clock.now() < deadline, { solver, ...context() }) };
    } catch (error) {
      return error instanceof TileReachError && error.code === "cancelled" ? undefined : { error };
    }
  }

  return <Value>(ask: () => JobQuestion<Value> | null) => {
    const nothing: Answer<Value> = {};
    const state = signal(nothing);
    const runner = new JobRunner(host);
    let lastJob: Job | undefined;
    let lastSetting = "";

    function askWorker(asked: JobQuestion<Value>): void {
      const outdated =
        asked.job === lastJob && setting() === lastSetting ? (state.value.value ?? state.value.outdated) : undefined;
      const listen = (reply: Reply) => {
        if ("progress" in reply) state.value = { ...state.value, progress: reply.progress };
        else if ("value" in reply) state.value = { value: reply.value as Value };
        else if (typeof reply.failure === "string") state.value = { error: reply.failure };
        else state.value = { error: new TileReachError(reply.failure) };
      };
      const takeOutdated = (value: unknown) => {
        state.value = { progress: 0, outdated: value as Value };
      };
      state.value = { progress: 0, outdated };
      runner.ask({ ...asked, ...context(), listen, takeOutdated });
    }

    function follow(asked: JobQuestion<Value> | null): void {
      const answer = asked ? answerAtOnce(asked) : nothing;
      if (answer) {
        runner.ask();
        state.value = answer;
      } else if (asked) {
        askWorker(asked);
      }
      lastJob = asked?.job;
      lastSetting = setting();
    }

    effect(() => {
      const asked = ask();
      void store.board.value;
      untracked(() => follow(asked));
    });
    return state;
  };
}
