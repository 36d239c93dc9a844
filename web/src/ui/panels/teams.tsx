// The teams: their colours, names and sides.
import { castOf } from "../../model/plan/cast.ts";
import { withoutTeam, withSide, withTeam } from "../../model/units/team-edits.ts";
import { alliedTeams, allTeams, teamsOf } from "../../model/units/teams.ts";
import { teamHex } from "../../views/palette.ts";
import { shownName, teamName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Hint, IconButton, Row, Select } from "../parts/controls.tsx";
import { TextField } from "../parts/fields.tsx";
import { TeamBadge } from "../parts/icons.tsx";

/** Of the rest, only the selected unit's is listed. */
const mostListed = 16;
const mostNamed = 3;

function SideMenu({ team, label }: { team: number; label: string }) {
  const { committed, commit } = usePage().store;
  const scene = committed.value;
  const say = words().teams;
  const sides = alliedTeams(scene);
  const others = (side: number[]) => side.filter((one) => one !== team);
  const options = sides
    .map(others)
    .filter((side) => side.length > 0)
    .map((side) => ({
      value: side[0],
      label: say.alliedWith(
        side.length,
        side.slice(0, mostNamed).map((one) => teamName(one, scene)),
      ),
    }));
  return (
    <Select
      label={label}
      options={[{ value: undefined, label: say.alone }, ...options]}
      value={others(sides.find((side) => side.includes(team)) ?? [])[0]}
      onChange={(ally) => commit(withSide(scene, team, ally))}
    />
  );
}

function TeamRow({ team, isAlone }: { team: number; isAlone: boolean }) {
  const { committed, commit } = usePage().store;
  const scene = committed.value;
  const say = words().teams;
  // By number, so that a field's name does not change while it is typed in.
  const numbered = words().units.teamNumbered(team);
  return (
    <li class="team">
      <label class="button square" title={words().terrain.colour}>
        <TeamBadge team={team} />
        <input
          type="color"
          class="covering"
          aria-label={`${numbered}: ${words().terrain.colour}`}
          value={teamHex(team, scene)}
          onInput={({ currentTarget }) => commit(withTeam(scene, team, { color: currentTarget.value }), `team ${team}`)}
        />
      </label>
      <TextField
        label={`${numbered}: ${say.name}`}
        placeholder={numbered}
        value={shownName(scene.teams?.[team]?.name ?? "")}
        edit={(name, before) => withTeam(before, team, { name: name || undefined })}
      />
      {!isAlone && <SideMenu team={team} label={`${numbered}: ${say.side}`} />}
      {!teamsOf({ units: castOf(scene) }).includes(team) && (
        <IconButton
          icon="close"
          class="square quiet"
          label={`${numbered}: ${words().remove}`}
          onClick={() => commit(withoutTeam(scene, team))}
        />
      )}
    </li>
  );
}

export function TeamEditor() {
  const { store, unitCommands, messages } = usePage();
  const teams = allTeams(store.committed.value);
  const say = words().teams;
  return (
    <>
      <ul class="stack">
        {teams
          .filter((team, at) => at < mostListed || team === store.team.value)
          .map((team) => (
            <TeamRow key={team} team={team} isAlone={teams.length === 1} />
          ))}
      </ul>
      <Hint>{teams.length > mostListed ? say.many(teams.length) : say.about}</Hint>
      <Row>
        <Button onClick={() => messages.attempt(unitCommands.addTeam)}>{say.add}</Button>
      </Row>
    </>
  );
}
