import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFiles, openFiles } from "tilereach/files";
import { base64Of, layer, tag, tileset, tmj, tmx, tsx } from "./map-files.js";
import { codesOf, costsOf, filesOf, open, refusalOf, solver } from "./support.js";

const ids = [1, 2, 3, 0, 2, 1];
const prices = { 0: { cost: 1 }, 1: { MoveCost: "2" }, 2: { movement_cost: 0.5 } };
const priced = tileset({ firstgid: 1 }, prices);
const costs = async (contents, picks) => costsOf(await open(contents, picks));

test("every encoding and compression gives the same map, with flips cleared", async () => {
  const flipped = ids.map((id, index) => id + (id && index % 2 ? 0xf0000000 : 0));
  const jsonSet = {
    firstgid: 1,
    tiles: [1, 2, 0.5].map((value, id) => ({ id, properties: [{ name: "cost", value }] })),
  };
  const json = (rest) => tmj({ tilesets: [jsonSet], layers: [{ type: "tilelayer", ...rest }] });
  const xml = (values, ...data) => tmx({}, priced, tag("layer", {}, tag("data", values, ...data)));
  const files = [
    tmx({}, priced, layer("a", flipped)),
    `\ufeff\r\n${tmx({}, priced, layer("a", flipped)).replaceAll(",", ",\n").replaceAll("\n", "\r\n")}`,
    xml({}, ...flipped.map((gid) => tag("tile", gid ? { gid } : {}))),
    xml({ encoding: "csv" }, `<![CDATA[${flipped}]]><!-- <b> -->`),
    json({ data: flipped }),
    ...["", "zlib", "gzip", "zstd"].flatMap((compression) => [
      xml({ encoding: "base64", compression }, `\n  ${base64Of(flipped, compression)}\n`),
      json({ encoding: "base64", compression, data: base64Of(flipped, compression) }),
    ]),
  ];
  for (const file of files) {
    const opened = await open({ "misnamed.csv": file });
    assert.equal(costsOf(opened), "1 2 0.5/- 2 1", file);
    assert.deepEqual(opened.scene.units, [{ x: 1, y: 0, mp: 9 }]);
    assert.deepEqual([opened.format, opened.file, opened.notices], ["tiled", "misnamed.csv", []]);
  }
});

const stack = {
  "a.tmx": tmx(
    {},
    priced,
    tileset({ firstgid: 10 }, { 0: { cost: 7, sail: 3 }, 1: { height: 4 } }),
    layer("ground", ids),
    tag("group", { name: "top" }, layer("props", [10, 11, 0, 0, 0, 0])),
    tag("group", { name: "draft", visible: 0 }, layer("ideas", [10, 10, 10, 10, 10, 10])),
  ),
};

test("the topmost visible layer with a cost decides, and the layer and property can be picked", async () => {
  assert.equal(await costs(stack), "7 2 0.5/- 2 1");
  assert.equal(await costs(stack, { empty: "floor" }), "7 2 0.5/1 2 1");
  assert.equal(await costs(stack, { property: "sail" }), "3 1 1/- 1 1");
  assert.equal(await costs(stack, { property: "sail", layer: "draft / ideas" }), "3 3 3/3 3 3");
});

test("choices are plain data, and each option can be picked by its value", async () => {
  const { choices } = await open(stack);
  assert.deepEqual(JSON.parse(JSON.stringify(choices)), choices);
  assert.deepEqual(
    choices.map(({ name, value, options }) => `${name} ${value}: ${options.map(({ code, label }) => code ?? label)}`),
    [
      "layer visible: visible,draft / ideas,top / props,ground",
      "property anyCost: anyCost,cost,MoveCost,movement_cost,sail,height,ids",
      "heights =height: height,none",
      "empty wall: floor,wall",
    ],
  );
  for (const { name, options } of choices) {
    for (const { value } of options) {
      const again = await open(stack, { [name]: value });
      assert.equal(again.choices.find((choice) => choice.name === name).value, value);
    }
  }
});

