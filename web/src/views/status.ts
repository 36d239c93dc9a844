// The line that describes the tile in focus. It is also what a screen reader hears.
import type { Tile } from "tilereach";
import { tileText } from "../model/geometry/tiles.ts";
import { own } from "../model/support/records.ts";
import { touches } from "../model/terrain/edges.ts";
import { heightAt } from "../model/terrain/heights.ts";
import type { Session } from "../session/index.ts";
import { edgeKindLabel, terrainLabel, unitLabel, words } from "../wording/index.ts";
import type { ShownView } from "./index.ts";

interface StatusLine {
  place?: string;
  facts: string[];
  /** What comes of the facts for the unit. */
  answer?: string;
  /** The danger that the unit would be in there. */
  warning?: string;
  /** What to do next. */
  prompt?: string;
}

/** What the unit can do about the tile; the last part is the answer. */
function reachFacts({ answers: { explanation, path, walk } }: Session): string[] {
  const say = words().status;
  const { reason, route } = explanation.value.value ?? {};
  if (reason) {
    const why = reason.reason === "shortOfMp" ? say.shortOfMp(reason.mpNeeded) : say.reasons[reason.reason];
    return route ? [why, say.turns(route.stops.length)] : [why];
  }
  if (explanation.value.progress !== undefined) return [words().working];
  const steps = (path.value?.length ?? 1) - 1;
  if (!walk.value) return [];
  return [...(steps > 0 ? [say.steps(steps), say.costs(walk.value.cost)] : []), say.left(walk.value.mpLeft)];
}

/** The tile's height, and the kinds of edge that it has. */
function groundFacts({ store }: Session, tile: Tile): string[] {
  const { heights, edges = [], edgeKinds } = store.scene.value;
  const kinds = new Set(edges.filter((edge) => touches(edge, tile)).map(({ kind }) => kind));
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
  const reach = isBlocked ? [words().armies.cannotStop] : reachFacts(session);
  const aboutEnemy = shown.aboutEnemy();
  if (aboutEnemy) reach.push(aboutEnemy);
  const answer = reach.pop();
  const facts = [
    terrain && terrainLabel(terrain),
    ...groundFacts(session, tile),
    unit === null ? undefined : unitLabel(store.scene.value.units[unit], unit),
    ...shown.factsAbout(tile),
    ...reach,
  ];
  return {
    place: tileText(tile),
    facts: facts.filter((fact) => fact !== undefined),
    answer,
    warning: shown.warning(),
    prompt,
  };
}
