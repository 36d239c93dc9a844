// The switches that hold in every view: fog, and the safest path.
import { useComputed } from "@preact/signals";
import { isOnSideOf } from "../../model/units/fog.ts";
import { sidesOf } from "../../model/units/teams.ts";
import { sideName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Checkbox, Hint, Select } from "../parts/controls.tsx";

export function FogSwitch({ onDone }: { onDone?: () => void }) {
  const { store, fogCommands } = usePage();
  const isOn = store.fogTeam.value !== undefined;
  function turn(isWanted: boolean): void {
    fogCommands.turn(isWanted);
    onDone?.();
  }
  return <Checkbox isSwitch label={words().fog.title} checked={isOn} onChange={turn} />;
}

function SideChoice({ team }: { team: number }) {
  const { shown, changeView } = usePage().store;
  const scene = shown.value;
  const sides = sidesOf(scene).map(([first = 0]) => first);
  if (sides.length < 2) return null;
  return (
    <Select
      label={words().fog.side}
      options={sides.map((first) => ({ value: first, label: sideName(first, scene) }))}
      value={sides.find((first) => isOnSideOf(team, { team: first }, scene))}
      onChange={(fog) => changeView({ fog })}
    />
  );
}

/** Each is here only where it would change something. Fog is also in the Armies menu. */
export function ViewOptions() {
  const { store, view, answers } = usePage();
  const team = store.fogTeam.value;
  const hasFog = useComputed(
    () =>
      store.units.value.some(({ vision }) => vision !== undefined) ||
      Object.values(store.committed.value.terrain ?? {}).some(({ hides }) => hides),
  ).value;
  const hasHarm = view.harm.isOnMap.value;
  if (team === undefined && !hasFog && !hasHarm) return null;
  return (
    <>
      <div class="row">
        {(hasFog || team !== undefined) && <FogSwitch />}
        {team !== undefined && <SideChoice team={team} />}
        {hasHarm && (
          <Checkbox
            isSwitch
            label={words().harm.takeSafest}
            checked={answers.takesSafest.value}
            onChange={(isOn) => store.changeView({ safest: isOn || undefined })}
          />
        )}
      </div>
      {view.veil.whyClear.value && <Hint>{view.veil.whyClear.value}</Hint>}
    </>
  );
}
