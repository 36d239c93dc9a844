// The Plan tab: the title, the steps, and the buttons that add more.
import { tileText } from "../../model/geometry/tiles.ts";
import { takeNoting } from "../../session/tools/noting.ts";
import { terrainTool } from "../../session/tools/painting.ts";
import { unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { passKeysToMap } from "../input/focus.ts";
import { Button, Checkbox, Hint } from "../parts/controls.tsx";
import { StepCaption, Steps } from "./plan-steps.tsx";
import { SaveGif } from "./save-gif.tsx";

function TileNotes() {
  const page = usePage();
  const { notes } = page.store.committed.value;
  if (!notes?.length) return null;
  return (
    <section class="tile-notes">
      <h4>{words().plan.tileNotes}</h4>
      {notes.map((note, index) => (
        <Button
          key={index}
          class="step"
          onClick={() => {
            takeNoting(page, note);
            page.camera.reveal(note);
          }}
        >
          <span>
            <b>{tileText(note)}</b> {note.text}
          </span>
        </Button>
      ))}
    </section>
  );
}

function Meeting() {
  const { store, view } = usePage();
  const meeting = store.isPlaying.value ? store.position.value.meeting : undefined;
  return (
    <p class="met" aria-live="polite">
      {meeting &&
        (view.veil.covers(meeting.tile)
          ? words().fog.met(meeting.round)
          : words().playing.met(meeting.round, tileText(meeting.tile)))}
    </p>
  );
}

function AutomaticMoves() {
  const { plan, messages } = usePage();
  return (
    <div class="row buttons moves">
      <Button onClick={() => messages.attempt(plan.moveNext)}>{words().playing.step}</Button>
      <Button onClick={() => messages.attempt(plan.run)}>{words().playing.run}</Button>
    </div>
  );
}

function Defeat() {
  const { store, plan, messages } = usePage();
  const unit = store.selected.value;
  const say = words().plan;
  return (
    <Button
      disabled={unit === null}
      title={unit === null ? undefined : say.steps.defeat(unitLabel(store.selectedUnit.value, unit))}
      onClick={() => unit !== null && messages.attempt(() => plan.defeat(unit))}
    >
      {say.defeat}
    </Button>
  );
}

/** It takes a tool in hand, or puts it down again. */
function ToolButton({ name, label, title, take }: { name: string; label: string; title: string; take: () => void }) {
  const { tools } = usePage();
  const isInHand = tools.taken.value?.name === name;
  function press(): void {
    if (isInHand) tools.take(null);
    else take();
    if (!isInHand) passKeysToMap();
  }
  return (
    <Button aria-pressed={isInHand} title={title} onClick={press}>
      {label}
    </Button>
  );
}

function Additions() {
  const page = usePage();
  const { store, tools, unitCommands } = page;
  const say = words().plan;
  const isPlaying = store.isPlaying.value;
  // The dearest is most likely a wall, which is a change wherever it goes.
  const takeBrush = () => tools.take(terrainTool(page, store.terrainOrder.value.at(-1) ?? ""));
  return (
    <div class="row buttons additions">
      {isPlaying && <Defeat />}
      {isPlaying && <ToolButton name="stamping" {...say.tools.arrival} take={unitCommands.takeStamp} />}
      {isPlaying && <ToolButton name="terrain" {...say.tools.terrain} take={takeBrush} />}
      <ToolButton name="noting" {...say.tools.note} take={() => takeNoting(page)} />
    </div>
  );
}

export function PlanPanel() {
  const { store, plan, playback, saving } = usePage();
  const say = words().plan;
  const [isPlaying, isEmpty] = [store.isPlaying.value, playback.count.value === 0];
  return (
    <>
      <div class="plan-head">
        <h3>{saving.title.value || say.tab}</h3>
        <Hint>{isPlaying ? say.levelStays : say.playIsOff}</Hint>
      </div>
      <Steps>
        {isEmpty && isPlaying && <p class="begin">{say.begin}</p>}
        <TileNotes />
      </Steps>
      <div class="plan-now">
        <Meeting />
        <StepCaption />
      </div>
      {isPlaying && <AutomaticMoves />}
      <Additions />
      {isPlaying && (
        <Checkbox
          label={words().playing.movesOthers}
          checked={plan.movesOthers.value}
          onChange={(isOn) => (plan.movesOthers.value = isOn)}
        />
      )}
      <div class="row buttons">
        <SaveGif />
        <Button disabled={isEmpty} onClick={plan.clear}>
          {say.clear}
        </Button>
      </div>
    </>
  );
}
