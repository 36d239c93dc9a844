// Scenes of earlier releases, whose units had every trait themselves and did not say whether they had moved.

import { type Preset, presets, type Scene, type Traits, type Unit } from "tilereach";
import { traitNames } from "tilereach/internal";
import { castOf } from "../plan/cast.ts";
import { commonest } from "../support/lists.ts";
import { own } from "../support/records.ts";
import { holdsTraits, inFull, ownPartOf, traitsOf } from "./traits.ts";
import { withEachUnit } from "./unit-edits.ts";

/** Such a unit had moved if it had spent MP. The page now says `moved` wherever it says `mpLeft`. */
export function withMovesNoted(scene: Scene): Scene {
  const hasMoved = ({ indirect, moved, mp = 0, mpLeft = mp }: Unit) => indirect && moved === undefined && mpLeft < mp;
  if (!castOf(scene).some(hasMoved)) return scene;
  return withEachUnit(scene, (unit) => (hasMoved(unit) ? { ...unit, moved: true } : unit));
}

const earlierTraits = traitNames.filter((name) => name !== "mp" && name !== "vision");

/** The preset that has the scene's grid and most of its classes' names. */
function presetBehind({ grid = "square", classes = {} }: Scene): Preset | undefined {
  const names = Object.keys(classes);
  return Object.values<Preset>(presets).find(
    ({ scene }) => scene.grid === grid && 2 * names.filter((name) => own(scene.classes, name)).length > names.length,
  );
}

/** What a preset gave the units of a class. Where they differ from one another, the commonest value is the class's. */
function traitsGiven(preset: Preset, name: string, members: readonly Unit[]): Traits {
  const template = own(preset.units, name);
  const usual = inFull({ x: 0, y: 0, ...(template ?? Object.values(preset.units)[0]) }, preset.scene);
  if (members.length === 0) return traitsOf(usual, earlierTraits);
  const shared = earlierTraits.flatMap((trait) => {
    const value = commonest(members.flatMap((unit) => JSON.stringify(unit[trait] ?? undefined) ?? []));
    return value === undefined || (template && usual[trait] === undefined) ? [] : [[trait, JSON.parse(value)]];
  });
  return Object.fromEntries(shared);
}

/** In a scene that was made with a preset, moves the traits from the units to their classes. No answer changes. */
export function withTraitsOnClasses(scene: Scene): Scene {
  const entries = Object.entries(scene.classes ?? {});
  const preset = scene.preset === undefined && entries.some(([, one]) => !holdsTraits(one)) && presetBehind(scene);
  if (!preset) return scene;
  const membersOf = (name: string) => castOf(scene).filter((unit) => unit.class === name);
  const classes = Object.fromEntries(
    entries.map(([name, one]) => [
      name,
      holdsTraits(one) ? one : { ...traitsGiven(preset, name, membersOf(name)), ...one },
    ]),
  );
  return withEachUnit({ ...scene, classes }, (unit) => ownPartOf(inFull(unit, scene), { classes }));
}
