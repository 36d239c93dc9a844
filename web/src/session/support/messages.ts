// What the page has to say. Texts are functions, so that they follow a change of language.
import { signal } from "@preact/signals-core";
import { describeError, type Text } from "../../wording/index.ts";
import type { Clock } from "./host.ts";

export interface Action {
  label: Text;
  /** For screen readers, where the label alone would be ambiguous. */
  name?: Text;
  run: () => void;
}

export interface Message {
  text: Text;
  action?: Action;
  /** Shown in a field to copy by hand. */
  copyable?: string;
  /** It fades after a while, even though it has an action. */
  isPassing?: boolean;
}

export type Messages = ReturnType<typeof createMessages>;

export function createMessages(clock: Clock) {
  /** The last refusal, other than of the map text. */
  const problem = signal<Message | null>(null);
  /** News, such as "Copied". */
  const toast = signal<Message | null>(null);
  /** The other way to take what was just pasted or opened. */
  const offer = signal<Message | null>(null);
  /** Whether the guesses made in reading the map are listed. */
  const showsGuesses = signal(false);
  let keepToast: (() => void) | undefined;

  function report(error: unknown): void {
    problem.value = { text: () => describeError(error) };
  }

  /** Runs an edit, and reports it if it is refused. */
  function attempt(edit: () => void): void {
    try {
      edit();
      problem.value = null;
    } catch (error) {
      report(error);
    }
  }

  /** A message with something to act on stays until it is closed. */
  function tell(message: Message, seconds = 4): void {
    keepToast?.();
    toast.value = message;
    if ((message.action && !message.isPassing) || message.copyable) return;
    keepToast = clock.after(seconds * 1000, () => {
      toast.value = null;
    });
  }

  function clear(): void {
    problem.value = toast.value = offer.value = null;
  }

  return { problem, toast, offer, showsGuesses, report, attempt, tell, clear };
}
