// Lays out an army: each tap puts down a unit of the chosen class and team. In Play they arrive by steps.
import type { Tile, Unit } from "tilereach";
import { isInside, tileText } from "../../model/geometry/tiles.ts";
import { own } from "../../model/support/records.ts";
import { anchorOnMap, coveredTiles } from "../../model/units/footprint.ts";
import { unitOfClass, withRecruit } from "../../model/units/recruits.ts";
import { freeTeam } from "../../model/units/team-edits.ts";
import { allTeams, teamOf } from "../../model/units/teams.ts";
import { inFull } from "../../model/units/traits.ts";
import { withoutUnit } from "../../model/units/unit-edits.ts";
import { shownName, teamName, UserError, unitLabel, words } from "../../wording/index.ts";
import type { ToolContext } from "./tool-state.ts";
import type { Tool } from "./tool-types.ts";

interface Stamp {
  className: string | undefined;
  team: number;
  /** The last two tiles that were stamped, which give the keyboard its stride. */
  last?: readonly Tile[];
}

export function stampTool(context: ToolContext, stamp: Stamp): Tool {
  const { store, tools } = context;
  const { scene, geometry, wholeBoard } = store;
  const { className, team } = stamp;
  let last = stamp.last ?? [];
  const take = (change: Partial<Stamp>) => tools.take(stampTool(context, { className, team, last, ...change }));
  const classNames = () => Object.keys(scene.value.classes ?? {});
  const teams = () => [...new Set([...allTeams(scene.value), team, freeTeam(scene.value)])].sort((a, b) => a - b);

  function put(tile: Tile): void {
    const kind = unitOfClass(scene.value, className, store.shown.value.units[store.selected.value ?? -1]);
    const sized = inFull({ ...kind, ...tile }, scene.value);
    const unit: Unit = { ...anchorOnMap(wholeBoard.value, geometry.value, sized, tile), ...kind, team };
    for (const { x, y } of coveredTiles(geometry.value, inFull(unit, scene.value))) {
      const other = wholeBoard.value.unitAt(x, y);
      if (other !== null && !store.isKnown(other)) throw new UserError(() => words().fog.bumped);
      const name = () => unitLabel(store.units.value[other ?? -1], other ?? 0);
      if (other !== null) throw new UserError(() => words().units.occupied(name(), tileText({ x, y })));
      if (store.isPlaying.value && wholeBoard.value.cost(x, y, className) === null)
        throw new UserError(() => words().stamp.impassable(tileText({ x, y })));
    }
    store.commit(withRecruit(scene.value, unit));
    last = [...last.slice(-1), tile];
  }

  /** One more in the line of the last two, so that a rank takes one key a unit. */
  function repeat(): void {
    const [before, latest] = last;
    const next = before && latest && { x: 2 * latest.x - before.x, y: 2 * latest.y - before.y };
    if (!next || !isInside(wholeBoard.value, next)) return;
    tools.pointAt(next);
    put(next);
  }

  return {
    name: "stamping",
    label: () => words().stamp.name,
    tap({ tile }) {
      const index = store.board.value.unitAt(tile.x, tile.y);
      const there = store.shown.value.units[index ?? -1];
      const isSame = there && there.class === className && teamOf(there) === team && !store.isPlaying.value;
      if (index !== null && isSame) store.commit(withoutUnit(scene.value, index));
      else put(tile);
    },
    key(key) {
      const numbered = /^[1-9]$/.test(key) ? classNames()[Number(key) - 1] : undefined;
      if (numbered !== undefined) take({ className: numbered });
      else if (key.toLowerCase() === "t") take({ team: teams().find((one) => one > team) ?? teams()[0] });
      else if (key === ".") repeat();
      else return false;
      return true;
    },
    hint() {
      if (tools.showsCursor.value) return words().stamp.keys;
      return store.isPlaying.value ? words().stamp.arrivalPrompt : words().stamp.prompt;
    },
    isUsable: () => className === undefined || own(scene.value.classes, className) !== undefined,
    options() {
      const known = allTeams(scene.value);
      const nameOf = (one: number) =>
        known.includes(one) || one === team ? teamName(one, scene.value) : words().teams.another;
      // A class's name is never empty, so that stands for none.
      const classes = new Map(classNames().map((name) => [name, shownName(name)]));
      if (className === undefined || scene.value.units.some((unit) => unit.class === undefined))
        classes.set("", words().classes.none);
      return [
        {
          is: "class",
          label: words().stamp.class,
          value: className ?? "",
          labels: classes,
          set: (name) => take({ className: name || undefined }),
        },
        {
          is: "team",
          label: words().stamp.team,
          value: String(team),
          labels: new Map(teams().map((one) => [String(one), nameOf(one)])),
          set: (one) => take({ team: Number(one) }),
        },
      ];
    },
  };
}
