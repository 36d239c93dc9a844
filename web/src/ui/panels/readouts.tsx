// What is said over the map: the legend, the status line, refusals and news.
import type { Signal } from "@preact/signals";
import type { Message } from "../../session/support/messages.ts";
import { statusLine } from "../../views/status.ts";
import { describeError, teamName, unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Chip } from "../parts/chip.tsx";
import { CloseButton, IconButton, MessageBody } from "../parts/controls.tsx";
import { TeamBadge } from "../parts/icons.tsx";
import { isLegendFolded, isLow, toggleLegend } from "../screen.ts";
import { ViewPanel } from "./view-panel.tsx";

function LegendEntries() {
  const { view } = usePage();
  const veil = view.veil.answer.value;
  // The last veil stays while the next is found, so only the first is waited for.
  const { progress = veil.outdated ? undefined : veil.progress, error = veil.error } = view.answer.value;
  if (progress !== undefined) {
    return (
      <label>
        {words().working}
        <progress value={progress} />
      </label>
    );
  }
  if (error) return <span role="alert">{describeError(error)}</span>;
  return view.highlights.value?.legend.map((entry) => (
    <span key={entry.text}>
      <Chip entry={entry} />
      <span>{entry.text}</span>
    </span>
  ));
}

/** Names the unit that the view is about, if there are several. Front is about them all. */
function Whose() {
  const { units, scene, selected, selectedUnit, team, shownView } = usePage().store;
  if (selected.value === null || units.value.length < 2 || shownView.value === "front") return null;
  return (
    <span class="whose">
      <TeamBadge team={team.value} />
      {unitLabel(selectedUnit.value, selected.value)} · {teamName(team.value, scene.value)}
    </span>
  );
}

/** Folded, it keeps the entries that fit on a line and the view's first finding. */
export function Legend() {
  const { store, view } = usePage();
  const hasError = Boolean(view.answer.value.error);
  const isFolded = isLegendFolded.value && !hasError;
  const say = words().legend;
  return (
    <fieldset
      class={isFolded ? "card legend folded" : "card legend"}
      aria-label={say.title}
      hidden={store.selected.value === null}
    >
      <div class="entries">
        <Whose />
        <LegendEntries />
      </div>
      <IconButton
        class="square quiet fold"
        icon={isFolded ? "down" : "up"}
        label={isFolded ? say.unfold : say.fold}
        aria-expanded={!isFolded}
        hidden={hasError}
        onClick={toggleLegend}
      />
      {!isLow.value && <ViewPanel />}
    </fieldset>
  );
}

export function Status() {
  const page = usePage();
  const { place, facts, answer, option, warning, prompt } = statusLine(page, page.view);
  return (
    <p class="card status" role="status">
      {place && <b>{place}</b>}
      {place && ` ${facts.join(" · ")}`}
      {answer && " · "}
      {answer && <b>{answer}</b>}
      {option && ` · ${option}`}
      {warning && " · "}
      {warning && <b class="warning">{warning}</b>}
      {place && prompt && " · "}
      {prompt && <span class="hint">{prompt}</span>}
    </p>
  );
}

function MessageCard({ message, kind }: { message: Signal<Message | null>; kind: "error" | "toast" }) {
  return (
    message.value && (
      <div class={`card ${kind}`} role={kind === "error" ? "alert" : undefined}>
        <MessageBody message={message.value} />
        <CloseButton onClick={() => (message.value = null)} />
      </div>
    )
  );
}

export function MessageCards() {
  const { messages, opener } = usePage();
  return (
    <div class="messages">
      <MessageCard kind="error" message={messages.problem} />
      {opener.progress.value !== null && (
        <label class="card opening">
          {words().opening}
          <progress value={opener.progress.value} />
        </label>
      )}
      <div aria-live="polite">
        <MessageCard kind="toast" message={messages.toast} />
      </div>
    </div>
  );
}
