// Going through a plan: a step at a time, by a slider, or by watching. And whose turn it is.
import { useComputed } from "@preact/signals";
import type { Turn } from "../../model/plan/turns.ts";
import type { Teams } from "../../model/units/teams.ts";
import { teamHex } from "../../views/palette.ts";
import { teamName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, IconButton } from "../parts/controls.tsx";
import { Icon, TeamBadge } from "../parts/icons.tsx";

/** A band for each turn, in its team's colour. */
function bandsOf(turns: readonly Turn[], scene: Teams): string {
  const count = turns.at(-1)?.to;
  if (!count) return "none";
  const at = (step: number) => `${((100 * step) / count).toFixed(2)}%`;
  return `linear-gradient(to right,${turns.map(({ team, from, to }) => `${teamHex(team, scene)} ${at(from)} ${at(to)}`)})`;
}

export function PlayBar() {
  const { store, playback, steps } = usePage();
  const bands = useComputed(() => bandsOf(steps.turns.value, { teams: store.teams.value }));
  const [shown, count, isWatching] = [store.step.value, playback.count.value, playback.isWatching.value];
  const played = store.replay.value.steps;
  const say = words().plan;
  // These are the numbers of the map and the list, in which the end of a turn has none.
  const last = played.at(-1)?.number ?? 0;
  const place = say.stepOf(played[shown - 1]?.number ?? 0, last);
  const told = steps.current.value?.text ?? say.atStart;
  const settle = () => store.scene.value !== store.committed.value && playback.goTo(store.step.value);
  return (
    <fieldset class="play-bar" aria-label={say.playback}>
      <IconButton icon="back" label={say.back} disabled={shown === 0} onClick={() => playback.goTo(shown - 1)} />
      <Button class="watch" disabled={count === 0} onClick={() => (isWatching ? playback.pause() : playback.watch())}>
        <Icon name={isWatching ? "pause" : "play"} />
        <span>{isWatching ? say.pause : say.watch}</span>
      </Button>
      <IconButton
        icon="forward"
        label={say.forward}
        disabled={shown === count}
        onClick={() => playback.goTo(shown + 1)}
      />
      <input
        type="range"
        max={count}
        value={shown}
        disabled={count === 0}
        aria-label={say.slider}
        aria-valuetext={`${place}: ${told}`}
        style={`--turns:${bands.value};--played:${(100 * shown) / Math.max(count, 1)}%`}
        onInput={(event) => playback.scrub(event.currentTarget.valueAsNumber)}
        onChange={settle}
        // A slider that is let go where it was taken up reports no change.
        onPointerUp={settle}
        onPointerCancel={settle}
      />
      {/* The widest text keeps the room, or the slider would change its length under the finger. */}
      <p class="place" data-widest={say.stepOf(last, last)} aria-live={isWatching ? "off" : "polite"}>
        <span>{place}</span>
        <span class="unseen">: {told}</span>
      </p>
    </fieldset>
  );
}

export function TurnChip() {
  const { store, steps } = usePage();
  const { round, team } = store.position.value;
  const scene = { teams: store.teams.value };
  const before = steps.turns.value.findLast(({ to }) => to <= store.step.value);
  const say = words().plan;
  return (
    <>
      <b>{say.round(round)}</b>
      {before?.round === round && before.team !== team && (
        <span class="has-moved">
          <TeamBadge team={before.team} />
          <span>{say.hasMoved(teamName(before.team, scene))}</span>
        </span>
      )}
      <span>
        <TeamBadge team={team} />
        <span>{say.toMove(teamName(team, scene))}</span>
      </span>
    </>
  );
}
