// A plan and its notes belong to one level. While another level of the text or project is open, they are put aside.
import type { Scene } from "tilereach";
import { changed, own, without } from "../support/records.ts";
import { pairUnits } from "../units/pairing.ts";
import type { Change } from "./change.ts";
import type { MapDocument } from "./document.ts";
import { namedByPlan, withReferencesFollowed } from "./references.ts";

const picked = <Value>(record: Record<string, Value> | undefined, names: ReadonlySet<string>) =>
  Object.entries(record ?? {}).filter(([name]) => names.has(name));

/** A scene with no tiles: the plan, the notes, and what the plan refers to. */
function planApart({ plan, notes, units, terrain, edgeKinds, classes }: Scene): Scene {
  const named = namedByPlan({ plan });
  return {
    ...{ version: 1, map: [], plan, notes, units, classes },
    terrain: Object.fromEntries(picked(terrain, named.keys)),
    edgeKinds: Object.fromEntries(picked(edgeKinds, named.kinds)),
  };
}

/** Without the plan and the notes, and without the names that the plan gave to waiting units. */
export function withoutPlanning(document: MapDocument): MapDocument {
  const { scene, settings } = document;
  const waitingUnits = settings.waitingUnits?.map((waiting) => changed(waiting, { name: undefined }));
  return {
    ...document,
    scene: withReferencesFollowed(scene, changed(scene, { plan: undefined, notes: undefined })),
    settings: { ...settings, waitingUnits },
  };
}

/** The scene with the plan, the notes and the view of another version of the same level. */
export function withPlanningOf(scene: Scene, from: Scene): Scene {
  const lacking = <Value>(mine: Record<string, Value> | undefined, theirs: typeof mine, names: ReadonlySet<string>) => {
    const added = picked(theirs, names).filter(([name]) => !own(mine, name));
    return added.length > 0 ? { ...mine, ...Object.fromEntries(added) } : mine;
  };
  const { plan, notes, view } = from;
  const named = namedByPlan(from);
  const terrain = lacking(scene.terrain, from.terrain, named.keys);
  const edgeKinds = lacking(scene.edgeKinds, from.edgeKinds, named.kinds);
  const pairs = pairUnits(from.units, scene.units, true);
  const edited = changed(scene, { terrain, edgeKinds, plan, notes, view });
  return withReferencesFollowed(from, edited, { unitNow: (index) => pairs[index] ?? -1 });
}

/** Makes a change that leads from one level to another, each known by a name of its own. */
export function acrossLevels(
  document: MapDocument,
  [from, to]: readonly [string | undefined, string | undefined],
  change: (document: MapDocument) => Change,
): Change {
  if (from === undefined || to === undefined || from === to) return change(document);
  const { plan = [], notes = [] } = document.scene;
  const isPlanned = plan.length + notes.length > 0;
  const bare = withoutPlanning(document);
  const plansAside = { ...document.settings.plansAside, ...(isPlanned && { [from]: planApart(document.scene) }) };
  const made = change({ ...bare, settings: { ...bare.settings, plansAside } });
  const { scene, settings } = made.document;
  const aside = own(settings.plansAside, to);
  const planned = aside && withPlanningOf(scene, aside);
  const view = scene.view?.step === undefined ? scene.view : { ...scene.view, step: planned?.plan?.length ?? 0 };
  return {
    document: {
      ...made.document,
      scene: changed(planned ?? scene, { view }),
      settings: { ...settings, plansAside: without(settings.plansAside, to) },
    },
    losses: { ...made.losses, planAside: isPlanned },
  };
}
