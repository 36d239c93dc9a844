// Plays random sequences of pasting, typing, opening, links, Back, pricing, undo and reload over several maps. After
// each, every map that was worked on has one entry, and opens with its own cells, title and price.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withTerrain } from "../../web/src/model/terrain/terrain-edits.ts";
import { intGrid, layer, ldtk, level, tileset, tmx } from "../files/map-files.js";
import { dice } from "./dice.js";
import { idle } from "./host.js";
import { visit } from "./user.js";

const sequences = 400;
const stepsInEach = 14;
/** Maps of one size and the same three tiles are the hardest to tell apart. */
const [width, height] = [8, 7];

const rowsOf = (cells) => Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
const plainText = (cells) =>
  rowsOf(cells)
    .map((row) => row.join(""))
    .join("\n");

/** Each writes a map's cells as a text or as files. `shift` moves the ids, levels and layers that nothing may go by. */
const forms = {
  rows: ({ cells }) => plainText(cells),
  source: ({ name, cells }) =>
    `# ${name}\nlevel = [\n${rowsOf(cells)
      .map((row) => `  [${row}],\n`)
      .join("")}]\n`,
  textFile: ({ name, cells }) => ({ [`${name}.txt`]: plainText(cells) }),
  tiled: ({ name, cells }, shift) => ({
    [`${name}.tmx`]: tmx(
      { width, height },
      tileset({ firstgid: 1, name: "other" }, {}),
      tileset({ firstgid: 2 + shift, name: "land" }, {}),
      layer(
        "ground",
        cells.map((cell) => cell + 1 + shift),
      ),
    ),
  }),
  ldtk: ({ name, cells, isSeen }, shift) => {
    const control = { ...intGrid("Cover", width, cells.toReversed()), layerDefUid: 9 };
    const extra = isSeen && shift > 0;
    const levels = [level("Main", [...(extra ? [control] : []), intGrid("Ground", width, cells)])];
    return { [`${name}.ldtk`]: ldtk({ levels: extra ? [level("Intro", [control]), ...levels] : levels }) };
  },
};

function randomMaps({ below, pick }) {
  return ["north", "south", "east", "west"].map((name) => ({
    name,
    form: pick(Object.keys(forms)),
    // The first cell is the one whose terrain is priced.
    cells: Array.from({ length: width * height }, (_, at) => (at === 0 ? 3 : 1 + below(3))),
  }));
}

const priceOf = ({ store }) => store.board.value.cost(0, 0);

/** Which cells are alike, whatever their keys. */
function patternOf(cells) {
  const order = [...new Set(cells)];
  return cells.map((cell) => order.indexOf(cell)).join("");
}
const patternOn = ({ scene }) => patternOf(scene.map.flatMap((row) => [...row]));

async function play(seed, log) {
  const random = dice(seed);
  const maps = randomMaps(random);
  let user = await visit();
  const steps = [];
  const onShow = () => maps.find(({ name }) => name === user.saving.title.value);

  /** Undo and Redo may bring back any state that a map has had, but no other. */
  const states = [];
  const note = ({ name, cells, price }) => states.push({ name, cells, price });
  function travelled() {
    const map = onShow();
    const isShown = ({ name, cells, price }) =>
      name === map.name && patternOf(cells) === patternOn(user) && price === priceOf(user);
    if (map) Object.assign(map, states.find(isShown));
  }

  const ways = {
    paste: (text) => user.paste(text),
    // A link to the map shows the very same text, and then the box has nothing to report.
    overAll: (text) => (text === user.boxText ? user.paste(text) : user.fill(text)),
    atCaret: (text) => user.pasteAt(random.below(user.boxText.length + 1), text),
  };

  const acts = {
    async bring() {
      const map = random.pick(maps);
      if (map.isSeen && random.below(2)) map.cells = map.cells.with(1 + random.below(width * height - 1), 1);
      const source = forms[map.form](map, random.below(3));
      const way = typeof source === "string" ? random.pick(Object.keys(ways)) : "open";
      log.push(`${map.name}, ${map.form}, by ${way}`);
      await (way === "open" ? user.open(source) : ways[way](source));
      if (!map.isSeen) user.saving.setTitle(map.name);
      Object.assign(map, { isSeen: true, price: map.price ?? priceOf(user) });
      assert.equal(onShow(), map);
    },
    price() {
      const map = onShow();
      if (!map) return;
      map.price = 10 + random.below(80);
      user.setTerrain(user.store.board.value.key(0, 0), { cost: map.price });
    },
    typeInto() {
      const map = onShow();
      if (map?.form !== "rows" || user.boxText === "") return;
      map.cells = map.cells.with(1, 1 + random.below(3));
      user.edit(() => plainText(map.cells));
    },
    typeFromNothing() {
      user.fill("");
      user.type(random.pick(["123\n321", "12\n1", "3"]));
    },
    mistype: () => onShow() && user.type(user.alert ? "" : "\n1"),
    async link() {
      steps.push(await user.step());
      await user.follow(withTerrain(user.scene, [user.store.board.value.key(0, 0)], { cost: 99 }));
    },
    back: () => steps.length > 0 && user.goTo(steps.pop()),
    example: () => user.example("river"),
    undo: () => [user.store.undo(), travelled()],
    redo: () => [user.store.redo(), travelled()],
    async reload() {
      user = await user.reload();
    },
  };

  const names = [...Object.keys(acts), "bring", "bring", "bring", "price", "price", "undo"];
  for (let count = 0; count < stepsInEach; count++) {
    const name = random.pick(names);
    log.push(name);
    user.host.clock.pass(2000);
    await acts[name]();
    await idle();
    const map = onShow();
    if (map) {
      assert.deepEqual([patternOn(user), priceOf(user)], [patternOf(map.cells), map.price]);
      note(map);
    }
    assert.doesNotMatch(user.alert, /Something went wrong/);
  }

  const later = await user.newTab();
  const titles = await later.titles();
  for (const map of maps.filter(({ isSeen }) => isSeen)) {
    assert.equal(titles.filter((title) => title === map.name).length, 1, `${map.name} among ${titles}`);
    await later.openSaved(map.name);
    assert.deepEqual([patternOn(later), priceOf(later)], [patternOf(map.cells), map.price]);
  }
}

test(`after ${sequences} random sequences, every map opens as it was left`, async () => {
  for (let seed = 0; seed < sequences; seed++) {
    const log = [];
    await play(seed, log).catch((error) => {
      throw new Error(`Seed ${seed}:\n${log.join("\n")}`, { cause: error });
    });
  }
});
