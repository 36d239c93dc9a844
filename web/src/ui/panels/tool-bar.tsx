// The bar over the map: Compare and Play, or else the options of the tool in hand and its Done.
import { own } from "../../model/support/records.ts";
import { numberFrom } from "../../model/support/typed-numbers.ts";
import type { Tool, ToolOption } from "../../session/tools/tool-types.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, optionsOf, Segments } from "../parts/controls.tsx";
import { EdgeSwatch, Swatch } from "../parts/swatch.tsx";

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

function OptionControl({ option }: { option: ToolOption }) {
  const { messages } = usePage();
  const { label } = option;
  if (option.is === "checkbox") return <Checkbox label={label} checked={option.value} onChange={option.set} />;
  if (option.is === "choice")
    return <Segments label={label} options={optionsOf(option.labels)} value={option.value} onChange={option.set} />;
  if (option.is === "class" || option.is === "team") {
    const options = [...option.labels].map(([value, text]) => ({ value, label: text }));
    return <Segments label={label} options={options} value={option.value} onChange={option.set} />;
  }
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
