// The line that describes the tile in focus. It is also what a screen reader hears.
import type { Edge, Tile } from "tilereach";
import { sameTile, tileText } from "../model/geometry/tiles.ts";
import { own } from "../model/support/records.ts";
import { crossingsOn } from "../model/terrain/crossings.ts";
import { neighboursOf, touches } from "../model/terrain/edges.ts";
import { heightAt } from "../model/terrain/heights.ts";
import type { Session } from "../session/index.ts";
import { edgeKindLabel, terrainLabel, unitLabel, words } from "../wording/index.ts";
import type { ShownView } from "./index.ts";

interface StatusLine {
  place?: string;
  facts: string[];
  /** What comes of the facts for the unit. */
  answer?: string;
  /** The other way there, which is safer or cheaper. */
  option?: string;
  /** The danger that the unit would be in there. */
  warning?: string;
  /** What to do next. */
  prompt?: string;
}

const harmFacts = (harm = 0): string[] => (harm > 0 ? [words().harm.ofPath(harm)] : []);

/** Says so if a large unit covers the tile from another. */
function coverFacts(tile: Tile, path: readonly Tile[] | null | undefined): string[] {
  const end = path?.at(-1);
  if (!end || sameTile(end, tile)) return [];
  return [path?.length === 1 ? words().status.standsHere : words().status.coversFrom(tileText(end))];
}

/** What the unit can do about the tile; the last part is the answer. */
function reachFacts({ store, answers: { explanation, path, walk, otherWay } }: Session, tile: Tile): string[] {
  const say = words().status;
  const { reason, route, afterOthers, harm = 0 } = explanation.value.value ?? {};
  if (reason) {
    const reasons = { ...say.reasons, ...(store.shown.value.crossings?.length && words().crossings.reasons) };
    const why = reason.reason === "shortOfMp" ? say.shortOfMp(reason.mpNeeded) : reasons[reason.reason];
    if (!route) return [why];
    const turns = (afterOthers ? say.turnsAfterOthers : say.turns)(route.stops.length);
    return [...coverFacts(tile, route.path), why, ...harmFacts(harm), turns];
  }
  if (explanation.value.progress !== undefined) return [words().working];
  const steps = (path.value?.length ?? 1) - 1;
  if (!walk.value) return [];
  const { cost, harm: taken, mpLeft } = walk.value;
  const harms = otherWay.value ? [words().harm.ofPath(taken)] : harmFacts(taken);
  const way = steps > 0 ? [say.steps(steps), say.costs(cost)] : [];
  return [...coverFacts(tile, path.value), ...way, ...harms, say.left(mpLeft)];
}

/** The kinds of the crossings on the steps to and from a tile. A step's own edge comes before them. */
function crossingKinds({ store }: Session, tile: Tile, ownEdges: readonly Edge[]): string[] {
  const { crossings, grid } = store.shown.value;
  if (!crossings) return [];
  const kindOn = crossingsOn(store.board.value, crossings, ownEdges);
  return neighboursOf(grid, tile).flatMap((other) => [kindOn(tile, other) ?? [], kindOn(other, tile) ?? []].flat());
}

/** The tile's height, and the kinds of edge that it has. */
function groundFacts(session: Session, tile: Tile): string[] {
  const { heights, edges = [], edgeKinds } = session.store.shown.value;
  const touching = edges.filter((edge) => touches(edge, tile));
  const kinds = new Set([...touching.map(({ kind }) => kind), ...crossingKinds(session, tile, touching)]);
  return [
    ...(heights ? [words().heights.of(heightAt({ heights }, tile))] : []),
    ...(kinds.size > 0
      ? [words().edges.here([...kinds].map((key) => edgeKindLabel(key, own(edgeKinds, key) ?? {})))]
      : []),
  ];
}

export function statusLine(session: Session, shown: ShownView): StatusLine {
  const { store, tools } = session;
  const prompt = session.input.tool.value.hint();
  const tile = tools.steered.value?.at(-1) ?? tools.focus.value;
  if (!tile) return { facts: [], prompt };
  const terrain = store.terrainAt(tile);
  const unit = store.board.value.unitAt(tile.x, tile.y);
  // An arrow may lead over an ally, but cannot end there.
  const isBlocked = tools.draft.value.blocked || (tools.steered.value && session.answers.walk.value?.canStop === false);
  const reach = isBlocked ? [words().armies.cannotStop] : reachFacts(session, tile);
  const aboutTarget = shown.aim.answer();
  if (aboutTarget) reach.push(...harmFacts(shown.aim.way.value?.harm), aboutTarget);
  const other = session.answers.otherWay.value;
  const answer = reach.pop();
  const facts = [
    ...(store.scene.value.notes ?? []).flatMap((note) =>
      sameTile(note, tile) ? words().pictures.note(note.text) : [],
    ),
    terrain && terrainLabel(terrain),
    shown.harm.fact(tile),
    shown.veil.covers(tile) ? words().fog.inFog : undefined,
    ...groundFacts(session, tile),
    unit === null ? undefined : unitLabel(store.shown.value.units[unit], unit),
    ...shown.factsAbout(tile),
    ...reach,
  ];
  return {
    place: tileText(tile),
    facts: facts.filter((fact) => fact !== undefined),
    answer,
    option: other && words().harm.offer(words().harm.other[other.name], other.cost, other.harm),
    warning: shown.warning(),
    prompt,
  };
}
