// The Learn tab.
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Fold, type Parent } from "../parts/controls.tsx";
import { CheckPanel } from "./check.tsx";
import { LessonPanel } from "./lesson.tsx";

/** A section that draws over the map, so that only one is open at a time. */
function LearnFold({ name, children }: Parent & { name: "lesson" | "check" }) {
  const { learnMode } = usePage().store;
  const toggle = (isOpen: boolean) => (learnMode.value = isOpen ? name : null);
  return (
    <Fold title={words()[name].title} isOpen={learnMode.value === name} onToggle={toggle}>
      {children}
    </Fold>
  );
}

export const LearnPanel = () => (
  <div>
    <LearnFold name="lesson">
      <LessonPanel />
    </LearnFold>
    <LearnFold name="check">
      <CheckPanel />
    </LearnFold>
  </div>
);
