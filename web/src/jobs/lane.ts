// One worker, for a run of questions of which only the latest matters.
import type { Scene } from "tilereach";
import type { Question } from "./questions.ts";
import type { Reply, Request } from "./worker.ts";

/** How long an outdated question may go on. Most end sooner, which saves starting another worker. */
const graceMilliseconds = 120;

let scriptAddress = "";

/** Workers run the page's own script, so the file holds the solver only once. */
export function rememberOwnScript(source: string): void {
  scriptAddress = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

interface Job {
  scene: Scene;
  question: Question;
  listen: (reply: Reply) => void;
}

export class Lane {
  #worker: Worker | undefined;
  #known: Partial<Scene> = {};
  #running: Job | undefined;
  #wanted: Job | undefined;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  /** Replaces the question before. With no job it only gives that one up. */
  ask(job?: Job): void {
    this.#wanted = job;
    if (!this.#running) this.#startWanted();
    else this.#deadline ??= setTimeout(() => this.#abandonWorker(), graceMilliseconds);
  }

  #abandonWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#known = {};
    this.#startWanted();
  }

  #startWanted(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    const job = this.#wanted;
    this.#running = job;
    if (!job) return;
    const parts = (["version", "grid", "map", "terrain", "classes", "units", "rules"] as const).filter(
      (part) => job.scene[part] !== this.#known[part],
    );
    const request: Request = {
      changes: Object.fromEntries(parts.map((part) => [part, job.scene[part]])),
      question: job.question,
    };
    this.#known = job.scene;
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage(request);
  }

  #newWorker(): Worker {
    const worker = new Worker(scriptAddress);
    const receive = (reply: Reply) => {
      if (worker !== this.#worker) return;
      const job = this.#running === this.#wanted ? this.#running : undefined;
      if (!("progress" in reply)) {
        if (job) this.#wanted = undefined;
        if ("failure" in reply) this.#abandonWorker();
        else this.#startWanted();
      }
      job?.listen(reply);
    };
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => receive(data));
    worker.addEventListener("error", ({ message }) => receive({ failure: message ?? "worker" }));
    return worker;
  }
}
