// Puts the page together.
import { type ComponentChildren, render } from "preact";
import type { Solver } from "tilereach";
import { extrasOf } from "../model/sources/link.ts";
import { resume } from "../session/document/resume.ts";
import { createSession, type Session } from "../session/index.ts";
import { followSteps } from "../session/plan/step-list.ts";
import { openEmbed } from "../session/sources/embed.ts";
import { followView } from "../views/index.ts";
import { followPicture } from "../views/picture.ts";
import { describeError } from "../wording/index.ts";
import { browserHost } from "./browser/host.ts";
import { PageContext } from "./context.ts";
import { keepFocus } from "./input/focus.ts";
import { listenForFilesAndPastes } from "./input/paste-and-drop.ts";
import { listenForEscape, listenForUndo } from "./input/shortcuts.ts";
import { BrokenEmbed, Embed } from "./panels/embed.tsx";
import { Header } from "./panels/header.tsx";
import { applyPreferences } from "./panels/preferences.tsx";
import { Sidebar } from "./panels/sidebar.tsx";
import { Stage } from "./panels/stage.tsx";

function show(session: Session, parts: ComponentChildren): void {
  const view = followView(session);
  render(
    <PageContext.Provider
      value={{ ...session, view, steps: followSteps(session), picture: followPicture(session, view) }}
    >
      {parts}
    </PageContext.Provider>,
    document.body.appendChild(Object.assign(document.createElement("div"), { className: "part" })),
  );
  keepFocus();
  listenForEscape(session);
}

async function startEmbed(session: Session): Promise<void> {
  const parts = await openEmbed(session).then(
    (reset) => <Embed reset={reset} />,
    (error: unknown) => <BrokenEmbed why={describeError(error)} />,
  );
  show(session, parts);
  addEventListener("hashchange", () => location.reload());
}

export async function startApp(solver: Solver, ownScript: string): Promise<void> {
  const host = browserHost(ownScript);
  const link = extrasOf(host.tab.fragment);
  applyPreferences(link);
  document.documentElement.classList.toggle("embed", link.isEmbed);
  document.documentElement.classList.toggle("framed", link.isEmbed || self !== top);
  const session = createSession(solver, host);
  if (link.isEmbed) return startEmbed(session);
  await resume(session);
  show(
    session,
    <>
      <Header />
      <Stage />
      <Sidebar />
    </>,
  );
  listenForFilesAndPastes(session);
  listenForUndo(session);
}
