// Plays random sequences of edits, and checks after each one that nothing the user set has changed unless they changed
// it, that undo and redo restore the scene and its text exactly, and that a reload shows what was on screen.
// Other sequences are played under a random plan, which must keep every step, each on its own unit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkScene } from "tilereach";
import { castOf, referenceTo } from "../../web/src/model/plan/cast.ts";
import { withSteps, withTileNote } from "../../web/src/model/plan/plan-edits.ts";
import { isNeighbour, withEdgeKind, withEdges } from "../../web/src/model/terrain/edges.ts";
import { withHeights } from "../../web/src/model/terrain/heights.ts";
import { regionOfTiles } from "../../web/src/model/tools/painting.ts";
import { withClassRenamed, withClassTrait, withUnitTrait } from "../../web/src/model/units/class-edits.ts";
import { withSide, withTeam } from "../../web/src/model/units/team-edits.ts";
import { allTeams } from "../../web/src/model/units/teams.ts";
import { withClass, withClassCost, withEachUnit } from "../../web/src/model/units/unit-edits.ts";
import { layer, tileset, tmx } from "../files/map-files.js";
import { dice } from "./dice.js";
import { plain, visit } from "./user.js";

const sequences = 2000;
const editsInEach = 10;

function randomRows({ below, pick }, keys) {
  const width = 3 + below(3);
  return Array.from({ length: 3 + below(3) }, () => Array.from({ length: width }, () => pick(keys)));
}

function randomText(random) {
  const rows = randomRows(random, random.pick(["1112", "1239", "0001", "0012", "..#f", "ggfm"]));
  if (random.below(2)) rows[1][1] = "@";
  return random.pick([
    () => rows.map((row) => row.join("")).join("\n"),
    () => rows.map((row) => row.join(", ")).join("\n"),
    () => `// The first level\nconst level = [\n${rows.map((row) => `  "${row.join("")}",\n`).join("")}];\n`,
  ])();
}

function randomTiledMap(random) {
  const rows = randomRows(random, [1, 2, 3, 9]);
  const ids = rows.flat();
  const prices = tileset({ firstgid: 1 }, { 0: { cost: 1 + random.below(3) }, 1: { cost: 2 } });
  return tmx(
    { width: rows[0].length, height: rows.length },
    prices,
    layer("ground", ids),
    layer("top", ids.toReversed()),
  );
}

const anyKey = (user, { pick }) => pick(user.store.terrains.value).key;
const anyTile = ({ store }, { below }) => [below(store.board.value.width), below(store.board.value.height)];

/** What the user has set, as the test remembers it. Units are known by the names that the test gives them. */
const nothingSet = () => ({ terrain: {}, classCosts: {}, classTraits: {}, teams: {}, units: {}, rules: {} });

function setTerrain(set, key, change) {
  set.terrain[key] = { ...set.terrain[key], ...change };
}

const traitValues = {
  mp: [undefined, 2, 7],
  attack: [
    null,
    [1, 2],
    [
      [1, 1],
      [3, 4],
    ],
  ],
  indirect: [true, false],
  size: [1, 2, 3],
  climb: [null, 1],
  vision: [null, 2],
};

function anyTrait({ pick }) {
  const name = pick(Object.keys(traitValues));
  return [name, pick(traitValues[name])];
}

/** Its MP is then no longer the test's to know. */
function selectAny(user, random, set) {
  const index = random.below(user.scene.units.length);
  user.unitCommands.selectUnit(index);
  delete set.units[user.scene.units[index]?.name];
  return user.scene.units[index];
}

/** An edit that the page may refuse, with a reason of its own. Returns whether it was made. */
function isTaken(user, edit) {
  const refusal = user.enter("x", (_text, scene) => edit(scene));
  if (refusal) assert.match(refusal.message, /has no room to grow/);
  return !refusal;
}

/** Another map has come into view. If it is offered the last one's settings, takes them half of the time. */
function cameToAnother(user, random, set) {
  if (user.offer === "This is a new map." && random.below(2)) return () => user.press("Keep my costs and units");
  Object.assign(set, nothingSet());
}

