// Each preset against the facts of its game. docs/presets.md gives the sources.
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScene, presets } from "tilereach";
import { solver } from "./support.js";

/** The first unit stands at the top left. The others are written `[x, y, class, team]`. */
function boardOf(name, className, map, others = [], rest = {}) {
  const units = [[0, 0, className, 0], ...others].map(([x, y, one, team]) => ({ x, y, class: one, team }));
  return solver.board({ ...presets[name].scene, map, units, ...rest });
}
const tableOf = (...scene) =>
  boardOf(...scene)
    .range(0)
    .table();
const hits = (...scene) =>
  boardOf(...scene)
    .attack(0)
    .values.join(" ");
const sees = (...scene) =>
  boardOf(...scene)
    .visible(0)
    .values.join(" ");
const along = (kind) => ({ edges: [{ kind, from: { x: 0, y: 0 }, to: { x: 1, y: 0 } }] });

test("a preset's units are valid in its scene, and write out the traits of their classes", () => {
  assert.equal(Object.keys(presets).length, 7);
  for (const { scene, units } of Object.values(presets)) {
    assert.deepEqual(Object.keys(units), Object.keys(scene.classes));
    const map = new Array(3).fill(Object.keys(scene.terrain).join(""));
    for (const [name, unit] of Object.entries(units)) {
      const whole = { version: 1, ...scene, map, units: [{ ...unit, x: 0, y: 0 }] };
      assert.deepEqual(checkScene(whole), whole);
      assert.deepEqual(solver.board({ ...whole, units: [{ x: 0, y: 0, class: name }] }).unit(0), whole.units[0]);
    }
  }
  const artillery = { class: "Artillery", mp: 5, attack: [2, 3], indirect: true };
  assert.partialDeepStrictEqual(presets.advanceWars.units.Artillery, artillery);
});

test("Fire Emblem: bows hit at 2, magic at 1 and 2, and a staff reaches an ally", () => {
  const penned = (name) => hits("fireEmblem", name, [".###"]);
  assert.deepEqual(["Foot", "Archer", "Mage"].map(penned), ["0 1 0 0", "0 0 1 0", "0 1 1 0"]);
  const healer = boardOf(
    "fireEmblem",
    "Healer",
    ["........"],
    [
      [6, 0, "Foot", 0],
      [7, 0, "Foot", 0],
    ],
  );
  assert.deepEqual(healer.range(0).targets({ allies: true }), [1]);
});

test("Fire Emblem: units see 3 tiles through anything, and a thief sees 8 and fords a river", () => {
  assert.equal(sees("fireEmblem", "Foot", [".#f.."]), "1 1 1 1 0");
  assert.equal(sees("fireEmblem", "Thief", [".".repeat(10)]), "1 1 1 1 1 1 1 1 1 0");
  assert.deepEqual(
    [tableOf("fireEmblem", "Thief", [".r."]), tableOf("fireEmblem", "Foot", [".r."])],
    ["6 1 0", "5 - -"],
  );
});

test("Advance Wars: tyres are slow off the road, and woods and reefs hide from afar", () => {
  assert.equal(tableOf("advanceWars", "Recon", ["=.f=m"]), "8 6 3 2 -");
  assert.equal(sees("advanceWars", "Recon", [".ffom.."]), "1 1 0 0 1 1 0");
  assert.equal(sees("advanceWars", "Artillery", ["..."]), "1 1 0");
});

test("Wesnoth: a unit sees one tile further than its MP", () => {
  for (const { mp, vision } of Object.values(presets.wesnoth.units)) assert.equal(vision, mp + 1);
});

test("Freeciv and Civilization: an attack needs MP left", () => {
  assert.equal(hits("freeciv", "Warriors", ["...."]), "0 1 0 0");
  assert.equal(hits("civilization", "Warrior", ["....."]), "1 1 1 0 0");
  assert.equal(hits("civilization", "Warrior", [".f..."]), "0 1 0 0 0");
});

test("Freeciv: roads cost a third, a unit sees its neighbours, and a trireme has no zone", () => {
  assert.equal(tableOf("freeciv", "Horsemen", ["..m."], [], along("road")), "6 5 0 -");
  assert.equal(sees("freeciv", "Warriors", ["..."]), "1 1 0");
  const beside = (enemy, row) => tableOf("freeciv", "Warriors", ["..", row], [[0, 1, enemy, 1]]);
  assert.deepEqual([beside("Trireme", "~~"), beside("Warriors", ".~")], ["3 0\n- -", "3 -\n- -"]);
});

test("Civilization: rivers, embarking and landing end a move, and all sail two tiles", () => {
  assert.equal(tableOf("civilization", "Horseman", ["..."], [], along("river")), "4 0 -");
  assert.equal(tableOf("civilization", "Horseman", [".~~"]), "4 0 -");
  assert.equal(tableOf("civilization", "Scout", ["~.."]), "2 0 -");
  assert.equal(tableOf("civilization", "Warrior", ["~~~~"]), "2 1 0 -");
  assert.equal(tableOf("civilization", "Horseman", ["~~~~"]), "4 2 0 -");
});

test("Civilization: a mountain blocks a shot, and so does a hill that has a height", () => {
  assert.equal(hits("civilization", "Archer", [".m."]), "0 1 0");
  assert.equal(hits("civilization", "Archer", [".h."], [], { heights: ["010"] }), "0 1 0");
  assert.equal(hits("civilization", "Archer", ["hh."], [], { heights: ["110"] }), "0 1 1");
  assert.equal(sees("civilization", "Warrior", ["...."]), "1 1 1 0");
});

test("Tabletop: every second diagonal is dear, and an ally or a door costs nothing", () => {
  assert.equal(tableOf("tabletop", "Fighter", ["...", "...", "..."]), "30 25 20\n25 25 20\n20 20 15");
  assert.equal(
    tableOf(
      "tabletop",
      "Fighter",
      [".d.."],
      [
        [1, 0, "Archer", 0],
        [2, 0, "Archer", 0],
      ],
    ),
    "30 20 15 10",
  );
  assert.equal(tableOf("tabletop", "Fighter", [".."], [], along("door")), "30 25");
});

test("Final Fantasy Tactics: a squire jumps 3, and a thief 4", () => {
  const climbing = (name) => tableOf("finalFantasyTactics", name, ["..."], [], { heights: ["037"] });
  assert.deepEqual([climbing("Squire"), climbing("Thief")], ["4 3 -", "4 3 2"]);
});
