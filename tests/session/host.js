// A browser made of plain values: storage that tabs share, a clock that moves when told, and workers in this thread.
import { load } from "tilereach";
import { serveJobs } from "../../web/src/session/support/jobs/worker.ts";
import { jobs } from "../../web/src/views/index.ts";

export const solver = await load();
export const pageAddress = "https://example.test/reach.html";

/** Lets every promise that needs no timer run to its end. */
export const idle = () => new Promise(setImmediate);

export class Clock {
  #time = Date.UTC(2030, 0, 1);
  #timers = new Set();

  now = () => this.#time;
  animates = () => false;
  nextFrame = (run) => void this.after(16, run);
  after = (milliseconds, run) => {
    const timer = { at: this.#time + milliseconds, run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  pass(milliseconds) {
    this.#time += milliseconds;
    for (const timer of [...this.#timers]) if (timer.at <= this.#time && this.#timers.delete(timer)) timer.run();
  }
}

export class Storage {
  #notes = new Map();
  entries = new Map();
  /** Set it to an error to have writes fail. */
  fault;
  wasAskedToKeep = false;

  keys = async () => [...this.entries.keys()];
  read = async (keys) => keys.map((key) => structuredClone(this.entries.get(key)));
  update = async (key, decide) => {
    if (this.fault) throw this.fault;
    for (const [name, value] of decide(this.entries.get(key))) this.entries.set(name, structuredClone(value));
  };
  setNote = (name, note) => void (note === null ? this.#notes.delete(name) : this.#notes.set(name, note));
  notes = () => [...this.#notes.values()];
  askToKeep = async () => {
    this.wasAskedToKeep = true;
    return true;
  };
  remove = async (keys) => {
    for (const key of keys) this.entries.delete(key);
  };
}

function startWorker(listen) {
  const serve = serveJobs(Promise.resolve(solver), jobs, (reply) => listen(structuredClone(reply)));
  return { post: (request) => void serve(structuredClone(request)), stop() {} };
}

export function newHost({ storage = new Storage(), clock = new Clock(), fragment = "", remembered } = {}) {
  const tab = {
    address: pageAddress,
    fragment,
    remembered,
    note: remembered,
    shown: fragment ? `${pageAddress}#${fragment}` : pageAddress,
    onReturn() {},
    onNavigate: (navigated) => Object.assign(tab, { navigated }),
    remember: (note) => Object.assign(tab, { note }),
    onLeaving: (leave) => Object.assign(tab, { leave }),
    showAddress: (shown) => Object.assign(tab, { shown }),
  };
  const downloads = [];
  return {
    storage,
    clock,
    tab,
    startWorker,
    downloads,
    download: (name, content) => downloads.push({ name, content }),
  };
}
