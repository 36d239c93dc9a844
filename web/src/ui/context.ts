// How components reach the session.
import type { ReadonlySignal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../session/index.ts";
import type { StepList } from "../session/plan/step-list.ts";
import type { ShownView } from "../views/index.ts";
import type { Picture } from "../views/picture-types.ts";

/** A session, with what is shown of it. */
export interface Page extends Session {
  view: ShownView;
  steps: StepList;
  picture: ReadonlySignal<Picture>;
}

export const PageContext = createContext<Page | null>(null);

export const usePage = (): Page => useContext(PageContext) as Page;
