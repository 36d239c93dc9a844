// The controls of "Check my table".
import { useRef } from "preact/hooks";
import { tileText } from "../../model/geometry/tiles.ts";
import type { CheckResult, NamedCause, TableFormat } from "../../model/learn/check/compare.ts";
import { type Fault, shortCell } from "../../model/learn/check/printed-table.ts";
import { unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Hint, Row } from "../parts/controls.tsx";
import { bringIntoView } from "../rendering.ts";

function faultText(found: Fault): string {
  const say = words().check;
  if (found.fault === "ragged") return say.ragged(found.line, found.found, found.expected);
  return found.fault === "shortened" ? say.shortened[found.by] : say.noTable;
}

function formatText({ style, alignment, width, height }: TableFormat): string {
  const say = words().check;
  return say.sentences([say.styles[style], ...(alignment ? [say.alignments[alignment](width, height)] : [])]);
}

function headline({ differences, causes, unchecked }: CheckResult): string {
  const say = words().check;
  if (differences.length > 0) return say.differ(differences.length);
  if (causes.length > 0) return say.twoWays;
  return unchecked > 0 ? say.windowMatches : say.matches;
}

interface CauseProps {
  cause: NamedCause;
  /** Whether to say how the table was read, because that differs for this cause. */
  saysFormat: boolean;
  onFix: () => void;
}

function CauseBox({ cause, saysFormat, onFix }: CauseProps) {
  const { store, check, camera, messages } = usePage();
  const { start, mp, bugs, isPartial } = cause;
  const say = words().check;
  const other = start && start.unit !== store.selected.value && unitLabel(store.units.value[start.unit], start.unit);
  const sentences = [
    start && (start.isGuess ? say.otherPlace : say.otherStart)(tileText(start)),
    mp !== undefined && say.otherMp(mp),
    ...bugs.map((bug) => say.bugs[bug]),
    bugs.length === 0 && !isPartial && !start?.isGuess && say.otherwiseRight,
    saysFormat && formatText(cause),
  ];
  function fix(): void {
    messages.attempt(() => check.adopt(cause));
    if (start) camera.reveal(start);
    onFix();
  }
  const moveLabel = other ? say.selectUnit(other) : say.moveUnit;
  return (
    <div class="boxed stack">
      <p>{say.sentences(sentences.filter((sentence) => typeof sentence === "string"))}</p>
      {(start || mp !== undefined) && (
        <Row>
          <Button onClick={fix}>
            {mp === undefined ? moveLabel : start ? say.withMp(moveLabel, mp) : say.giveMp(mp)}
          </Button>
        </Row>
      )}
    </div>
  );
}

function Verdict({ comparison, onFix }: { comparison: CheckResult; onFix: () => void }) {
  const { style, sentinel, unchecked, causes } = comparison;
  const first = usePage().check.firstDifference.value;
  const say = words().check;
  const format = say.sentences([formatText(comparison), ...(sentinel === undefined ? [] : [say.sentinel(sentinel)])]);
  const isInDoubt = !first && causes.length > 0;
  return (
    <>
      <p>
        <b>{headline(comparison)}</b>
      </p>
      {first && causes.length > 1 && <p>{say.causes(causes.length)}</p>}
      {causes.map((cause, index) => (
        <CauseBox
          key={index}
          cause={cause}
          saysFormat={isInDoubt || formatText(cause) !== formatText(comparison)}
          onFix={onFix}
        />
      ))}
      {first && (
        <p>
          {say.first(
            tileText(first.tile),
            first.tile.theirs === "" ? null : shortCell(first.tile.theirs),
            first.right === null ? say.outOfReach : say.right[style](first.right),
          )}
        </p>
      )}
      {isInDoubt ? <p class="boxed">{say.sentences([say.orRight, format])}</p> : <Hint>{format}</Hint>}
      {unchecked > 0 && <Hint>{say.unchecked(unchecked)}</Hint>}
    </>
  );
}

/** A paste, a drop, or what a phone's keyboard puts in from its clipboard with no paste event. */
function tableBroughtBy({ inputType, data, dataTransfer }: InputEvent): string | undefined {
  const text = data ?? dataTransfer?.getData("text/plain") ?? "";
  const isPasted = /^insertFrom(Paste|Drop)/.test(inputType);
  // A keyboard types a word at a time, and a word has no separator inside it.
  return (isPasted ? /\S/.test(text) : inputType === "insertText" && /\S[\s,;]+\S/.test(text)) ? text : undefined;
}

export function CheckPanel() {
  const { store, check } = usePage();
  const verdict = useRef<HTMLDivElement>(null);
  function update(box: HTMLTextAreaElement, text: string): void {
    check.pastedTable.value = text;
    requestAnimationFrame(() => bringIntoView(box.parentElement));
  }
  function onBeforeInput(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const table = tableBroughtBy(event);
    if (table === undefined) return;
    event.preventDefault();
    update(event.currentTarget, table.replace(/\r\n?/g, "\n"));
  }
  const comparison = check.comparison.value;
  return (
    <>
      <textarea
        rows={6}
        wrap="off"
        spellcheck={false}
        value={check.pastedTable.value}
        aria-label={words().check.yours}
        placeholder={words().check.placeholder}
        onBeforeInput={onBeforeInput}
        onInput={({ currentTarget }) => update(currentTarget, currentTarget.value)}
      />
      {check.fault.value && (
        <p class="error" role="alert">
          {faultText(check.fault.value)}
        </p>
      )}
      {/* A button goes once it has fixed its cause, so the focus comes here. */}
      <div class="stack" aria-live="polite" tabIndex={-1} ref={verdict}>
        {comparison && <Verdict comparison={comparison} onFix={() => verdict.current?.focus()} />}
        {store.selected.value === null && words().units.none}
      </div>
    </>
  );
}
