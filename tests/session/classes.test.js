// Traits on classes and on units, and adding units.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  withClassRenamed,
  withClassTrait,
  withTraitShared,
  withTraitsGivenToClass,
  withUnitTrait,
} from "../../web/src/model/units/class-edits.ts";
import { withTurnSoFar, withUnitId } from "../../web/src/model/units/unit-edits.ts";
import { layer, tileset, tmx } from "../files/map-files.js";
import { field, plain, visit } from "./user.js";

const classes = {
  Gun: { mp: 3, attack: [2, 3], indirect: true, vision: 2 },
  Car: { mp: 6, attack: [1, 1] },
  Ogre: { mp: 4, attack: [1, 1], size: 2, climb: 1 },
  Cart: { mp: 2 },
};
const army = (...units) => visit({ ...field(8), classes, units });
const of = (name, x, y, rest) => ({ x, y, class: name, ...rest });

/** As the solver has them. */
function traits(user, index = user.store.selected.value) {
  const { x, y, team, class: _, ...rest } = user.store.board.value.unit(index);
  return plain(rest);
}
const tables = (user) =>
  user.scene.units.map((_, index) => {
    const board = user.store.board.value;
    return [board.range(index).table(), [...board.attack(index).values]];
  });

test("a class's trait goes to its units, but for one that has its own until that is given up", async () => {
  const user = await army(of("Car", 0, 0), of("Car", 1, 0, { mp: 6 }), of("Car", 2, 0, { mp: 7 }), of("Gun", 3, 0));
  const points = () => user.store.units.value.map(({ mp }) => mp);
  user.enter("75", (text, scene) => withClassTrait(scene, "Car", "mp", Number(text)));
  assert.deepEqual(points(), [75, 75, 7, 3]);
  user.change((scene) => withTraitShared(scene, "Car", "mp"));
  assert.deepEqual(points(), [75, 75, 75, 3]);
});

test("a unit takes away its class's attack and limit, and follows the class again at the class's value", async () => {
  const user = await army(of("Gun", 0, 0));
  const set = (name, value) => user.change((scene) => withUnitTrait(scene, 0, name, value));
  set("attack", null);
  set("vision", null);
  set("mp", 5);
  assert.deepEqual(traits(user), { mp: 5, indirect: true });
  set("attack", [2, 3]);
  set("vision", undefined);
  set("mp", 3);
  assert.deepEqual(user.scene.units, [of("Gun", 0, 0)]);
});

test("a unit gives its own traits to its class", async () => {
  const user = await army(
    of("Gun", 0, 0, {
      attack: [
        [1, 1],
        [3, 4],
      ],
      vision: null,
    }),
    of("Gun", 1, 0),
  );
  user.change((scene) => withTraitsGivenToClass(scene, 0));
  assert.deepEqual(user.scene.units, [of("Gun", 0, 0), of("Gun", 1, 0)]);
  assert.deepEqual(traits(user, 1), {
    mp: 3,
    attack: [
      [1, 1],
      [3, 4],
    ],
    indirect: true,
  });
});

test("removing a class or its MP, and adding a class, change no answer", async () => {
  for (const edit of [
    (user) => user.unitCommands.removeClass("Gun"),
    (user) => user.change((scene) => withClassTrait(scene, "Gun", "mp", undefined)),
    (user) => user.unitCommands.setClass(undefined),
    (user) => user.unitCommands.addClass(),
  ]) {
    const user = await army(of("Gun", 0, 0), of("Gun", 4, 4, { attack: null, mp: 1 }));
    const [scene, before] = [user.scene, tables(user)];
    edit(user);
    assert.notDeepEqual(user.scene, scene);
    assert.deepEqual(tables(user), before);
  }
});

test("a class grows only if all its units have room, and one at the edge steps back", async () => {
  const user = await army(of("Car", 7, 7), of("Car", 0, 0), of("Gun", 2, 2, { name: "Bo" }));
  const grow = (size) => user.enter(size, (text, scene) => withClassTrait(scene, "Car", "size", Number(text)));
  assert.equal(grow("3").message, "Car 2 has no room to grow. Bo already stands on (2, 2).");
  assert.equal(user.store.canUndo.value, false);
  grow("2");
  assert.deepEqual(user.scene.units[0], of("Car", 6, 6));
  assert.equal(user.picture.value.foreground.pieces[1].size, 2);
});

