// The selected unit's traits and its class's. The class's costs are in the table of costs.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Scene, Traits, Unit } from "tilereach";
import { traitNames, weaponsOf } from "tilereach/internal";
import { castOf } from "../../model/plan/cast.ts";
import {
  withClassRenamed,
  withClassTrait,
  withTraitShared,
  withTraitsGivenToClass,
  withUnitTrait,
} from "../../model/units/class-edits.ts";
import { classOf, fullUnitAt, hasOwn, type TraitName, traitIn } from "../../model/units/traits.ts";
import { shownName, UserError, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, classOptions, Hint, Labelled, type Parent, Row, Segments, Select } from "../parts/controls.tsx";
import { TextField } from "../parts/fields.tsx";
import { renderNow } from "../rendering.ts";
import { type Holder, TraitFields } from "./traits.tsx";

function traitText(traits: Traits | undefined, name: TraitName): string {
  const say = words().traits;
  const value = traitIn(traits, name);
  if (name === "attack")
    return (
      weaponsOf(traits?.attack)
        .map((reach) => reach.join("–"))
        .join(", ") || say.no
    );
  return typeof value === "boolean" ? say[value ? "yes" : "no"] : String(value ?? "∞");
}

/** An edit that may find no room for a unit that grows. */
function EditLink({ edit, trait, children }: Parent & { edit: (scene: Scene) => Scene; trait?: TraitName }) {
  const { store, messages } = usePage();
  return (
    <Button
      class="link"
      aria-label={trait && `${children}: ${words().traits[trait]}`}
      onClick={() => messages.attempt(() => store.commit(edit(store.scene.value)))}
    >
      {children}
    </Button>
  );
}

/** A class with no MP leaves them to its units, which is nothing to remark on. */
const differs = (unit: Unit, name: TraitName, scene: Scene) =>
  unit.class !== undefined && hasOwn(unit, name, scene) && (name !== "mp" || classOf(unit, scene)?.mp !== undefined);

function unitHolder(now: Scene, index: number): Holder {
  const unit = castOf(now)[index] as Unit;
  const say = words().classes;
  return {
    traitsIn: (scene) => fullUnitAt(scene, index),
    with: (scene, name, value) => withUnitTrait(scene, index, name, value),
    needsMp: true,
    noteOn: (name) =>
      differs(unit, name, now) && (
        <>
          {say.isOwn(shownName(unit.class ?? ""), traitText(classOf(unit, now), name))}{" "}
          <EditLink trait={name} edit={(scene) => withUnitTrait(scene, index, name, undefined)}>
            {say.useClass}
          </EditLink>
        </>
      ),
  };
}

function classHolder(now: Scene, className: string): Holder {
  const say = words().classes;
  return {
    traitsIn: (scene) => classOf({ class: className }, scene) ?? {},
    with: (scene, name, value) => withClassTrait(scene, className, name, value),
    needsMp: false,
    noteOn(name) {
      const count = castOf(now).filter((unit) => unit.class === className && differs(unit, name, now)).length;
      return (
        count > 0 && (
          <>
            {say.haveOwn(count)}{" "}
            <EditLink trait={name} edit={(scene) => withTraitShared(scene, className, name)}>
              {say.useClass}
            </EditLink>
          </>
        )
      );
    },
  };
}

function renamed(scene: Scene, index: number, text: string): Scene {
  const oldName = castOf(scene)[index]?.class ?? "";
  const newName = text.trim();
  if (newName === shownName(oldName)) return scene;
  const isTaken = Object.keys(scene.classes ?? {}).some(
    (other) => other !== oldName && [other, shownName(other)].includes(newName),
  );
  if (newName === "" || isTaken) throw new UserError(() => words().classes.needName);
  return withClassRenamed(scene, oldName, newName);
}

export function ClassEditor({ index }: { index: number }) {
  const { store, unitCommands, messages } = usePage();
  const scope = useSignal<"unit" | "class">("unit");
  const nameRow = useRef<HTMLDivElement>(null);
  const scene = store.scene.value;
  const unit = castOf(scene)[index] as Unit;
  const name = unit.class;
  const isClass = name !== undefined && scope.value === "class";
  const say = words().classes;

  /** The new class needs a name first, and that field is far above the button. */
  function add(): void {
    unitCommands.addClass();
    scope.value = "class";
    renderNow();
    const field = nameRow.current?.querySelector("input");
    field?.focus();
    field?.select();
  }

  return (
    <>
      <h3 class="title">{say.title}</h3>
      {Object.keys(scene.classes ?? {}).length > 0 && (
        <Labelled label={say.ofUnit}>
          <Select
            label={say.ofUnit}
            options={classOptions(scene.classes, say.none)}
            value={name}
            onChange={unitCommands.setClass}
          />
        </Labelled>
      )}
      {name !== undefined && (
        <>
          <div ref={nameRow}>
            <Labelled label={say.name}>
              <TextField value={shownName(name)} edit={(text, before) => renamed(before, index, text)} />
            </Labelled>
          </div>
          <div class="scope">
            <Segments
              label={say.scope}
              options={[
                { value: "unit", label: say.thisUnit },
                { value: "class", label: say.wholeClass(castOf(scene).filter((one) => one.class === name).length) },
              ]}
              value={scope.value}
              onChange={(to) => (scope.value = to)}
            />
          </div>
        </>
      )}
      <TraitFields holder={isClass ? classHolder(scene, name) : unitHolder(scene, index)} />
      {!isClass && traitNames.some((trait) => differs(unit, trait, scene)) && (
        <EditLink edit={(before) => withTraitsGivenToClass(before, index)}>{say.give}</EditLink>
      )}
      <Hint>{name === undefined ? say.about : say.costHint}</Hint>
      <Row>
        <Button onClick={() => messages.attempt(add)}>{say.add}</Button>
        {name !== undefined && <Button onClick={() => unitCommands.removeClass(name)}>{say.remove}</Button>}
      </Row>
    </>
  );
}
