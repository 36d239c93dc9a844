// The line that describes the tile in focus. It is also what a screen reader hears.
import { computed } from "@preact/signals-core";
import type { Tile } from "tilereach";
import { explanation, overlay, path, threats, walk } from "../state/answers.ts";
import { board, scene, shownOverlay } from "../state/store.ts";
import { focus, isLifted, isPlaying, outlined, paintKey, steered } from "../state/tools.ts";
import { terrainLabel, unitLabel, words } from "../wording/index.ts";
import { type Child, h, refill } from "./dom.ts";
import { lookOf } from "./swatch.ts";

const nameOf = (index: number) => unitLabel(scene.value.units[index], index);

function viewFact({ x, y }: Tile): string | undefined {
  const say = words().status;
  const attackers = threats.value.value;
  if (attackers)
    return attackers.length > 0 ? say.threatened(attackers.length, attackers.slice(0, 4).map(nameOf)) : say.safe;
  const table = overlay.value.value;
  const value = table?.values[y * table.width + x] ?? -1;
  if (shownOverlay.value === "attack" && value > 0) return say.canHit;
  return shownOverlay.value === "mobility" && value >= 0 ? say.mobility(value) : undefined;
}

/** What the unit can do about the tile; the last part is the answer. */
function reachFacts(): string[] {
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

function prompt(): string | undefined {
  const say = words().status;
  if (paintKey.value !== null)
    return outlined.value?.width === 1 && outlined.value.height === 1
      ? say.otherCorner
      : focus.value
        ? undefined
        : say.paint;
  if (isLifted.value) return say.lifted;
  if (scene.value.units.length === 0) return words().units.none;
  return focus.value ? undefined : isPlaying.value ? say.play : say.idle;
}

function statusLine(): { place?: string; facts: string[]; answer?: string; prompt?: string } {
  const tile = steered.value?.at(-1) ?? focus.value;
  if (!tile) return { facts: [], prompt: prompt() };
  const key = board.value.key(tile.x, tile.y);
  const look = key === null ? undefined : lookOf(key);
  const unit = board.value.unitAt(tile.x, tile.y);
  const reach = reachFacts();
  const answer = reach.pop();
  const facts = [look && terrainLabel(look), unit === null ? undefined : nameOf(unit), viewFact(tile), ...reach];
  return {
    place: `(${tile.x}, ${tile.y})`,
    facts: facts.filter((fact) => fact !== undefined),
    answer,
    prompt: prompt(),
  };
}

export function status(): HTMLElement {
  const said = computed(statusLine);
  const line = h("p", { class: "card status", role: "status" });
  return refill(
    line,
    () => JSON.stringify(said.value),
    (): Child => {
      const { place, facts, answer, prompt: next } = said.value;
      return [
        place && [h("b", {}, place), ` ${facts.join(" · ")}`],
        answer && [" · ", h("b", {}, answer)],
        next && [place && " · ", h("span", { class: "hint" }, next)],
      ];
    },
  );
}