test("a unit with no room for its new class keeps its size, and the page says so", async () => {
  const user = await army(of("Car", 0, 0), of("Car", 1, 1));
  user.unitCommands.setClass("Ogre");
  assert.equal(user.scene.units[0].size, 1);
  assert.match(user.toast, /no room to grow here/);
});

test("a size that only the class has counts in dragging, resizing and a changed text", async () => {
  const user = await army(of("Ogre", 0, 0), of("Car", 4, 4));
  user.drag([0, 0], [3, 3]);
  assert.deepEqual(user.scene.units[0], of("Ogre", 0, 0));
  user.drag([0, 0], [7, 0]);
  assert.deepEqual(user.scene.units[0], of("Ogre", 6, 0));
  user.groundCommands.resize({ width: 7, height: 8 });
  assert.match(user.toast, /Ogre 1/);
  user.store.undo();
  user.edit((text) => text.replace(/1$/gm, ""));
  assert.match(user.toast, /Ogre 1/);
});

test("a unit that waits for a place keeps its traits if its class goes meanwhile", async () => {
  const user = await army(of("Car", 0, 0), of("Gun", 7, 0));
  user.edit((text) => text.replace(/1$/gm, ""));
  user.unitCommands.removeClass("Gun");
  user.edit((text) => text.replace(/1$/gm, "11"));
  assert.deepEqual(traits(user, 1), classes.Gun);
});

test("a change of class leaves nothing of the old one, by whatever way and name", async () => {
  const ways = [
    (user) => user.change((scene) => withClassRenamed(scene, "Cart", "Wagon")),
    (user) => user.change((scene) => withClassRenamed(scene, "Gun", "Cannon")),
    (user) => user.unitCommands.setClass(undefined),
    (user) => user.unitCommands.removeClass("Gun"),
    (user) => user.unitCommands.addClass(),
    (user) => user.unitCommands.setClass("Ogre"),
  ];
  for (const way of ways) {
    const user = await army(of("Gun", 0, 0));
    way(user);
    user.unitCommands.setClass("Car");
    assert.deepEqual(traits(user), classes.Car);
  }
});

test("what a unit had of its own stays through a change of class, but for its MP", async () => {
  const user = await army(of("Gun", 0, 0, { mp: 9, skirmisher: true }));
  user.unitCommands.setClass("Cart");
  assert.deepEqual(traits(user), { mp: 2, skirmisher: true });
});

test("in Tanks and artillery, after Tank is renamed, an Artillery that becomes one fires as one", async () => {
  const user = await visit();
  user.example("modern");
  const [tank, gun] = ["Tank", "Artillery"].map((name) => user.scene.units.findIndex((unit) => unit.class === name));
  user.change((scene) => withClassRenamed(scene, "Tank", "Panzer"));
  user.unitCommands.selectUnit(gun);
  user.unitCommands.setClass("Panzer");
  assert.deepEqual(traits(user), traits(user, tank));
  assert.deepEqual([traits(user).attack, traits(user).indirect], [[1, 1], undefined]);
});

const earlier = {
  ...field(8),
  classes: { Infantry: { mp: 3 }, Panzer: { mp: 6 }, Artillery: { mp: 5 }, Recon: { mp: 8 } },
  units: [
    of("Artillery", 0, 0, { mp: 5, attack: [2, 3], indirect: true }),
    of("Artillery", 2, 0, { mp: 4, attack: [2, 3] }),
    of("Panzer", 4, 0, { mp: 6, attack: [1, 1] }),
    of("Infantry", 6, 0, { mp: 3, attack: [1, 1], size: 2 }),
  ],
};

test("in an earlier release's link a unit takes its new class's attack, and the others answer as before", async () => {
  for (const [name, mp] of [
    ["Panzer", 6],
    ["Recon", 8],
  ]) {
    const user = await visit(earlier);
    assert.deepEqual(user.scene.units, earlier.units);
    const before = tables(user);
    user.unitCommands.setClass(name);
    assert.deepEqual(traits(user), { mp, attack: [1, 1] });
    assert.deepEqual(tables(user).slice(1), before.slice(1));
    user.unitCommands.selectUnit(3);
    user.unitCommands.setClass("Artillery");
    assert.deepEqual(traits(user), { mp: 5, attack: [2, 3], indirect: true, size: 2 });
  }
});

