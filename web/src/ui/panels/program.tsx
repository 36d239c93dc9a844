// A method as a program to copy, written for the open map where that gives the same range.
import { signal, useComputed } from "@preact/signals";
import type { Method } from "tilereach";
import { type ProgramLanguage, problemOf, sampleProblem, writers } from "../../model/learn/programs/index.ts";
import { words } from "../../wording/index.ts";
import { copy } from "../browser/exports.ts";
import { usePage } from "../context.ts";
import { Button, Hint, Row, Segments } from "../parts/controls.tsx";

const languages = (Object.keys(writers) as ProgramLanguage[]).map((name) => ({ value: name, label: name }));
const language = signal<ProgramLanguage>("JavaScript");

export function ProgramPanel({ method }: { method: Method }) {
  const { solver, store, answers, messages } = usePage();
  const problem = useComputed(() => answers.range.value && problemOf(solver, store.board.value, answers.range.value));
  const say = words().lesson;
  const source = writers[language.value](method, problem.value ?? sampleProblem, say.programComments);
  return (
    <>
      <Row>
        <Segments
          label={say.programLanguage}
          options={languages}
          value={language.value}
          onChange={(chosen) => (language.value = chosen)}
        />
        <Button aria-label={`${words().save.copy}: ${say.program}`} onClick={() => copy(messages, source)}>
          {words().save.copy}
        </Button>
      </Row>
      <textarea readOnly rows={9} wrap="off" aria-label={say.program} value={source} />
      <Hint>{problem.value ? say.programOwn : say.programSample}</Hint>
    </>
  );
}
