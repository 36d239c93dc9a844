// "Use a game's costs": the choice of a style, and of what the map's terrains are in it.
import { useSignal } from "@preact/signals";
import { type Preset, type PresetName, presets } from "tilereach";
import { matchedByName, nearestInCost } from "../../model/terrain/presets.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { shownName, terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Form, Hint, Labelled, optionsOf, Row, Select } from "../parts/controls.tsx";
import { Swatch } from "../parts/swatch.tsx";
import { bringIntoView } from "../rendering.ts";

const names = Object.keys(presets) as PresetName[];
const mostAsked = 40;

export function PresetForm({ onDone }: { onDone: () => void }) {
  const { store, groundCommands, messages } = usePage();
  const name = useSignal(names[0] as PresetName);
  /** By key. An empty answer leaves the terrain as it is. */
  const answers = useSignal<ReadonlyMap<string, string>>(new Map());

  const preset: Preset = presets[name.value];
  const terrains = store.listedTerrains.value;
  const matched = matchedByName(terrains, preset);
  const matchedNames = terrains.filter(({ key }) => matched.has(key)).map(terrainLabel);
  const asked = terrains.filter(({ key }) => !matched.has(key) && store.counts.value.get(key)).slice(0, mostAsked);
  const theirs = Object.entries(preset.scene.terrain).map(([key, terrain]) => ({
    value: key,
    label: shownName(terrain.name ?? key),
  }));
  const answerFor = (terrain: NamedTerrain) =>
    answers.value.get(terrain.key) ?? nearestInCost(terrain, terrains, preset) ?? "";

  function choose(chosen: PresetName): void {
    name.value = chosen;
    answers.value = new Map();
  }
  function apply(): void {
    const standsFor = new Map(matched);
    for (const terrain of asked) if (answerFor(terrain) !== "") standsFor.set(terrain.key, answerFor(terrain));
    groundCommands.applyPreset(name.value, standsFor);
    onDone();
  }

  const say = words().presets;
  return (
    <Form class="preset stack boxed" ref={bringIntoView} onSubmit={() => messages.attempt(apply)}>
      <Select label={say.style} options={optionsOf(say.names, names)} value={name.value} onChange={choose} />
      <Hint>{say.leavesOut[name.value]}</Hint>
      {matched.size > 0 && <p>{say.matched(matchedNames.slice(0, mostAsked))}</p>}
      {asked.length > 0 && <p>{say.unmatched}</p>}
      {asked.map((terrain) => (
        <div key={terrain.key} class="row">
          <Swatch terrain={terrain} />
          <Labelled label={terrainLabel(terrain)}>
            <Select
              label={say.standsFor(terrainLabel(terrain))}
              options={[{ value: "", label: say.leave }, ...theirs]}
              value={answerFor(terrain)}
              onChange={(answer) => (answers.value = new Map(answers.value).set(terrain.key, answer))}
            />
          </Labelled>
        </div>
      ))}
      <Row>
        <button type="submit">{say.apply}</button>
        <Button onClick={onDone}>{words().cancel}</Button>
      </Row>
    </Form>
  );
}
