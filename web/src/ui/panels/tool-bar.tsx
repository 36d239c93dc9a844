// The controls of what a press on the map does: playing, or the tool in hand.

import { own } from "../../model/support/records.ts";
import { heightBounds, numberFrom } from "../../model/support/typed-numbers.ts";
import { edgeWays } from "../../model/terrain/edges.ts";
import { paintTools } from "../../session/tools/tool-state.ts";
import type { EdgeTool, Tool } from "../../session/tools/tool-types.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, optionsOf, Segments } from "../parts/controls.tsx";
import { EdgeSwatch } from "../parts/ground-swatches.tsx";
import { Swatch } from "../parts/swatch.tsx";

function PlayControls() {
  const { store, tools, play, compare, messages } = usePage();
  function toggleCompare(): void {
    tools.study.value = null;
    compare.toggle();
  }
  function setPlaying(isPlaying: boolean): void {
    tools.putDownTools();
    tools.isPlaying.value = isPlaying;
  }
  return (
    <>
      {!tools.isPlaying.value && (
        <Button class="compare" aria-pressed={store.shownView.value === "compare"} onClick={toggleCompare}>
          {words().views.compare}
        </Button>
      )}
      <Checkbox isSwitch label={words().play} checked={tools.isPlaying.value} onChange={setPlaying} />
      {tools.isPlaying.value && <Button onClick={() => messages.attempt(play.endTurn)}>{words().endTurn}</Button>}
    </>
  );
}

function PaintShapes() {
  const { tools } = usePage();
  function choose(shape: (typeof paintTools)[number]): void {
    tools.putDownTools();
    tools.paintTool.value = shape;
  }
  return (
    <Segments
      label={words().paint.tool}
      options={optionsOf(paintTools, words().paint)}
      value={tools.paintTool.value}
      onChange={choose}
    />
  );
}

function HeightField({ height }: { height: number }) {
  const { tools, messages } = usePage();
  function follow(field: HTMLInputElement, isFinished: boolean): void {
    try {
      tools.take({ is: "height", height: numberFrom(field.value, heightBounds) });
    } catch (error) {
      if (!isFinished) return;
      messages.report(error);
      field.value = String(height);
    }
  }
  return (
    <input
      type="number"
      step="any"
      aria-label={words().heights.inHand}
      title={words().heights.inHand}
      defaultValue={height}
      onInput={(event) => follow(event.currentTarget, false)}
      onChange={(event) => follow(event.currentTarget, true)}
    />
  );
}

function EdgeControls({ tool }: { tool: EdgeTool }) {
  const { store, tools } = usePage();
  const say = words().edges;
  return (
    <>
      <EdgeSwatch name={tool.kind} kind={own(store.settled.value.edgeKinds, tool.kind) ?? {}} />
      <Segments
        label={say.way}
        options={optionsOf(edgeWays, say.ways)}
        value={tool.way}
        onChange={(way) => tools.take({ ...tool, way })}
      />
      <Checkbox label={say.oneWay} checked={tool.isOneWay} onChange={(isOneWay) => tools.take({ ...tool, isOneWay })} />
    </>
  );
}

function ToolControls({ tool }: { tool: Tool }) {
  const { store } = usePage();
  if (tool.is === "edge") return <EdgeControls tool={tool} />;
  if (tool.is === "objective") return <span class="tool-name">{words().armies.marking}</span>;
  const terrain = tool.is === "terrain" && store.terrainsByKey.value.get(tool.key);
  return (
    <>
      {terrain && <Swatch terrain={terrain} />}
      {tool.is === "height" && <HeightField height={tool.height} />}
      <PaintShapes />
    </>
  );
}

export function ModeControls() {
  const { tools } = usePage();
  const tool = tools.hand.value;
  return (
    <div class={tool ? "card mode tool" : "card mode"}>
      {tool ? <ToolControls tool={tool} /> : <PlayControls />}
      {tool && <Button onClick={() => tools.take(null)}>{words().paint.done}</Button>}
    </div>
  );
}
