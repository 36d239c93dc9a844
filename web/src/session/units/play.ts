// Play: a unit's walk, and the teams' turns. It lasts while the steering tool is in hand.

import { computed, effect, signal, untracked } from "@preact/signals-core";
import type { Scene, Solver, Tile, Unit } from "tilereach";
import { between } from "../../model/geometry/geometry.ts";
import { sameTile, tileId, tileText } from "../../model/geometry/tiles.ts";
import { withScene } from "../../model/sources/text-source.ts";
import { sameData } from "../../model/support/records.ts";
import { whyStandstill } from "../../model/units/standstill.ts";
import { teamOf, teamsOf } from "../../model/units/teams.ts";
import { among, inFull } from "../../model/units/traits.ts";
import {
  afterTurn,
  afterWalk,
  chosenPath,
  firstTurn,
  type Game,
  nextToAct,
  refilled,
  type Turn,
  turnSoFar,
} from "../../model/units/turns.ts";
import { unitLabel, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";
import type { Clock } from "../support/host.ts";
import type { ToolState } from "../tools/tool-state.ts";

const stepMilliseconds = 100;
const longestWalkMilliseconds = 900;
/** Moving many units at once stops here, and can be taken up again. */
const longestRunMilliseconds = 3000;
const mostRoundsInRun = 200;

export type Play = ReturnType<typeof createPlay>;

export function createPlay(solver: Solver, store: Store, { carriedAt, taken }: ToolState, clock: Clock) {
  const { scene, board, geometry, selected, commit } = store;
  const isOn = computed(() => taken.value?.name === "steering");
  /** Whether End turn moves the other teams, and comes back to this one. */
  const movesOthers = signal(false);
  /** It is part of the document, so that Undo takes it back too. */
  const turn = computed(() => (isOn.value ? store.document.value.turn : undefined));

  /** Shows the selected unit walking a path at whose end it already stands. */
  function animate(path: readonly Tile[]): void {
    if (!clock.animates() || path.length < 2) return;
    const centres = path.map(({ x, y }) => geometry.value.centre(x, y));
    const duration = Math.min((path.length - 1) * stepMilliseconds, longestWalkMilliseconds);
    const began = clock.now();
    const walkedIn = scene.value;
    const advance = () => {
      const steps = ((clock.now() - began) / duration) * (path.length - 1);
      const [from, to] = centres.slice(Math.floor(steps));
      carriedAt.value = from && to && scene.value === walkedIn ? between(from, to, steps % 1) : null;
      if (carriedAt.value) clock.nextFrame(advance);
    };
    advance();
  }

  const game = (): Game => ({
    scene: scene.value,
    board: store.wholeBoard.value,
    turn: turn.value ?? firstTurn(scene.value, store.team.value),
  });

  /** Commits a scene together with the state of the game, or with none. */
  function commitWith(now: Turn | undefined, next: Scene, joinsLast = false): void {
    const { document, losses } = withScene(solver, store.document.value, next);
    store.apply({ document: { ...document, turn: now }, losses }, { joinsLast });
  }

  /** Commits a state of the game as one undo step, with this unit selected. */
  function show({ scene: next, turn: now }: Game, unit: number | null): void {
    commitWith(now, { ...next, view: { ...next.view, unit: unit ?? undefined, target: undefined } });
  }

  function walk(from: Game, unit: number, path: readonly Tile[]): void {
    const { game: next, walked, isCutShort } = afterWalk(from, unit, path);
    show(next, unit);
    // In fog the unit may be hidden, and another selected in its place.
    if (selected.value !== unit) return;
    animate(walked);
    const stopped = next.scene.units[unit] as Unit;
    if (isCutShort) store.announceStep(() => words().units.ambushed(unitLabel(stopped, unit), tileText(stopped)));
  }

  /** Moves the selected unit and spends its MP, if it seems able to stop at the path's end. In fog it may be ambushed. */
  function walkAlong(path: readonly Tile[]): void {
    const unit = selected.value;
    if (unit !== null && path.length > 1 && board.value.walk(unit, path).canStop) walk(game(), unit, path);
  }

  /** Moves the next unit that has yet to act, passing to the next team if there is none. */
  function step(): void {
    const now = nextToAct(game()) < 0 ? afterTurn(game()) : game();
    const unit = nextToAct(now);
    if (unit >= 0) walk(now, unit, chosenPath(now, unit));
  }

  /** Plays on by itself until `isOver`, or until that takes too long. */
  function playedUntil(from: Game, isOver: (now: Game) => boolean): Game {
    const deadline = clock.now() + longestRunMilliseconds;
    let now = from;
    while (!isOver(now) && clock.now() < deadline) {
      const unit = nextToAct(now);
      now = unit < 0 ? afterTurn(now) : afterWalk(now, unit, chosenPath(now, unit)).game;
    }
    return now;
  }

  function endTurn(): void {
    if (!isOn.value || teamsOf(scene.value).length < 2) {
      commit(refilled(game()).scene);
      return;
    }
    const { team } = game().turn;
    const passed = afterTurn(game());
    const isBack = (now: Game) => now.turn.team === team || !teamsOf(now.scene).includes(team);
    const next = movesOthers.value ? playedUntil(passed, isBack) : passed;
    const staysSelected = teamOf(store.selectedUnit.value) === next.turn.team;
    show(next, staysSelected ? selected.value : Math.max(nextToAct(next), 0));
  }

  function runUntilMeeting(): void {
    const from = game();
    const lastRound = from.turn.round + mostRoundsInRun;
    let lastMove = from;
    /** Where the units stood as each round began. The moves follow from that, so a round that comes again never ends. */
    const rounds = new Set<string>();
    let round = from.turn.round;
    let repeats = false;
    const end = playedUntil(from, (now) => {
      if (now.scene.units.some((unit, index) => !sameTile(unit, lastMove.scene.units[index]))) lastMove = now;
      if (now.turn.round > round) {
        const places = now.scene.units.map(tileId).join(" ");
        [round, repeats] = [now.turn.round, rounds.has(places)];
        rounds.add(places);
      }
      return now.turn.meeting !== undefined || repeats || round >= lastRound;
    });
    const isStill = repeats && round > lastMove.turn.round + 1;
    show(isStill ? lastMove : end, selected.value);
    if (end.turn.meeting) return;
    const why = isStill ? whyStandstill(end) : "circling";
    store.announceStep(() => (repeats ? words().playing.never[why] : words().playing.notYet));
  }

  /** Puts the units back where the game began. What else was changed about them stays. */
  function startAgain(): void {
    const began = game().turn.start;
    const start = began.units;
    const { units } = scene.value;
    const putBack = (unit: Unit, index: number): Unit => {
      const was = start[index] as Unit;
      return { ...unit, x: was.x, y: was.y, ...turnSoFar(was) };
    };
    const placed =
      units.length === start.length
        ? units.map(putBack)
        : start.map((unit) => among(scene.value, unit, inFull(unit, began)));
    commitWith(undefined, { ...scene.value, units: placed });
  }

  /** The game ends, and with it whatever MP was spent in it. */
  function endPlay(): void {
    const start = store.document.value.turn?.start.units;
    if (!start) return;
    const fresh = refilled(game()).scene.units;
    const units = scene.value.units.map((unit, index) =>
      sameData(turnSoFar(unit), turnSoFar(start[index] ?? (fresh[index] as Unit))) ? unit : (fresh[index] as Unit),
    );
    const hasSpent = !sameData(units, scene.value.units);
    commitWith(undefined, hasSpent ? { ...scene.value, units } : scene.value, !hasSpent);
    if (hasSpent) store.announceStep(() => words().refilled);
  }

  effect(() => {
    if (!isOn.value) untracked(endPlay);
  });

  return { isOn, turn, movesOthers, animate, walkAlong, step, endTurn, runUntilMeeting, startAgain };
}
