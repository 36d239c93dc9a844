// What a session needs from its surroundings. The page passes the browser's, and tests pass their own.
import type { Reply, Request } from "./jobs/job.ts";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the timer. */
  after(milliseconds: number, run: () => void): () => void;
  nextFrame(run: () => void): void;
  /** False if the user has asked for less motion. */
  animates(): boolean;
}

/** Values by key, kept after the page is closed. A promise rejects if storage is blocked or full. */
export interface Storage {
  keys(): Promise<string[]>;
  read(keys: string[]): Promise<unknown[]>;
  /** Writes the entries that `decide` gives for the value of `key`. No other tab can write in between. */
  update(key: string, decide: (value: unknown) => [key: string, value: unknown][]): Promise<void>;
  remove(keys: string[]): Promise<void>;
  /** Asks that it is not cleared to make room. The browser may ask the user, and the answer may be no. */
  askToKeep(): Promise<boolean>;
  /** A note is a short text that is stored synchronously, so a closing page can still save. These two never throw. */
  setNote(name: string, note: string | null): void;
  notes(): string[];
}

/** The browser tab that the session lives in. */
export interface Tab {
  /** The page's address, without a fragment. */
  readonly address: string;
  /** The fragment that the page was opened with, without its "#". */
  readonly fragment: string;
  /** What was last given to `remember`, if the tab has come to this page by a reload, Back or Forward. */
  readonly remembered: string | undefined;
  remember(note: string | undefined): void;
  showAddress(address: string): void;
  onLeaving(run: () => void): void;
  /** The user comes back to the tab, perhaps from work in another. */
  onReturn(run: () => void): void;
  /** A new address, Back or Forward within the page. `remembered` is what that step of the history was given. */
  onNavigate(run: (fragment: string, remembered: string | undefined) => unknown): void;
}

export interface JobWorker {
  post(request: Request): void;
  stop(): void;
}

export interface Host {
  clock: Clock;
  storage: Storage;
  tab: Tab;
  /** Starts a worker that runs `serveJobs`. */
  startWorker(listen: (reply: Reply) => void): JobWorker;
  /** Hands the user a file. */
  download(name: string, content: string, type: string): void;
}

export const pause = (clock: Clock, milliseconds: number): Promise<void> =>
  new Promise((resolve) => clock.after(milliseconds, resolve));

export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