test("between classes that hold no traits, a unit keeps its own", async () => {
  const units = [of("Elf", 0, 0, { mp: 5, attack: [1, 2] })];
  const user = await visit({ ...field(4), classes: { Elf: { mp: 5 }, Ent: { mp: 2 }, Imp: {} }, units });
  for (const name of ["Ent", "Imp"]) {
    user.unitCommands.setClass(name);
    assert.deepEqual(traits(user), { mp: 2, attack: [1, 2] });
  }
});

test("in every example, an added unit has the class and traits of the selected one", async () => {
  for (const name of ["classic", "modern", "hexes", "dungeon", "terraces"]) {
    const user = await visit();
    user.example(name);
    for (const [index, model] of user.scene.units.entries()) {
      for (const side of ["ally", "enemy"]) {
        user.unitCommands.selectUnit(index);
        user.unitCommands.addUnit(side);
        const { name: _name, id: _id, ...expected } = traits(user, index);
        assert.equal(user.scene.units.at(-1).class, model.class);
        assert.deepEqual(traits(user, user.scene.units.length - 1), expected);
        user.store.undo();
      }
    }
  }
});

test("an added unit has its model's own traits, and not its name, id or spent MP", async () => {
  const user = await army(of("Gun", 0, 0, { attack: null, drop: 2, name: "Al", id: "al", mpLeft: 1, moved: true }));
  user.unitCommands.addUnit("ally");
  assert.deepEqual(user.scene.units[1], of("Gun", 1, 0, { attack: null, drop: 2, team: 0 }));
});

test("an added large unit stands where all of it fits on open ground, or the page says that there is no room", async () => {
  const user = await visit({ map: ["111#1#11", "111#1#11"], classes, units: [of("Ogre", 0, 0)] });
  user.unitCommands.addUnit("ally");
  assert.deepEqual(user.scene.units[1], of("Ogre", 6, 0, { team: 0 }));
  const full = await visit({ map: ["111", "111"], classes, units: [of("Ogre", 0, 0)] });
  assert.throws(() => full.unitCommands.addUnit("enemy"), /no room/);
});

test("the first unit of a new map can attack, however the map came, and a link's stays as it is", async () => {
  const tiled = tmx({ width: 2, height: 1 }, tileset({ firstgid: 1 }, { 0: { cost: 1 } }), layer("ground", [1, 1]));
  const ways = [
    (user) => user.documents.beginBlank(),
    (user) => user.paste("..#\n.@."),
    (user) => user.open({ "level.tmx": tiled }),
    (user) => user.open({ "level.txt": "121\n111" }),
    (user) => user.paste("1211\n1111\n1131").then(() => user.fill("1211\n1111\n1133")),
    (user) => user.paste("....\n.@..").then(() => user.edit((text) => text.replace(".", "@"))),
  ];
  for (const way of ways) {
    const user = await visit();
    await way(user);
    assert.deepEqual([...new Set(user.scene.units.map(({ attack }) => String(attack)))], ["1,1"], String(way));
  }
  const linked = await visit(field(3, { x: 0, y: 0, mp: 1 }));
  linked.edit((text) => text.replace("111", "112"));
  assert.deepEqual((await linked.reload()).scene.units, [{ x: 0, y: 0, mp: 1 }]);
});

test("an id that another unit has is refused by that unit's name", async () => {
  const user = await army(of("Car", 0, 0), of("Car", 1, 0, { id: "ab", name: "Bo" }));
  const enter = (id) => user.enter(id, (text, scene) => withUnitId(scene, 0, text));
  assert.equal(enter("ab").message, "Bo already has that ID.");
  assert.equal(enter("abc"), undefined);
  assert.equal(user.scene.units[0].id, "abc");
});

test("an earlier release's indirect unit that has spent MP has no shot, and one that is given fewer MP now has", async () => {
  const gun = { x: 0, y: 0, mp: 2, attack: [2, 2], indirect: true };
  const shots = (user) => user.view.tableAs("csv").trim();
  const scene = (unit) => ({ map: ["111"], units: [unit], view: { show: "attack" } });
  assert.equal(shots(await visit(scene({ ...gun, mpLeft: 1 }))), "0,0,0");
  const user = await visit(scene(gun));
  user.change((now) => withTurnSoFar(now, 0, { mpLeft: 1 }));
  assert.equal(shots(await user.reload()), "0,0,1");
});
