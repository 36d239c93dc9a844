// The one script. In the page it starts the app; in a worker it answers slow questions.
import "./styles/index.css";
import { rememberOwnScript } from "./jobs/lane.ts";
import { answerQuestions } from "./jobs/worker.ts";
import { startSolver } from "./solver.ts";
import { words } from "./wording/index.ts";

async function startPage(): Promise<void> {
  rememberOwnScript(document.currentScript?.textContent ?? "");
  try {
    await startSolver();
  } catch {
    const message = document.body.appendChild(document.createElement("p"));
    message.setAttribute("role", "alert");
    message.className = "unsupported";
    message.textContent = words().oldBrowser;
    return;
  }
  // The app's modules use the solver as they load.
  await (await import("./app.ts")).startApp();
}

if (typeof document === "undefined") answerQuestions(startSolver());
else void startPage();
