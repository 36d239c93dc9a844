// "Use a game's costs": giving the open scene a game, and changing what its terrains stand for.

import { computed } from "@preact/signals-core";
import { type PresetName, presets, type Scene } from "tilereach";
import { namedByPlan } from "../../model/document/references.ts";
import { castOf } from "../../model/plan/cast.ts";
import { own } from "../../model/support/records.ts";
import { gameOf } from "../../model/terrain/game-points.ts";
import { type ClassMatches, suggestedClasses } from "../../model/terrain/preset-classes.ts";
import { isSpare, type Matches } from "../../model/terrain/preset-matches.ts";
import { withMatches } from "../../model/terrain/preset-rematch.ts";
import { withPreset } from "../../model/terrain/presets.ts";
import { sentences, shownName, type Text, words } from "../../wording/index.ts";
import type { Store } from "../document/store.ts";

/** `commitOnGrid` returns the message about edges that went. A command that cannot be done throws, and changes nothing. */
export function createGameCosts(store: Store, commitOnGrid: (next: Scene) => Text | null) {
  const { scene } = store;

  const plan = computed(() => scene.value.plan);
  /** In Play the counts are of the step on show, so the level's own tiles are looked at too. */
  const spares = computed(() => {
    const painted = namedByPlan({ plan: plan.value }).keys;
    const isUsed = (key: string) =>
      store.counts.value.get(key) ||
      painted.has(key) ||
      (painted.size > 0 && scene.value.map.some((row) => row.includes(key)));
    return store.terrainOrder.value.filter((key) => isSpare(scene.value, key) && !isUsed(key));
  });
  /** The terrains whose match is the user's to choose. */
  const asked = computed(() => store.listedTerrains.value.filter(({ key }) => !spares.value.includes(key)));

  const matching = (matches: Matches) => ({ terrains: store.terrains.value, spares: spares.value, matches });

  function classesFor(name: PresetName) {
    const areEdited = store.document.value.settings.parts?.includes("classes") ?? false;
    return suggestedClasses(scene.value, presets[name], areEdited);
  }

  function use(name: PresetName, matches: Matches, classMatches: ClassMatches = classesFor(name)): void {
    const before = store.document.value;
    const next = withPreset(scene.value, name, matching(matches), classMatches);
    const lastClasses = gameOf(scene.value)?.scene.classes;
    const isMissed = (one: string) => !own(lastClasses, one) || castOf(scene.value).some((unit) => unit.class === one);
    const gone = Object.keys(scene.value.classes ?? {}).filter((one) => !own(next.classes, one) && isMissed(one));
    const lost = commitOnGrid(next);
    const said = () =>
      sentences(
        words().presets.applied(words().presets.names[name]),
        gone.length > 0 && words().presets.replaced(gone.map(shownName)),
        lost?.(),
      );
    store.announceStep(said, store.document.value.settings !== before.settings ? undefined : null);
  }

  function rematch(matches: Matches): void {
    const next = withMatches(scene.value, matching(matches));
    if (next === scene.value) return;
    store.commit(next);
    store.announceStep(() => words().presets.rematched);
  }

  return { asked, classesFor, use, rematch };
}
