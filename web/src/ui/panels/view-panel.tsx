// Under the legend: what the view shows and has found, and its own controls.
import { castOf } from "../../model/plan/cast.ts";
import { inHundredths } from "../../model/support/typed-numbers.ts";
import { alliesOf, areEnemyTeams, guardedAlly, ownTeam, teamOf } from "../../model/units/teams.ts";
import { markingTool } from "../../session/tools/marking.ts";
import { terrainLabel, unitLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, classOptions, Hint, IconButton, Row, Select } from "../parts/controls.tsx";
import { Swatch } from "../parts/swatch.tsx";
import { ViewOptions } from "./view-options.tsx";

const mostTerrainsToTry = 6;

function AllyChoice({ unit }: { unit: number }) {
  const { shown, isKnown, changeView } = usePage().store;
  const ally = guardedAlly(shown.value, unit, isKnown);
  if (ally === null) return <p>{words().armies.noAlly}</p>;
  const options = alliesOf(shown.value, unit, isKnown).map((index) => ({
    value: index,
    label: unitLabel(shown.value.units[index], index),
  }));
  return (
    <Row>
      {words().armies.guard}
      <Select
        label={words().armies.guarded}
        options={options}
        value={ally}
        onChange={(index) => changeView({ ally: index })}
      />
    </Row>
  );
}

function FrontControls() {
  const { store, tools } = usePage();
  if (tools.isDrawing.value) return null;
  return (
    <Row>
      <Checkbox
        isSwitch
        label={words().armies.unitsBlock}
        checked={store.committed.value.view?.unitsBlock ?? false}
        onChange={(isOn) => store.changeView({ unitsBlock: isOn || undefined })}
      />
      <Button class="link" onClick={() => tools.take(markingTool({ store, tools }))}>
        {words().armies.mark}
      </Button>
      {Boolean(store.committed.value.objectives?.length) && (
        <Button class="link" onClick={() => store.commit({ ...store.scene.value, objectives: undefined })}>
          {words().armies.clearObjectives}
        </Button>
      )}
    </Row>
  );
}

/** One click tries a terrain at a cost of one more or one less. */
function WhatIf() {
  const { store, compare, messages } = usePage();
  const terrains = store.listedTerrains.value.filter(
    ({ key }) => store.counts.value.get(key) && compare.paid(key) !== null,
  );
  const say = words().comparing;
  return (
    <div class="row what-if">
      {terrains.slice(0, mostTerrainsToTry).map((terrain) => {
        const cost = compare.paid(terrain.key) ?? 1;
        const button = (icon: "minus" | "plus", tried: number) => (
          <IconButton
            class="square quiet"
            icon={icon}
            label={say.whatIf(terrainLabel(terrain), tried)}
            disabled={tried <= 0}
            onClick={() => messages.attempt(() => compare.tryCost(terrain.key, tried))}
          />
        );
        const plus = (step: number) => inHundredths(cost + step);
        return (
          <div key={terrain.key} class="stepper">
            <Swatch terrain={terrain} />
            <span class="tried">{terrainLabel(terrain)}</span>
            {button("minus", plus(-1))}
            <b>{cost}</b>
            {button("plus", plus(1))}
          </div>
        );
      })}
    </div>
  );
}

function CompareControls() {
  const { store, compare, messages } = usePage();
  const other = store.committed.value.view?.compare?.class;
  const say = words().comparing;
  const options = classOptions(store.classes.value, say.before);
  return (
    <Row>
      {other === undefined && <WhatIf />}
      {options.length > 1 && (
        <Select
          label={say.with}
          options={options}
          value={other}
          onChange={(name) => (name === undefined ? compare.startHere() : compare.withClass(name))}
        />
      )}
      {other === undefined && (
        <>
          <Button class="link" onClick={compare.startHere}>
            {say.startHere}
          </Button>
          <Button class="link" onClick={() => messages.attempt(compare.goBack)}>
            {say.goBack}
          </Button>
        </>
      )}
    </Row>
  );
}

/** For a unit that is not on the user's own side. */
function KeepControls({ unit }: { unit: number }) {
  const { committed, changeView } = usePage().store;
  const { view } = committed.value;
  const units = castOf(committed.value);
  const kept = view?.kept ?? [];
  const canKeep = areEnemyTeams(teamOf(units[unit]), ownTeam(committed.value), committed.value);
  const others = kept.filter((index) => index !== unit);
  if (!canKeep && kept.length === 0) return null;
  return (
    <Row>
      {canKeep && (
        <Checkbox
          label={words().armies.keep}
          checked={kept.includes(unit)}
          onChange={(isOn) => changeView({ kept: isOn ? [...others, unit] : others })}
        />
      )}
      {kept.length > 0 && (
        <Button class="link" onClick={() => changeView({ kept: undefined })}>
          {words().armies.clearKept}
        </Button>
      )}
    </Row>
  );
}

export function ViewPanel() {
  const { store, view } = usePage();
  const unit = store.selected.value;
  const shown = store.shownView.value;
  if (unit === null || store.learnMode.value) return null;
  // In fog, Danger's finding says what it counts.
  const isExplained = shown !== "range" && !(shown === "danger" && store.fog.value);
  return (
    <div class="view-panel">
      {isExplained && <Hint>{words().aboutViews[shown]}</Hint>}
      {view.summary.value.length > 0 && (
        <ul class="findings">
          {view.summary.value.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ul>
      )}
      <ViewOptions />
      {shown === "shield" && <AllyChoice unit={unit} />}
      {shown === "front" && <FrontControls />}
      {shown === "compare" && <CompareControls />}
      <KeepControls unit={unit} />
    </div>
  );
}