test("a pick that names no option gets a notice and the default", async () => {
  const opened = await open(stack, { layer: "roofs" });
  assert.equal(costsOf(opened), "7 2 0.5/- 2 1");
  assert.deepEqual(opened.notices[0].params, { name: "layer", value: "roofs" });
  await refusalOf(open(stack, { layers: "ground" }), "scene.unknownField", "picks.layers");
});

test("an external tileset is named when missing, and used when opened with the map or after it", async () => {
  const map = { "a.tmx": tmx({}, tag("tileset", { firstgid: 1, source: "../sets/land.tsx" }), layer("a", ids)) };
  const alone = await open(map);
  assert.deepEqual(codesOf(alone), ["file.missingTilesets", "file.unpriced"]);
  assert.deepEqual(alone.notices[0].params, { names: ["land.tsx"] });
  assert.equal(await costs({ "land.tsx": tsx({ 0: { cost: 4 } }), "land.png": "\x89PNG", ...map }), "4 1 1/- 1 4");

  const joined = joinFiles(filesOf({ "land.tsx": tsx(prices) }), filesOf(map));
  assert.equal(costsOf(await openFiles(solver, joined)), "1 2 0.5/- 2 1");
  const replaced = joinFiles(filesOf({ "land.tsx": tsx({ 0: { cost: 5 } }) }), joined);
  assert.equal(replaced.length, 2);
  assert.equal(costsOf(await openFiles(solver, replaced)), "5 1 1/- 1 5");
  for (const other of [{ "b.tmx": stack["a.tmx"] }, { "b.txt": "11" }, { "b.tsx": tsx(prices).slice(0, -9) }])
    assert.deepEqual(joinFiles(filesOf(other), joined), filesOf(other));
  await refusalOf(open({ "land.tsx": tsx(prices) }), "file.tilesetAlone");
});

test("a tileset from before Tiled 1.2 gives its costs", async () => {
  const map = tmj({ tilesets: [{ firstgid: 1, source: "old.json" }], layers: [{ type: "tilelayer", data: ids }] });
  const old = JSON.stringify({ tilewidth: 16, tileproperties: { 1: { cost: "6" } } });
  assert.equal(await costs({ "a.json": map, "old.json": old }), "1 6 1/- 6 1");
});

test("with no cost property, each id is a terrain, named as the caller likes", async () => {
  const files = filesOf({ "a.tmx": tmx({}, layer("a", [4, 8, 8, 4, 4, 8])) });
  const { scene } = await openFiles(solver, files);
  assert.deepEqual(scene.terrain, { 4: { name: "Tile 4", cost: 1 }, 8: { name: "Tile 8", cost: 1 } });
  const named = await openFiles(solver, files, { tileName: (id) => `图块 ${id}` });
  assert.equal(named.scene.terrain[8].name, "图块 8");
});

test("each layout gets its grid, and cropping an infinite map at an odd row flips the stagger", async () => {
  const hex = (staggeraxis, staggerindex) => ({ orientation: "hexagonal", staggeraxis, staggerindex });
  const layouts = {
    square: { orientation: "isometric" },
    "hex-odd-r": hex("y", "odd"),
    "hex-even-r": hex("y", "even"),
    "hex-odd-q": hex("x", "odd"),
    "hex-even-q": hex("x", "even"),
  };
  for (const [grid, layout] of Object.entries(layouts)) {
    const opened = await open({ "a.tmx": tmx(layout, priced, layer("a", ids)) });
    assert.equal(opened.scene.grid, grid);
    assert.deepEqual(codesOf(opened), grid === "square" ? ["file.fromAbove"] : []);
  }
  const chunks = [
    tag("chunk", { x: -2, y: -2, width: 2, height: 2 }, "0,0,0,2"),
    tag("chunk", { x: 0, y: 0, width: 2, height: 2 }, "3,0,0,0"),
  ];
  const data = tag("layer", {}, tag("data", { encoding: "csv" }, ...chunks));
  const opened = await open({ "a.tmx": tmx({ ...hex("y", "odd"), infinite: 1 }, priced, data) });
  assert.equal(costsOf(opened), "2 -/- 0.5");
  assert.equal(opened.scene.grid, "hex-even-r");
});
