// The bar over the map: Compare and Play, or else the options of the tool in hand and its Done.
import { useLayoutEffect } from "preact/hooks";
import { limits } from "tilereach";
import { own } from "../../model/support/records.ts";
import { numberFrom } from "../../model/support/typed-numbers.ts";
import { terrainTool } from "../../session/tools/painting.ts";
import type { Tool, ToolOption } from "../../session/tools/tool-types.ts";
import { terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { focusMap } from "../input/focus.ts";
import { Button, Checkbox, IconButton, optionsOf, Segments, Select } from "../parts/controls.tsx";
import { TextField } from "../parts/fields.tsx";
import { EdgeSwatch, Swatch } from "../parts/swatch.tsx";
import { StampChoice } from "./stamp-choices.tsx";

function PlayControls() {
  const { store, playback, plan, compare, messages } = usePage();
  function toggleCompare(): void {
    store.learnMode.value = null;
    compare.toggle();
  }
  return (
    <>
      {!store.isPlaying.value && (
        <Button class="compare" aria-pressed={store.shownView.value === "compare"} onClick={toggleCompare}>
          {words().views.compare}
        </Button>
      )}
      <Checkbox isSwitch label={words().play} checked={store.isPlaying.value} onChange={playback.setPlaying} />
      {store.isPlaying.value && <Button onClick={() => messages.attempt(plan.endTurn)}>{words().endTurn}</Button>}
    </>
  );
}

/** It has the focus as soon as a tile is picked, and Enter gives that back to the map. */
function NoteField({ option: { label, value, edit } }: { option: Extract<ToolOption, { is: "note" }> }) {
  const { store, tools } = usePage();
  useLayoutEffect(() => {
    const field = document.querySelector(".tile-note") as HTMLElement;
    // A tap gives the map the focus only after it has picked the tile.
    const takeBack = ({ target }: Event) => target instanceof HTMLCanvasElement && field.focus();
    function finish({ key, isComposing }: KeyboardEvent): void {
      if (key !== "Enter" || isComposing) return;
      focusMap();
      tools.clearDraft();
    }
    field.focus();
    field.addEventListener("keydown", finish);
    addEventListener("click", takeBack);
    return () => removeEventListener("click", takeBack);
  }, []);
  function remove(): void {
    store.commit(edit("", store.scene.value));
    tools.clearDraft();
  }
  const say = words().plan;
  return (
    <>
      <TextField
        class="tile-note"
        label={label}
        placeholder={say.addNote}
        maxLength={limits.noteLength}
        value={value}
        edit={edit}
      />
      <IconButton icon="bin" label={say.removeNote} disabled={value === ""} onClick={remove} />
    </>
  );
}

/** In Play the list of terrains is on another tab. */
function TerrainChoice({ terrain }: { terrain: string }) {
  const { store, tools } = usePage();
  return (
    <Select
      label={words().plan.newTerrain}
      options={store.listedTerrains.value.map((one) => ({ value: one.key, label: terrainLabel(one) }))}
      value={terrain}
      onChange={(key) => tools.take(terrainTool({ store, tools }, key))}
    />
  );
}

function OptionControl({ option, team }: { option: ToolOption; team: number }) {
  const { messages } = usePage();
  const { label } = option;
  if (option.is === "checkbox") return <Checkbox label={label} checked={option.value} onChange={option.set} />;
  if (option.is === "choice")
    return <Segments label={label} options={optionsOf(option.labels)} value={option.value} onChange={option.set} />;
  if (option.is === "class" || option.is === "team") return <StampChoice option={option} team={team} />;
  if (option.is === "note") return <NoteField option={option} />;
  if (option.is !== "number") return null;
  const follow = (field: HTMLInputElement, isFinished: boolean) => {
    try {
      option.set(numberFrom(field.value, option.bounds));
    } catch (error) {
      if (!isFinished) return;
      messages.report(error);
      field.value = String(option.value);
    }
  };
  return (
    <input
      type="number"
      step="any"
      aria-label={label}
      title={label}
      defaultValue={option.value}
      onInput={(event) => follow(event.currentTarget, false)}
      onChange={(event) => follow(event.currentTarget, true)}
    />
  );
}

function ToolControls({ tool: { label, terrain, edgeKind, options } }: { tool: Tool }) {
  const { store, tools } = usePage();
  const painted = terrain !== undefined && store.terrainsByKey.value.get(terrain);
  const offered = options?.() ?? [];
  const team = Number(offered.find(({ is }) => is === "team")?.value ?? 0);
  return (
    <>
      {label && <span class="tool-name">{label()}</span>}
      {painted && <Swatch terrain={painted} />}
      {painted && store.isPlaying.value && <TerrainChoice terrain={painted.key} />}
      {edgeKind !== undefined && (
        <EdgeSwatch name={edgeKind} kind={own(store.committed.value.edgeKinds, edgeKind) ?? {}} />
      )}
      {offered.map((option) => (
        <OptionControl key={option.label} option={option} team={team} />
      ))}
      <Button onClick={() => tools.take(null)}>{words().paint.done}</Button>
    </>
  );
}

/** An embed has no switch for Play. */
export function ToolBar({ isEmbed = false }) {
  const { tools } = usePage();
  const tool = tools.taken.value;
  return (
    <div class={tools.isDrawing.value ? "card mode tool" : "card mode"} hidden={isEmbed && !tool}>
      {tool ? <ToolControls tool={tool} /> : !isEmbed && <PlayControls />}
    </div>
  );
}
