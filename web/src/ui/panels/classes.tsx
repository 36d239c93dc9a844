// The selected unit's class: its name and MP. Its costs are in the table of costs.
import type { Scene } from "tilereach";
import { own } from "../../model/support/records.ts";
import { mpBounds } from "../../model/support/typed-numbers.ts";
import { withClassMp, withClassRenamed } from "../../model/units/unit-edits.ts";
import { shownName, UserError, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Hint, Labelled, Row } from "../parts/controls.tsx";
import { OptionalNumberField, TextField } from "../parts/fields.tsx";

function ClassFields({ name }: { name: string }) {
  const { committed, selected } = usePage().store;
  const mp = own(committed.value.classes, name)?.mp;
  const withOwnMp = committed.value.units.filter(
    (unit) => unit.class === name && mp !== undefined && unit.mp !== mp,
  ).length;

  function renamed(text: string, scene: Scene): Scene {
    const oldName = scene.units[selected.value ?? 0]?.class ?? name;
    const newName = text.trim();
    if (newName === shownName(oldName)) return scene;
    const isTaken = Object.keys(scene.classes ?? {}).some(
      (other) => other !== oldName && [other, shownName(other)].includes(newName),
    );
    if (newName === "" || isTaken) throw new UserError(() => words().classes.needName);
    return withClassRenamed(scene, oldName, newName);
  }

  const say = words().classes;
  return (
    <>
      <Labelled label={say.name}>
        <TextField value={shownName(name)} edit={renamed} />
      </Labelled>
      <Labelled label={say.mp}>
        <OptionalNumberField
          value={mp}
          bounds={mpBounds}
          edit={(to, scene) => withClassMp(scene, name, to, selected.value)}
        />
      </Labelled>
      {withOwnMp > 0 && <Hint>{say.ownMp(withOwnMp)}</Hint>}
    </>
  );
}

export function ClassEditor() {
  const { store, unitCommands, messages } = usePage();
  const name = store.selectedUnit.value?.class;

  function remove(removed: string): void {
    const count = store.scene.value.units.filter((unit) => unit.class === removed).length;
    store.commit(withClassRenamed(store.scene.value, removed, undefined));
    store.announceStep(() => words().classes.removed(shownName(removed), count));
  }

  const say = words().classes;
  return (
    <>
      <h3 class="title">{say.title}</h3>
      {name !== undefined && <ClassFields name={name} />}
      <Hint>{name === undefined ? say.about : say.costHint}</Hint>
      <Row>
        <Button onClick={() => messages.attempt(unitCommands.addClass)}>{say.add}</Button>
        {name !== undefined && <Button onClick={() => remove(name)}>{say.remove}</Button>}
      </Row>
    </>
  );
}
