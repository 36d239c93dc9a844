// The fields for every trait, of a unit or of a class.
import type { ComponentChildren } from "preact";
import { limits, type Reach, type Scene, type Traits } from "tilereach";
import { weaponsOf } from "tilereach/internal";
import { extraBounds, mpBounds } from "../../model/support/typed-numbers.ts";
import type { TraitValue } from "../../model/units/class-edits.ts";
import { plainAttack, type TraitName, traitIn } from "../../model/units/traits.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, IconButton, Labelled } from "../parts/controls.tsx";
import { NumberField, OptionalNumberField } from "../parts/fields.tsx";

/** Whose traits are edited. */
export interface Holder {
  traitsIn(scene: Scene): Traits;
  with(scene: Scene, name: TraitName, value: TraitValue): Scene;
  /** What to say under a trait's field, such as that it is the unit's own. */
  noteOn(name: TraitName): ComponentChildren;
  /** A class may have no MP. */
  needsMp: boolean;
}

const distanceBounds = { least: 0, most: limits.attackDistance, isWhole: true };
const bounds = {
  mp: mpBounds,
  size: { least: 1, most: limits.unitSize, isWhole: true },
  vision: { least: 0, most: limits.vision, isWhole: true },
  climb: extraBounds,
  drop: extraBounds,
  climbCost: extraBounds,
};

const attackOf = (weapons: readonly Reach[]) => (weapons.length > 1 ? weapons : (weapons[0] ?? null));

/** Each end of the distance pushes the other along, so that the two can be typed in either order. */
function WeaponFields({ holder, at, reach }: { holder: Holder; at: number; reach: Reach }) {
  const { scene, commit } = usePage().store;
  const weaponsIn = (one: Scene) => weaponsOf(holder.traitsIn(one).attack);
  const changed = (before: Scene, change: (old: Reach) => Reach[]) =>
    holder.with(
      before,
      "attack",
      attackOf(weaponsIn(before).flatMap((old, index) => (index === at ? change(old) : [old]))),
    );
  const say = words().traits;
  const isOnly = weaponsIn(scene.value).length === 1;
  const named = (label: string) => (isOnly ? label : `${say.weapon(at + 1)}: ${label}`);
  return (
    <div class="labelled">
      <span>{isOnly ? say.distance : say.weapon(at + 1)}</span>
      {!isOnly && (
        <IconButton
          icon="close"
          class="square quiet"
          label={named(words().remove)}
          onClick={() => commit(changed(scene.value, () => []))}
        />
      )}
      <NumberField
        label={named(say.least)}
        value={reach[0]}
        bounds={distanceBounds}
        edit={(least, before) => changed(before, ([, most]) => [[least, Math.max(least, most)]])}
      />
      –
      <NumberField
        label={named(say.most)}
        value={reach[1]}
        bounds={distanceBounds}
        edit={(most, before) => changed(before, ([least]) => [[Math.min(least, most), most]])}
      />
    </div>
  );
}

function AttackFields({ holder }: { holder: Holder }) {
  const { scene, commit } = usePage().store;
  const weapons = weaponsOf(holder.traitsIn(scene.value).attack);
  const set = (all: readonly Reach[]) => commit(holder.with(scene.value, "attack", attackOf(all)));
  const beyond = Math.min(Math.max(...weapons.map(([, most]) => most)) + 1, limits.attackDistance);
  const say = words().traits;
  return (
    <>
      <div class="row spread">
        <Checkbox label={say.attack} checked={weapons.length > 0} onChange={(can) => set(can ? [plainAttack] : [])} />
        {weapons.length > 0 && weapons.length < limits.weapons && (
          <Button class="link" onClick={() => set([...weapons, [beyond, beyond]])}>
            {say.addWeapon}
          </Button>
        )}
      </div>
      {weapons.map((reach, at) => (
        <WeaponFields key={at} holder={holder} at={at} reach={reach} />
      ))}
    </>
  );
}

function TraitField({ holder, name }: { holder: Holder; name: TraitName }) {
  const { scene, commit } = usePage().store;
  const traits = holder.traitsIn(scene.value);
  const label = words().traits[name];
  if (name === "attack") return <AttackFields holder={holder} />;
  if (name === "indirect" || name === "zoc" || name === "skirmisher" || name === "passEnemies") {
    const set = (isOn: boolean) => commit(holder.with(scene.value, name, isOn));
    return <Checkbox label={label} checked={Boolean(traitIn(traits, name))} onChange={set} />;
  }
  const none = traitIn(undefined, name);
  const edit = (value: number | undefined, before: Scene) => holder.with(before, name, value ?? none);
  return (
    <Labelled label={label}>
      {name === "size" || (name === "mp" && holder.needsMp) ? (
        <NumberField value={traits[name] ?? 1} bounds={bounds[name]} edit={edit} />
      ) : (
        <OptionalNumberField
          placeholder={none === null ? "∞" : none?.toString()}
          value={traits[name]}
          bounds={bounds[name]}
          edit={edit}
        />
      )}
    </Labelled>
  );
}

/** In the order of their fields. */
const names = [
  "mp",
  "attack",
  "indirect",
  "zoc",
  "skirmisher",
  "passEnemies",
  "size",
  "vision",
  "climb",
  "drop",
  "climbCost",
] as const;

/** A trait that could change nothing in this scene is left out, unless it is given. */
export function TraitFields({ holder }: { holder: Holder }) {
  const scene = usePage().store.scene.value;
  const traits = holder.traitsIn(scene);
  const hasHeights = scene.heights !== undefined;
  const matters: Partial<Record<TraitName, boolean>> = {
    indirect: traits.attack !== undefined,
    climb: hasHeights,
    drop: hasHeights,
    climbCost: hasHeights,
  };
  return names.map((name) => {
    const note = holder.noteOn(name);
    if (matters[name] === false && traits[name] === undefined && !note) return null;
    return (
      <div key={name} class={note ? "trait noted" : "trait"}>
        <TraitField holder={holder} name={name} />
        {note && <p class="hint">{note}</p>}
      </div>
    );
  });
}
