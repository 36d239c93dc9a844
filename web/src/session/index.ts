// A session is all that one open page knows. It touches no DOM, so it runs in Node as well.
import type { Solver } from "tilereach";
import { createAddress } from "./address.ts";
import { createAnswers } from "./answers.ts";
import { createCamera } from "./camera.ts";
import { createCheck } from "./check.ts";
import { createCommands } from "./commands.ts";
import { createCompare } from "./compare.ts";
import { createCosts } from "./costs.ts";
import { createDocuments } from "./documents.ts";
import { createFeatures } from "./features.ts";
import { createGuesses } from "./guesses.ts";
import type { Host } from "./host.ts";
import { createAnswerer } from "./jobs/answer.ts";
import { createLesson } from "./lesson.ts";
import { createMapText } from "./map-text.ts";
import { createMessages } from "./messages.ts";
import { createOpener } from "./opener.ts";
import { createOpenings } from "./openings.ts";
import { createPlay } from "./play.ts";
import { createSaving } from "./saving.ts";
import { createStore } from "./store.ts";
import { createTextExport } from "./text-export.ts";
import { createTools } from "./tools.ts";

export type Session = ReturnType<typeof createSession>;

/** It shows the classic example and saves nothing until it is given to `resume`. */
export function createSession(solver: Solver, host: Host) {
  const messages = createMessages(host.clock);
  const store = createStore(solver, host.clock, messages);
  const tools = createTools(store);
  const answerTo = createAnswerer(solver, store, host);
  const answers = createAnswers(store, tools, answerTo);
  const camera = createCamera(store, answers);
  const guesses = createGuesses(solver, store, messages);
  const saving = createSaving(host, store, messages);
  const openings = createOpenings(host.clock, messages);
  const documents = createDocuments(solver, store, messages, guesses, saving, openings);
  const text = createMapText(solver, store, messages, documents, guesses, openings);
  const lesson = createLesson(store, tools, answers, host.clock);
  const opener = createOpener(solver, store, openings, documents, text, lesson);
  return {
    solver,
    host,
    messages,
    store,
    tools,
    undo: store.undo,
    canUndo: store.canUndo,
    redo: store.redo,
    canRedo: store.canRedo,
    answerTo,
    answers,
    camera,
    guesses,
    documents,
    text,
    opener,
    saving,
    address: createAddress(host, store, messages, saving, lesson),
    commands: createCommands(solver, store, camera, tools),
    features: createFeatures(store, tools),
    compare: createCompare(store),
    costs: createCosts(solver, store, tools),
    play: createPlay(solver, store, tools, answers, host.clock),
    lesson,
    check: createCheck(solver, store, tools, answers),
    textExport: createTextExport(solver, store, answerTo),
  };
}
