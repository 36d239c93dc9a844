// A session is all that one open page knows. It touches no DOM, so it runs in Node as well.
import type { Solver } from "tilereach";
import { createAddress } from "./document/address.ts";
import { createCompare } from "./document/compare.ts";
import { createDocuments } from "./document/documents.ts";
import { createSaving } from "./document/saving.ts";
import { createStore } from "./document/store.ts";
import { createCamera } from "./geometry/camera.ts";
import { createCheck } from "./learn/check.ts";
import { createLesson } from "./learn/lesson.ts";
import { createPlanCommands } from "./plan/plan-commands.ts";
import { createPlayback } from "./plan/playback.ts";
import { createWalker } from "./plan/walker.ts";
import { createGuesses } from "./sources/guesses.ts";
import { createLoader } from "./sources/loading.ts";
import { createMapText } from "./sources/map-text.ts";
import { createOpener } from "./sources/opener.ts";
import { createTextExport } from "./sources/text-export.ts";
import type { Host } from "./support/host.ts";
import { createAnswerer } from "./support/jobs/answer.ts";
import { createMessages } from "./support/messages.ts";
import { createCosts } from "./terrain/costs.ts";
import { createGameCosts } from "./terrain/game-costs.ts";
import { createGroundCommands } from "./terrain/ground-commands.ts";
import { createInput } from "./tools/input.ts";
import { createToolState } from "./tools/tool-state.ts";
import { createAnswers } from "./units/answers.ts";
import { createFogCommands } from "./units/fog-commands.ts";
import { createUnitCommands } from "./units/unit-commands.ts";

export type Session = ReturnType<typeof createSession>;

/** It shows the classic example and saves nothing until it is given to `resume`. */
export function createSession(solver: Solver, host: Host) {
  const messages = createMessages(host.clock);
  const store = createStore(solver, host.clock, messages);
  const tools = createToolState(store);
  const answerTo = createAnswerer(solver, store, host);
  const answers = createAnswers(store, tools, answerTo);
  const camera = createCamera(store, answers);
  const guesses = createGuesses(solver, store, messages);
  const saving = createSaving(host, store, messages);
  const loader = createLoader(host.clock, messages);
  const documents = createDocuments({ solver, store, messages, saving, loader });
  const sources = { solver, store, messages, guesses, saving, loader, documents };
  const text = createMapText(sources);
  const lesson = createLesson(store, answers, host.clock);
  const walker = createWalker(store, host.clock);
  const playback = createPlayback(store, tools, walker, host.clock);
  const plan = createPlanCommands(store, tools, playback, messages, host.clock);
  const opener = createOpener(sources, text, lesson);
  const groundCommands = createGroundCommands(solver, store, camera, tools);
  return {
    solver,
    host,
    messages,
    store,
    tools,
    answerTo,
    answers,
    camera,
    guesses,
    documents,
    text,
    opener,
    saving,
    address: createAddress(host, store, messages, saving, lesson),
    unitCommands: createUnitCommands(store, camera, tools, plan),
    groundCommands,
    gameCosts: createGameCosts(store, groundCommands.commitOnGrid),
    fogCommands: createFogCommands(store, messages),
    compare: createCompare(store),
    costs: createCosts(solver, store, tools),
    walker,
    playback,
    plan,
    input: createInput({ store, tools, answers, walker, playback, plan, messages }, camera),
    lesson,
    check: createCheck(solver, store, answers),
    textExport: createTextExport(solver, store, answerTo),
  };
}
