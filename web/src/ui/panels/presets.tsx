// "Use a game's costs": the choice of a style, and of what the map's terrains and classes are in it.
import { useSignal } from "@preact/signals";
import { type Preset, type PresetName, presets } from "tilereach";
import { gameOf, scaled, stepIn } from "../../model/terrain/game-points.ts";
import type { ClassMatches } from "../../model/terrain/preset-classes.ts";
import { stepOf, suggestedMatches } from "../../model/terrain/preset-matches.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { shownName, terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, classOptions, Form, Hint, Labelled, optionsOf, Row, Select } from "../parts/controls.tsx";
import { FigureIcon } from "../parts/icons.tsx";
import { Swatch } from "../parts/swatch.tsx";
import { bringIntoView } from "../rendering.ts";

const names = Object.keys(presets) as PresetName[];
const mostAtFirst = 40;

interface ClassRowsProps {
  game: Preset;
  matches: ClassMatches;
  onChange: (name: string, match: string | undefined) => void;
}

function ClassRows({ game, matches, onChange }: ClassRowsProps) {
  const say = words().presets;
  return (
    <>
      <p>{say.classMatches}</p>
      {[...matches].map(([name, match]) => (
        <div key={name} class="row">
          <span class="swatch">
            <FigureIcon name={name} />
          </span>
          <Labelled label={shownName(name)}>
            <Select
              label={say.becomes(shownName(name))}
              options={classOptions(game.scene.classes, say.keepClass)}
              value={match}
              onChange={(answer) => onChange(name, answer)}
            />
          </Labelled>
        </div>
      ))}
    </>
  );
}

export function PresetForm({ onDone }: { onDone: () => void }) {
  const { store, gameCosts, messages } = usePage();
  const scene = store.scene.value;
  const name = useSignal(names.find((one) => one === scene.preset) ?? (names[0] as PresetName));
  /** By key, where the user has changed what is suggested. */
  const answers = useSignal<ReadonlyMap<string, string | undefined>>(new Map());
  const classAnswers = useSignal<ClassMatches>(new Map());
  const restores = useSignal(false);
  const showsAll = useSignal(false);

  const game: Preset = presets[name.value];
  const isInUse = game === gameOf(scene);
  const matches = suggestedMatches(scene, store.terrains.value, game);
  for (const [key, answer] of answers.value) {
    if (answer === undefined) matches.delete(key);
    else matches.set(key, answer);
  }
  const classMatches = gameCosts.classesFor(name.value);
  for (const [one, answer] of classAnswers.value) if (classMatches.has(one)) classMatches.set(one, answer);
  const setsAll = !isInUse || restores.value;

  function choose(chosen: PresetName): void {
    name.value = chosen;
    answers.value = new Map();
    classAnswers.value = new Map();
  }
  function apply(): void {
    if (setsAll) gameCosts.use(name.value, matches, classMatches);
    else gameCosts.rematch(matches);
    onDone();
  }

  const say = words().presets;
  const asked = gameCosts.asked.value;
  const shown = showsAll.value ? asked : asked.slice(0, mostAtFirst);
  const factor = stepIn(game) / stepOf(scene, store.terrains.value);
  const optionsFor = ({ cost }: NamedTerrain) => [
    { value: undefined, label: cost === null ? say.staysBarred : say.ownCost(scaled(cost, factor)) },
    ...Object.entries(game.scene.terrain).map(([value, one]) => ({ value, label: shownName(one.name ?? value) })),
  ];
  return (
    <Form class="preset stack boxed" ref={bringIntoView} onSubmit={() => messages.attempt(apply)}>
      <Select label={say.style} options={optionsOf(say.names, names)} value={name.value} onChange={choose} />
      <Hint>{say.leavesOut[name.value]}</Hint>
      <p>{isInUse ? say.isInUse : say.matches}</p>
      {shown.map((terrain) => (
        <div key={terrain.key} class="row">
          <Swatch terrain={terrain} />
          <Labelled label={terrainLabel(terrain)}>
            <Select<string | undefined>
              label={say.standsFor(terrainLabel(terrain))}
              options={optionsFor(terrain)}
              value={matches.get(terrain.key)}
              onChange={(answer) => (answers.value = new Map(answers.value).set(terrain.key, answer))}
            />
          </Labelled>
        </div>
      ))}
      {shown.length < asked.length && (
        <Button class="link" onClick={() => (showsAll.value = true)}>
          {say.showAll(asked.length)}
        </Button>
      )}
      {isInUse && <Checkbox label={say.reset} checked={restores.value} onChange={(isOn) => (restores.value = isOn)} />}
      {setsAll && classMatches.size > 0 && (
        <ClassRows
          game={game}
          matches={classMatches}
          onChange={(one, answer) => (classAnswers.value = new Map(classAnswers.value).set(one, answer))}
        />
      )}
      <Row>
        <button type="submit">{say.apply}</button>
        <Button onClick={onDone}>{words().cancel}</Button>
      </Row>
    </Form>
  );
}
