// The list of units, and the selected one's settings.
import { limits, type Unit } from "tilereach";
import { camera, geometry, reveal } from "../drawing/camera.ts";
import { teamColour, teamShape } from "../drawing/pieces.ts";
import { withNewUnit, withoutUnit, withUnit } from "../state/edits.ts";
import { attempt, Mistake } from "../state/messages.ts";
import { board, changeView, commit, scene, selected, selectedUnit } from "../state/store.ts";
import { unitLabel, words } from "../wording/index.ts";
import { classEditor } from "./classes.ts";
import { button, checkbox, fold, labelled, row, select } from "./controls.ts";
import { type Child, h, icon, part, when } from "./dom.ts";
import { mpBounds, numberField, numberFrom, textField } from "./fields.ts";

const changed = (change: Partial<Unit>) => withUnit(scene.value, selected.value ?? 0, change);
const unit = (): Unit => selectedUnit.value ?? { x: 0, y: 0, mp: 0 };

function selectUnit(index: number): void {
  changeView({ unit: index });
  reveal(unit());
}

/** Like the selected unit, and near it. An enemy stands a little way off. */
function addUnit(isEnemy: boolean): void {
  const model = selectedUnit.value ?? { ...geometry.value.tileAt(camera.value), mp: 5 };
  const ownTeam = model.team ?? 0;
  const otherTeam =
    scene.value.units.map(({ team = 0 }) => team).find((team) => team !== ownTeam) ?? (ownTeam === 0 ? 1 : 0);
  const added: Unit = {
    x: model.x + (isEnemy ? 4 : 0),
    y: model.y,
    mp: model.mp,
    class: model.class,
    team: isEnemy ? otherTeam : ownTeam,
    attack: model.attack ?? [1, 1],
  };
  attempt(() => {
    const next = withNewUnit(scene.value, board.value, added);
    if (!next) throw new Mistake(() => words().units.noRoom);
    commit(next);
    reveal(unit());
  });
}

function unitList(count: number): Child {
  const label = (index: number) => () => {
    const listed = scene.value.units[index];
    return `${unitLabel(listed, index)} · ${words().units.team} ${listed?.team ?? 0}`;
  };
  const options = Array.from({ length: count }, (_, index) => ({ value: String(index), label: label(index) }));
  const badge = part(
    () => unit().team ?? 0,
    (team) => icon(teamShape(team, { x: 12, y: 12 }, 8), teamColour(team)),
  );
  const menu = select(
    options,
    () => String(selected.value),
    (index) => selectUnit(Number(index)),
    { "aria-label": () => words().units.selected },
  );
  return (
    count > 0 &&
    row(
      badge,
      menu,
      button(
        () => words().remove,
        () => commit(withoutUnit(scene.value, selected.value ?? 0)),
      ),
    )
  );
}

function attackFields(): Child {
  const bounds = { least: 0, most: limits.attackDistance, isWhole: true };
  const reach = () => unit().attack ?? ([1, 1] as const);
  // The other end gives way, so that the two can be typed in either order.
  const least = numberField(
    () => reach()[0],
    bounds,
    (min) => changed({ attack: [min, Math.max(min, reach()[1])] }),
    { "aria-label": () => words().units.attackMin },
  );
  const most = numberField(
    () => reach()[1],
    bounds,
    (max) => changed({ attack: [Math.min(max, reach()[0]), max] }),
    { "aria-label": () => words().units.attackMax },
  );
  return [
    h(
      "div",
      { class: "labelled" },
      h("span", {}, () => words().units.attackDistance),
      least,
      "–",
      most,
    ),
    flag("indirect"),
  ];
}

function flag(name: "indirect" | "skirmisher" | "zoc"): HTMLElement {
  return checkbox(
    () => words().units[name],
    () => unit()[name] ?? name === "zoc",
    (isOn) => commit(changed({ [name]: isOn })),
  );
}

function unitEditor(): Child {
  const place = (axis: "x" | "y") =>
    numberField(
      () => unit()[axis],
      { least: 0, most: limits.side - 1, isWhole: true },
      (value) => changed({ [axis]: value }),
      { "aria-label": axis },
    );
  const withMpLeft = (text: string) => changed({ mpLeft: text.trim() === "" ? undefined : numberFrom(text, mpBounds) });
  return [
    labelled(
      () => words().units.name,
      textField(
        () => unit().name ?? "",
        (name) => changed({ name: name || undefined }),
      ),
    ),
    labelled(
      () => words().units.team,
      numberField(
        () => unit().team ?? 0,
        { least: 0, most: 9999, isWhole: true },
        (team) => changed({ team }),
      ),
    ),
    h(
      "div",
      { class: "labelled" },
      h("span", {}, () => words().units.place),
      place("x"),
      ",",
      place("y"),
    ),
    labelled(
      () => words().units.mpLeft,
      textField(() => String(unit().mpLeft ?? ""), withMpLeft, {
        class: "number",
        inputmode: "decimal",
        placeholder: () => String(unit().mp),
      }),
    ),
    checkbox(
      () => words().units.canAttack,
      () => unit().attack !== undefined,
      (can) => commit(changed({ attack: can ? [1, 1] : undefined })),
    ),
    when(() => unit().attack !== undefined, attackFields),
    flag("zoc"),
    flag("skirmisher"),
  ];
}

export function unitsSection(): HTMLElement {
  return fold(
    () => words().units.title,
    () => [
      row(
        button(
          () => words().units.addAlly,
          () => addUnit(false),
        ),
        button(
          () => words().units.addEnemy,
          () => addUnit(true),
        ),
      ),
      part(() => scene.value.units.length, unitList),
      when(
        () => selected.value !== null,
        () => [unitEditor(), classEditor()],
      ),
    ],
  );
}
