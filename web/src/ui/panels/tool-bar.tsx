// The bar over the map: Compare and Play, or else the options of the tool in hand and its Done.
import { own } from "../../model/support/records.ts";
import { numberFrom } from "../../model/support/typed-numbers.ts";
import { steeringTool } from "../../session/tools/steering.ts";
import type { Tool, ToolOption } from "../../session/tools/tool-types.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, optionsOf, Segments } from "../parts/controls.tsx";
import { EdgeSwatch, Swatch } from "../parts/swatch.tsx";

function PlayControls() {
  const page = usePage();
  const { store, tools, play, compare, messages } = page;
  function toggleCompare(): void {
    store.learnMode.value = null;
    compare.toggle();
  }
  const setPlaying = (isOn: boolean) => tools.take(isOn ? steeringTool(page) : null);
  return (
    <>
      {!play.isOn.value && (
        <Button class="compare" aria-pressed={store.shownView.value === "compare"} onClick={toggleCompare}>
          {words().views.compare}
        </Button>
      )}
      <Checkbox isSwitch label={words().play} checked={play.isOn.value} onChange={setPlaying} />
      {play.isOn.value && <Button onClick={() => messages.attempt(play.endTurn)}>{words().endTurn}</Button>}
    </>
  );
}

function OptionControl({ option }: { option: ToolOption }) {
  const { messages } = usePage();
  const { label } = option;
  if (option.is === "checkbox") return <Checkbox label={label} checked={option.value} onChange={option.set} />;
  if (option.is === "choice")
    return <Segments label={label} options={optionsOf(option.labels)} value={option.value} onChange={option.set} />;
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
  return (
    <>
      {label && <span class="tool-name">{label()}</span>}
      {painted && <Swatch terrain={painted} />}
      {edgeKind !== undefined && (
        <EdgeSwatch name={edgeKind} kind={own(store.committed.value.edgeKinds, edgeKind) ?? {}} />
      )}
      {options?.().map((option) => (
        <OptionControl key={option.label} option={option} />
      ))}
      <Button onClick={() => tools.take(null)}>{words().paint.done}</Button>
    </>
  );
}

/** Play's own switch is the way out of steering. An embed has no Play. */
export function ToolBar({ isEmbed = false }) {
  const { tools, play } = usePage();
  const tool = play.isOn.value ? null : tools.taken.value;
  return (
    <div class={tools.isDrawing.value ? "card mode tool" : "card mode"} hidden={isEmbed && !tool}>
      {tool ? <ToolControls tool={tool} /> : !isEmbed && <PlayControls />}
    </div>
  );
}