/** A text or a file, which may be the open map changed or another. */
const arrival = (bring) => async (user, random, set) => {
  const { id } = user.store.document.value;
  // Other saved maps are the business of random-maps.test.js.
  for (const about of await user.saving.list())
    if (about.id !== user.saving.openId()) await user.saving.remove(about.id);
  await bring(user, random);
  return user.store.document.value.id === id ? undefined : cameToAnother(user, random, set);
};

/** Each makes at most one step, notes in `set` what it has set, and may return a second step. */
const edits = {
  type(user, { below, pick }) {
    const at = below(user.boxText.length);
    user.edit((text) => text.slice(0, at) + pick(["", "1", "0", "#", "f", "@", "\n"]) + text.slice(at + below(2)));
  },
  addColumn: (user) => user.edit((text) => text.replace(/^( *")?([^\s/c\]])(, )?/gm, "$1$2$3$2$3")),
  dropLine: (user) => user.edit((text) => text.replace(/\n.*/, "")),
  replaceText: arrival((user, random) => user.fill(randomText(random))),
  paste: arrival((user, random) => user.paste(randomText(random))),
  pasteChanged: arrival((user, { pick }) => user.fill(user.boxText.replace(/[0-9#]/, pick("0129#")))),
  openFile: arrival((user, random) => user.open({ "level.tmx": randomTiledMap(random) })),
  chooseOtherwise(user, { pick }) {
    const menus = [...user.opener.menus.value, ...user.guesses.menus.value];
    const actions = user.guesses.messages.value.flatMap(({ action }) => action?.run ?? []);
    return pick([
      ...actions,
      ...menus.map(
        ({ choose, options }) =>
          () =>
            choose(pick(options).value),
      ),
    ])?.();
  },
  paint(user, random) {
    user.paintWith(anyKey(user, random), random.pick(["brush", "rectangle"]));
    user.drag(anyTile(user, random), anyTile(user, random));
    user.tools.take(null);
  },
  price(user, random, set) {
    const key = anyKey(user, random);
    const cost = 20 + random.below(400) / 4;
    user.enterCost(key, String(cost));
    setTerrain(set, key, { cost });
  },
  refusedPrice(user, random) {
    const before = user.scene;
    assert.ok(user.enterCost(anyKey(user, random), random.pick(["1/3", "-2", "0.125"])));
    assert.deepEqual(user.scene, before);
  },
  barAndOpen(user, random) {
    const key = anyKey(user, random);
    const cost = user.prices[key];
    if (cost === null) return undefined;
    user.costs.setImpassable(key, true);
    return () => {
      user.costs.setImpassable(key, false);
      assert.equal(user.prices[key], cost);
    };
  },
  name(user, random, set) {
    const key = anyKey(user, random);
    const change = random.pick([{ name: `Land ${random.below(1000)}` }, { color: `#${100 + random.below(900)}` }]);
    user.setTerrain(key, change);
    setTerrain(set, key, change);
  },
  priceForClass(user, random, set) {
    const key = anyKey(user, random);
    set.classCosts[key] = 1 + random.below(9);
    user.change((scene) => withClassCost(withClass(scene, "Elf", {}), "Elf", key, set.classCosts[key]));
  },
  setRule(user, _random, set) {
    set.rules.zoc = user.scene.rules?.zoc === "stop" ? "forbid" : "stop";
    user.change((scene) => ({ ...scene, rules: { ...scene.rules, zoc: set.rules.zoc } }));
  },
  dressUnit(user, random, set) {
    const index = random.below(user.scene.units.length);
    if (!user.scene.units[index]) return;
    user.unitCommands.selectUnit(index);
    const name = user.scene.units[index].name ?? `Hero ${random.below(1e6)}`;
    set.units[name] = { mp: 10 + random.below(20) };
    user.setUnit({ name, ...set.units[name] });
  },
  drawWall(user, random) {
    const [x, y] = anyTile(user, random);
    const step = { from: { x, y }, to: { x: x + 1, y } };
    user.change((scene) => withEdges(withEdgeKind(scene, "wall", { cost: null }), [step], "wall", false));
  },
  raise(user, random) {
    const [x, y] = anyTile(user, random);
    user.change((scene) => withHeights(scene, regionOfTiles([{ x, y }]), random.below(12)));
  },
  addEnemy: (user) => user.messages.attempt(() => user.unitCommands.addUnit("enemy")),
  addAlly: (user) => user.messages.attempt(() => user.unitCommands.addUnit("ally")),
  addTeam: (user) => user.messages.attempt(user.unitCommands.addTeam),
  dressTeam(user, random, set) {
    const team = random.below(3);
    set.teams[team] = { name: `House ${random.below(1000)}`, color: `#${100_000 + random.below(900_000)}` };
    const ally = random.pick([undefined, ...allTeams(user.scene).filter((one) => one !== team)]);
    user.change((scene) => withSide(withTeam(scene, team, set.teams[team]), team, ally));
  },
  enlist(user, random, set) {
    if (!selectAny(user, random, set)) return;
    if (random.below(3)) user.unitCommands.setClass(random.pick([undefined, ...Object.keys(user.scene.classes ?? {})]));
    else user.unitCommands.addClass();
  },
  traitForClass(user, random, set) {
    const [name, value] = anyTrait(random);
    if (!isTaken(user, (scene) => withClassTrait(scene, "Elf", name, value))) return;
    set.classTraits[name] = user.scene.classes.Elf[name];
    if (name === "mp") for (const unit of user.scene.units) if (unit.class === "Elf") delete set.units[unit.name];
  },
  traitForUnit(user, random, set) {
    const [name, value] = anyTrait(random);
    if (!selectAny(user, random, set) || value === undefined) return;
    if (isTaken(user, (scene) => withUnitTrait(scene, user.store.selected.value, name, value)) && value !== 1 && value)
      assert.deepEqual(user.store.board.value.unit(user.store.selected.value)[name], value);
  },
  removeClass(user, random, set) {
    const name = random.pick(Object.keys(user.scene.classes ?? {}));
    if (name === undefined) return;
    const traits = () => plain(user.store.units.value.map((unit) => ({ ...unit, class: undefined })));
    const before = traits();
    user.unitCommands.removeClass(name);
    assert.deepEqual(traits(), before);
    if (name === "Elf") Object.assign(set, { classCosts: {}, classTraits: {} });
  },
  dragUnit(user, random) {
    const unit = random.pick(user.scene.units);
    if (unit) user.drag([unit.x, unit.y], anyTile(user, random));
  },
  resize: (user, { below }) => user.groundCommands.resize({ width: 2 + below(6), height: 2 + below(6) }),
};

/** Edits that have no business moving a unit. */
const leaveUnitsAlone = new Set(["paint", "price", "name", "priceForClass", "setRule", "barAndOpen", "dressTeam"]);
/** Edits after which only a marker or a swap may have moved a unit that the user placed. */
const keepPlaces = new Set(["type", "addColumn", "dropLine", "replaceText", "pasteChanged", "openFile", "resize"]);

function checkSettings(user, set) {
  const { terrain, classes, teams, rules } = user.scene;
  const units = user.store.units.value;
  for (const [key, fields] of Object.entries(set.terrain)) assert.partialDeepStrictEqual(terrain[key], fields);
  for (const [key, cost] of Object.entries(set.classCosts)) assert.equal(classes.Elf.costs[key], cost);
  for (const [name, value] of Object.entries(set.classTraits)) assert.deepEqual(classes.Elf[name], value);
  assert.partialDeepStrictEqual(teams ?? {}, set.teams);
  assert.partialDeepStrictEqual(rules ?? {}, set.rules);
  for (const [name, fields] of Object.entries(set.units)) {
    const unit = units.find((one) => one.name === name);
    if (unit) assert.partialDeepStrictEqual(unit, fields);
  }
}

/** Where it was, or as far along as rows or columns were put in or taken out, on the same terrain. */
function isOnItsTile(unit, before, now, after) {
  const [dx, dy] = [now.x - unit.x, now.y - unit.y];
  const grew = [after.map[0].length - before.map[0].length, after.map.length - before.map.length];
  const hasFollowed = dx === grew[0] && dy === grew[1] && after.map[now.y][now.x] === before.map[unit.y][unit.x];
  return (dx === 0 && dy === 0) || hasFollowed;
}

/** A wall is gone only if that was said, and never becomes a passage. */
function checkEdges(before, user) {
  const { id, scene } = user.store.document.value;
  assert.ok((scene.edges ?? []).every((edge) => isNeighbour(scene.grid, edge)));
  if (id !== before.id) return;
  if (scene.edges?.length < before.scene.edges?.length) assert.match(user.toast, /edges? no longer/);
  if (before.scene.heights) assert.equal(scene.heights.length, scene.map.length);
}

/** A unit is gone only if that was said, and one that the user placed has moved only by a marker or if that was said. */
function checkUnits(name, before, user) {
  const after = user.store.document.value;
  if (leaveUnitsAlone.has(name)) assert.deepEqual(after.scene.units, before.scene.units);
  if (after.id !== before.id) return;
  const staysPut = keepPlaces.has(name) && before.settings.hasUnitPlaces && !after.text?.found.marked;
  for (const unit of before.scene.units.filter((one) => one.name)) {
    const now = after.scene.units.find((one) => one.name === unit.name);
    const isSaid = user.toast.includes(unit.name) || /and \d+ more/.test(user.toast);
    if (!now) assert.ok(isSaid, `${unit.name} went without a word`);
    else if (staysPut && !isSaid) assert.ok(isOnItsTile(unit, before.scene, now, after.scene), `${unit.name} moved`);
  }
}

const withoutView = ({ view: _, ...scene }) => scene;

async function play(seed, log) {
  const random = dice(seed);
  let user = await visit();
  await user.paste(randomText(random));
  user.store.forgetHistory();
  let set = nothingSet();
  let past = [];
  let future = [];
  const snapshot = () => ({
    scene: withoutView(user.scene),
    text: user.boxText,
    set: structuredClone(set),
  });

  async function step(make) {
    const before = snapshot();
    const { settings, unread } = user.store.document.value;
    user.host.clock.pass(2000);
    const next = await make();
    const now = user.store.document.value;
    if (now.settings !== settings || now.unread !== unread) [past, future] = [[...past, before], []];
    return next;
  }

  function travel(from, to, command) {
    const goal = from.pop();
    if (!goal) return;
    to.push(snapshot());
    command();
    set = goal.set;
    assert.deepEqual(snapshot(), goal);
  }

  const names = [...Object.keys(edits), "undo", "undo", "redo", "reload", "reload"];
  for (let count = 0; count < editsInEach; count++) {
    const name = random.pick(names);
    log.push(`${name} on ${JSON.stringify(user.boxText)}`);
    if (name === "undo") travel(past, future, user.store.undo);
    else if (name === "redo") travel(future, past, user.store.redo);
    else if (name === "reload") {
      const onScreen = [user.scene, user.boxText];
      user = await (random.below(2) ? user.reload() : user.newTab());
      assert.deepEqual([user.scene, user.boxText], onScreen);
      [past, future] = [[], []];
    } else {
      const before = user.store.document.value;
      const second = await step(() => edits[name](user, random, set));
      if (second) {
        const whole = set;
        set = nothingSet();
        await step(second);
        set = whole;
      }
      checkUnits(name, before, user);
      checkEdges(before, user);
    }
    assert.doesNotMatch(user.alert, /Something went wrong|units\[|classes\.|terrain\./);
    checkSettings(user, set);
  }
}

/** Gives each unit a name of its own, and adds steps that note the name of the unit that they are about. */
function addPlan(user, random) {
  const tile = () => Object.fromEntries(anyTile(user, random).map((value, axis) => ["xy"[axis], value]));
  const name = () => `Hero ${random.below(1e9)}`;
  user.change((scene) => withEachUnit(scene, (unit) => ({ ...unit, name: unit.name ?? name() })));
  for (let count = 0; count < 6; count++) {
    const { scene } = user;
    const index = random.below(castOf(scene).length);
    const actor = castOf(scene)[index];
    const about = { unit: referenceTo(scene, index), note: actor?.name };
    const arrival = { ...tile(), mp: 3, name: name(), class: random.pick(Object.keys(scene.classes ?? {})) };
    const step = random.pick([
      ...(actor
        ? [0, 1].map((y) => ({
            do: "move",
            ...about,
            path: [
              { x: actor.x, y: actor.y },
              { x: actor.x + 1 - y, y: actor.y + y },
            ],
          }))
        : []),
      actor ? { do: "defeat", ...about } : { do: "endTurn" },
      { do: "arrive", tag: name(), unit: arrival },
      { do: "paint", key: anyKey(user, random), tiles: [tile()] },
      { do: "door", from: tile(), to: tile(), kind: "wall" },
      { do: "endTurn" },
    ]);
    user.change((before) => withSteps(before, [step]));
  }
  user.change((scene) => withTileNote(scene, tile(), "Here"));
  user.playback.setPlaying(false);
}

function checkPlan(user, before) {
  const { id, scene } = user.store.document.value;
  const outline = ({ plan = [] }) => plan.map((step) => [step.do, step.note]);
  assert.deepEqual(outline(scene), id === before.id ? outline(before.scene) : []);
  if (id === before.id && scene.notes?.length < before.scene.notes?.length) assert.match(user.toast, /note went/);
  checkScene(user.scene);
  for (const { step, unit, fault } of user.store.replay.value.steps) {
    assert.doesNotMatch(fault?.() ?? "", /no class|no such class|does not have|terrain/);
    if (!step.note) continue;
    if (unit >= 0) assert.equal(castOf(scene)[unit].name, step.note);
    else assert.deepEqual([step.unit, scene.units.some(({ name }) => name === step.note)], [step.note, false]);
  }
}

const editsUnderPlan = {
  ...edits,
  removeUnit: (user, { below }) =>
    user.scene.units.length > 0 && user.unitCommands.removeUnit(below(user.scene.units.length)),
  renameClass(user, { pick, below }) {
    const name = pick(Object.keys(user.scene.classes ?? {}));
    if (name) user.change((scene) => withClassRenamed(scene, name, `Kind ${below(1e9)}`));
  },
  goBack: (user) => user.messages.attempt(user.compare.goBack),
};

async function playUnderPlan(seed, log) {
  const random = dice(seed);
  const user = await visit();
  await user.paste(randomText(random).replace(/1/, random.pick("1@")));
  for (const name of ["addAlly", "enlist", "addEnemy"]) edits[name](user, random, nothingSet());
  addPlan(user, random);
  user.compare.toggle();
  for (let count = 0; count < editsInEach; count++) {
    const name = random.pick(Object.keys(editsUnderPlan));
    log.push(`${name} on ${JSON.stringify(user.boxText)}`);
    const before = user.store.document.value;
    user.store.forgetHistory();
    user.host.clock.pass(2000);
    const second = await editsUnderPlan[name](user, random, nothingSet());
    if (typeof second === "function") await second();
    assert.doesNotMatch(user.alert, /Something went wrong|units\[|classes\.|terrain\./);
    checkPlan(user, before);
    if (user.store.document.value.id !== before.id) return;
    user.playback.goTo(random.below(7));
    if (user.store.selected.value !== null) assert.match(user.view.summary.value[0], /^Since before/);
    user.playback.setPlaying(false);
    if (random.below(4)) continue;
    while (user.store.canUndo.value) user.store.undo();
    assert.deepEqual(withoutView(user.scene), withoutView(plain(before.scene)));
  }
}

async function playAll(count, playOne) {
  for (let seed = 0; seed < count; seed++) {
    const log = [];
    await playOne(seed, log).catch((error) => {
      throw new Error(`Seed ${seed}:\n${log.join("\n")}`, { cause: error });
    });
  }
}

test(`${sequences} random sequences of edits lose and twist nothing`, () => playAll(sequences, play));

test("random edits under a random plan lose no step, and keep each on its unit", () =>
  playAll(sequences / 2, playUnderPlan));
