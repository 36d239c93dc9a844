// What the kind of edge in hand does to a step: for everyone, and for the selected unit's class.
import type { EdgeEffect, EdgeKind, Scene } from "tilereach";
import { edgeColour } from "../../drawing/edge-look.ts";
import { own } from "../../model/support/records.ts";
import { extraBounds } from "../../model/support/typed-numbers.ts";
import { withClassEdge, withEdgeKind } from "../../model/terrain/edges.ts";
import { shownName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, ColourField, Labelled, Row } from "../parts/controls.tsx";
import { CostField, OptionalNumberField } from "../parts/fields.tsx";

interface EffectProps {
  effect: EdgeEffect;
  changed: (change: EdgeEffect, scene: Scene) => Scene;
  /** Puts a class's name before each label. */
  whose?: string;
}

function EffectFields({ effect: { cost, extra, stops }, changed, whose }: EffectProps) {
  const { scene, commit } = usePage().store;
  const say = words().edges;
  const named = (label: string) => (whose === undefined ? label : say.forClass(whose, label));
  return (
    <>
      <Checkbox
        label={named(say.bars)}
        checked={cost === null}
        onChange={(isOn) => commit(changed({ cost: isOn ? null : undefined }, scene.value))}
      />
      {cost !== null && (
        <>
          <Labelled label={named(say.cost)}>
            <CostField
              value={cost}
              edit={(value, before) => changed({ cost: value }, before)}
              clear={(before) => changed({ cost: undefined }, before)}
            />
          </Labelled>
          <Labelled label={named(say.extra)}>
            <OptionalNumberField
              placeholder="0"
              value={extra}
              bounds={extraBounds}
              edit={(value, before) => changed({ extra: value }, before)}
            />
          </Labelled>
          <Checkbox
            label={named(say.stops)}
            checked={stops ?? false}
            onChange={(isOn) => commit(changed({ stops: isOn || undefined }, scene.value))}
          />
        </>
      )}
    </>
  );
}

function ClassEffect({ name, className }: { name: string; className: string }) {
  const { scene, classes, commit } = usePage().store;
  const effect = own(own(classes.value, className)?.edges, name);
  return (
    <>
      <Checkbox
        label={words().edges.differs(shownName(className))}
        checked={effect !== undefined}
        onChange={(isOn) => commit(withClassEdge(scene.value, className, name, isOn ? {} : undefined))}
      />
      {effect && (
        <div class="stack inset">
          <EffectFields
            whose={shownName(className)}
            effect={effect}
            changed={(change, before) => withClassEdge(before, className, name, change)}
          />
        </div>
      )}
    </>
  );
}

interface KindProps {
  name: string;
  kind: EdgeKind;
}

export function EdgeEffects({ name, kind }: KindProps) {
  const { store } = usePage();
  const className = store.selectedUnit.value?.class;
  const changed = (change: Partial<EdgeKind>, scene = store.scene.value) => withEdgeKind(scene, name, change);
  return (
    <>
      <EffectFields effect={kind} changed={changed} />
      <Checkbox
        label={words().edges.opaque}
        checked={kind.opaque ?? false}
        onChange={(isOn) => store.commit(changed({ opaque: isOn || undefined }))}
      />
      {className !== undefined && <ClassEffect name={name} className={className} />}
    </>
  );
}

export function EdgeDetails({ name, kind }: KindProps) {
  const { store, groundCommands, messages } = usePage();
  return (
    <div class="stack boxed">
      <EdgeEffects name={name} kind={kind} />
      <Row>
        <ColourField
          value={edgeColour(name, kind)}
          onInput={(color) => store.commit(withEdgeKind(store.scene.value, name, { color }), `edge colour ${name}`)}
        />
        <Button class="link" onClick={() => messages.attempt(() => groundCommands.removeEdgeKind(name))}>
          {words().remove}
        </Button>
      </Row>
    </div>
  );
}
