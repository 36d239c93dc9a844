// Nothing on the page calls a tile safe that an enemy could hit, in whatever order the enemies move.
import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "./dice.js";
import { idle, solver } from "./host.js";
import { field, visit } from "./user.js";

const armed = (x, y, mp, rest) => ({ x, y, mp, attack: [1, 1], ...rest });
const orc = (x, y, mp, rest) => armed(x, y, mp, { team: 1, name: "Orc", ...rest });
const view = { show: "danger" };
const labelAt = (user, x, y) => user.view.highlights.value.labelAt(x, y);

test("an archer that needs another to step aside is counted, drawn and said to, in reach and out of it", async () => {
  const archer = orc(4, 0, 1, { name: "Archer", attack: [2, 2] });
  const user = await visit({
    map: ["11111"],
    units: [armed(0, 0, 1), orc(3, 0, 1, { attack: undefined }), archer],
    view,
  });
  assert.deepEqual([labelAt(user, 0, 0), labelAt(user, 1, 0)], ["✓", 1]);
  user.hover([1, 0]);
  assert.match(user.status, /threatened by Archer \(once another steps aside\)/);
  assert.match(user.status, /1 enemy can attack you here, once another steps aside/);
  const { path } = user.picture.value.foreground.arrows.find(({ style }) => style === "threat");
  assert.deepEqual(path.at(-1), { x: 3, y: 0 });
  user.setUnit({ mp: 0 });
  assert.equal(labelAt(user, 1, 0), 1);
  assert.match(user.status, /threatened by Archer \(once another steps aside\)/);
});

test("a tile out of range is not safe for the unit's blocking the way to it now", async () => {
  const user = await visit({ map: ["1111111"], units: [armed(4, 0, 1), orc(6, 0, 4)], view });
  assert.equal(user.view.tableAs("csv").trim(), "0,1,1,1,1,1,1");
  user.hover([1, 0]);
  assert.match(user.status, /threatened by Orc/);
  user.hover([0, 0]);
  assert.match(user.status, /safe/);
});

test("an enemy's tile is not threatened by itself, and is not safe either", async () => {
  const user = await visit({
    ...field(9),
    units: [armed(0, 0, 1), orc(8, 8, 2), orc(4, 0, 1), orc(4, 3, 2, { name: "Imp" })],
    view,
  });
  user.hover([8, 8]);
  assert.doesNotMatch(user.status, /threatened|safe/);
  user.hover([4, 0]);
  assert.match(user.status, /threatened by Imp ·/);
});

test("Shield does not call a tile safe because the ally would be", async () => {
  const units = [armed(2, 0, 1), armed(0, 0, 1, { name: "King" }), orc(4, 0, 3)];
  const user = await visit({ map: ["11111"], units, view: { show: "shield" } });
  user.hover([3, 0]);
  assert.match(user.status, /no enemy could then attack King/);
  assert.doesNotMatch(user.status, /safe/);
});

test("no tick is drawn from the last table while a worker makes the next", async () => {
  const user = await visit({ ...field(70), units: [armed(0, 0, 1), orc(9, 0, 1)], view });
  await idle();
  assert.equal(labelAt(user, 1, 0), "✓");
  user.change((scene) => ({ ...scene, units: scene.units.with(1, orc(3, 0, 1)) }));
  assert.equal(labelAt(user, 1, 0), null);
  await idle();
  assert.equal(labelAt(user, 1, 0), 1);
});

test("on random maps the count on each free tile out of range covers the attackers of a unit put there, and matches the rings", async () => {
  let threatened = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const { below, pick } = dice(seed);
    const map = Array.from({ length: 6 }, () => Array.from({ length: 14 }, () => pick([..."11112#"])).join(""));
    const free = map.flatMap((row, y) => [...row].flatMap((key, x) => (key === "#" ? [] : [{ x, y }])));
    const units = [0, 0, 1, 1, 1, 1, 1, 2, 2].map((team, index) => ({
      ...free.splice(below(free.length), 1)[0],
      team,
      mp: index === 0 ? 0 : below(4),
      attack: pick([[1, 1], [2, 2], undefined]),
      zoc: index > 0,
    }));
    const rules = { zoc: pick(["none", "stop"]), passAllies: pick([true, false]) };
    const user = await visit({ map, units, rules, grid: pick(["square", "square8", "hex-odd-r"]), view });
    const board = solver.board(user.scene);
    for (const { x, y } of free) {
      const attackers = board.move(0, x, y).attackers(0).length;
      // A unit on the tile may itself be in an enemy's way, so the page may count more, but never fewer.
      assert.ok((labelAt(user, x, y) ?? 0) >= attackers, `seed ${seed} at (${x}, ${y})`);
      user.hover([x, y]);
      const named = units.filter((_, index) => user.picture.value.foreground.pieces[index].ring === "threat");
      assert.equal(labelAt(user, x, y) ?? 0, named.length, `seed ${seed} at (${x}, ${y})`);
      threatened += attackers;
    }
  }
  assert.ok(threatened > 0);
});
