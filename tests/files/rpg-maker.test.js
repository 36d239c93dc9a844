import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFiles, openFiles } from "tilereach/files";
import { codesOf, costsOf, filesOf, open, refusalOf, solver, unitsOf } from "./support.js";

const [grass, rock, treetop, fence, marsh] = [1, 2, 3, 4, 5];
/** The fence bars its right side, and the marsh has terrain tag 2. */
const flags = [0x10, 0, 0xf, 0x1f, 4, 0x2000];
const tilesets = { "data/Tilesets.json": JSON.stringify([null, { id: 1, flags }]) };

/** One row. `layers` holds the cells of some of the six layers. */
function map(layers, rest = {}) {
  const width = layers[0].length;
  const data = [0, 1, 2, 3, 4, 5].flatMap((z) => layers[z] ?? new Array(width).fill(0));
  return {
    "data/Map001.json": JSON.stringify({
      autoplayBgm: false,
      width,
      height: 1,
      tilesetId: 1,
      data,
      events: [null],
      ...rest,
    }),
  };
}
const opened = (layers, rest, picks) =>
  open({ ...map(layers, rest), ...tilesets, "data/Actors.json": "[null]" }, picks);
const reachFrom = ({ scene }, x) => {
  const range = solver.board(scene).range(0, { x, y: 0, mp: 5 });
  return [...scene.map[0]].map((_, column) => range.remaining(column, 0) ?? "-").join(" ");
};
const event = (x, note, page = {}) => ({ name: "Enemy count", note, x, y: 0, pages: [page] });

test("the top tile with no star decides, and a cell with none is a wall", async () => {
  const level = await opened({ 0: [grass, rock, rock, grass, 0], 3: [treetop, treetop, grass, rock, 0] });
  assert.deepEqual([level.format, costsOf(level), codesOf(level)], ["rpgmaker", "1 - 1 - -", ["file.rpgMaker"]]);
});

test("a step must be open on both tiles, and a map may loop", async () => {
  const fenced = await opened({ 0: [grass, fence, grass] });
  assert.deepEqual([reachFrom(fenced, 0), reachFrom(fenced, 2)], ["5 4 -", "- - 5"]);
  assert.equal(reachFrom(await opened({ 0: [grass, fence, grass] }, { scrollType: 2 }), 2), "4 3 5");
});

test("terrain goes by tag, region or tile", async () => {
  const names = async (layers, picks) => {
    const { scene } = await opened(layers, {}, picks);
    return [...scene.map[0]].map((key) => scene.terrain[key].name).join();
  };
  const layers = { 0: [marsh, grass], 1: [grass, 0], 5: [0, 7] };
  assert.equal(await names(layers), "Tag 2,Floor");
  assert.equal(await names(layers, { property: "regions" }), "Floor,Region 7");
  assert.equal(await names({ 0: [grass, grass], 5: [0, 7] }), "Floor,Region 7");
  assert.equal(await names(layers, { property: "ids" }), "Tile 1,Tile 1");
});

test("tagged events are units, and others lay tiles or stand in the way", async () => {
  const events = [
    null,
    event(0, "<type:actor><id:1><move:4>"),
    event(1, "", { list: [{ code: 108, parameters: ["<Enemy:3>"] }] }),
    event(2, "<type:actorTurn>", { priorityType: 1 }),
    event(3, "", { image: { tileId: grass } }),
    event(4, "", { image: { tileId: grass }, conditions: { switch1Valid: true } }),
  ];
  const layers = { 0: [grass, grass, grass, rock, rock] };
  const level = await opened(layers, { events });
  assert.deepEqual([unitsOf(level), level.scene.units[0].mp, costsOf(level)], ["0,0:0 1,0:1", 4, "1 1 1 1 -"]);
  assert.deepEqual(codesOf(level), ["file.rpgMaker", "file.events", "file.units"]);
  assert.equal(costsOf(await opened(layers, { events }, { events: "wall" })), "1 1 - 1 -");
});

test("Tilesets.json is asked for by name, and damaged files are refused", async () => {
  const alone = map({ 0: [grass, rock] });
  assert.deepEqual((await open(alone)).notices[0].params, { names: ["Tilesets.json"] });
  assert.equal(costsOf(await openFiles(solver, joinFiles(filesOf(tilesets), filesOf(alone)))), "1 -");
  await refusalOf(open(tilesets), "file.tilesetAlone");
  await refusalOf(open({ "a.json": alone["data/Map001.json"].slice(0, -9) }), "file.json");
  await refusalOf(opened({ 0: [grass] }, { height: 2 }), "file.layer");
  await refusalOf(opened({ 0: [grass] }, { width: 1e6 }), "limit.side");
  await refusalOf(opened({ 0: [grass] }, { tilesetId: 4 }), "file.field", "Tilesets.json");
});
