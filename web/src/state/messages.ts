// What the page has to say. Texts are functions, so that they follow a change of language.
import { signal } from "@preact/signals-core";
import { describeError } from "../wording/index.ts";

export type Text = () => string;

export interface Action {
  label: Text;
  run: () => void;
}

export interface Message {
  text: Text;
  action?: Action;
  /** Shown in a field to copy by hand. */
  copyable?: string;
}

/** A guess with several alternatives. */
export interface Choice {
  label: Text;
  options: { label: Text; value: string }[];
  value: string;
  choose: (value: string) => void;
}

/** The last refusal, other than of the map text. */
export const problem = signal<Message | null>(null);
/** News, such as "Copied". */
export const toast = signal<Message | null>(null);
/** The guesses made in reading the open map. */
export const guesses = signal<readonly (Message | Choice)[]>([]);
/** The share of a file that has been read, while one is. */
export const reading = signal<number | null>(null);

/** What a field says of a value that it cannot take. */
export class Mistake extends Error {
  readonly text: Text;

  constructor(text: Text) {
    super(text());
    this.text = text;
  }
}

export function report(error: unknown): void {
  problem.value = { text: error instanceof Mistake ? error.text : () => describeError(error) };
}

/** Runs an edit, and reports it if it is refused. */
export function attempt(edit: () => void): void {
  try {
    edit();
    problem.value = null;
  } catch (error) {
    report(error);
  }
}

let toastTimer: ReturnType<typeof setTimeout> | undefined;

/** A message with something to act on stays until it is closed. */
export function tell(message: Message, seconds = 4): void {
  clearTimeout(toastTimer);
  toast.value = message;
  if (message.action || message.copyable) return;
  toastTimer = setTimeout(() => {
    toast.value = null;
  }, seconds * 1000);
}
