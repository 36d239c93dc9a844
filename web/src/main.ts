// The one script. In the page it starts the app; in a worker it answers slow questions.
import "./styles/index.css";
import { rememberOwnScript } from "./jobs/lane.ts";
import { answerQuestions } from "./jobs/worker.ts";
import { startSolver } from "./solver.ts";

async function startPage(): Promise<void> {
  rememberOwnScript(document.currentScript?.textContent ?? "");
  // The page's own message stays if the script cannot even be parsed, or the solver cannot start.
  const { classList } = document.documentElement;
  classList.add("starting");
  await Promise.all([startSolver(), new Promise((resolve) => addEventListener("DOMContentLoaded", resolve))]).finally(
    () => classList.remove("starting"),
  );
  document.querySelector(".unsupported")?.remove();
  // The app's modules use the solver as they load.
  await (await import("./app.ts")).startApp();
}

if (typeof document === "undefined") answerQuestions(startSolver());
else void startPage();
