// Decides what a session opens with: this tab's work, else the link, else the newest work.
import { words } from "../../wording/index.ts";
import type { Session } from "../index.ts";
import { pause } from "../support/host.ts";
import { writeNotes } from "./saved-work.ts";

/** Some browsers never answer when storage is blocked. */
const patienceMilliseconds = 4000;

/** Blocked storage is reported when there is something to save. */
async function readStorage({ host: { storage }, saving }: Session): Promise<void> {
  // A note that cannot be written now is tried again next time.
  await writeNotes(storage).catch(() => {});
  await saving.list().catch(() => {});
}

async function openNewestWork({ saving, documents, messages }: Session): Promise<void> {
  const newest = saving.known().find(({ isOpen }) => !isOpen);
  if (!newest) return;
  await documents.openSaved(newest.id);
  messages.tell({
    text: () => words().resumed,
    action: { label: () => words().examples.classic, run: () => documents.openExample("classic") },
  });
}

export async function resume(session: Session): Promise<void> {
  const { host, store, messages, saving, opener, address } = session;
  const { fragment, remembered, onNavigate } = host.tab;
  await Promise.race([readStorage(session), pause(host.clock, patienceMilliseconds)]);
  const errors: unknown[] = [];
  const failed = (error: unknown) => void errors.push(error);
  if (!(await opener.openAddress(fragment, remembered).catch(failed))) await openNewestWork(session).catch(failed);
  if (errors.length > 0) messages.report(errors[0]);
  store.forgetHistory();
  saving.start();
  address.follow(fragment !== "" && (remembered === undefined || remembered !== saving.openId()));
  onNavigate((next, entry) => opener.openLink(next, entry).then(saving.rememberInTab));
}
