// The one script. In the page it starts the app; in a worker it answers slow questions.
import "./ui/styles/index.css";
import { load } from "tilereach";
import { serveJobs } from "./session/support/jobs/worker.ts";
import { startApp } from "./ui/app.tsx";
import { jobs } from "./views/index.ts";

async function startPage(): Promise<void> {
  const ownScript = document.currentScript?.textContent ?? "";
  // The page's own message stays if the script cannot even be parsed, or the solver cannot start.
  const { classList } = document.documentElement;
  classList.add("starting");
  const isParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [solver] = await Promise.all([load(), isParsed]).finally(() => classList.remove("starting"));
  document.querySelector(".unsupported")?.remove();
  await startApp(solver, ownScript);
}

function startWorker(): void {
  const serve = serveJobs(load(), jobs, (reply, transfer) => postMessage(reply, { transfer }));
  addEventListener("message", ({ data }) => void serve(data));
}

if (typeof document === "undefined") startWorker();
else void startPage();
