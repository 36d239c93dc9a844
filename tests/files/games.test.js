// Godot, Universal VTT, Wesnoth and Advance Wars By Web.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TileReachError } from "tilereach";
import { isDocument } from "tilereach/files";
import { randomBelow } from "../bench/maps.js";
import { dataText } from "../data/index.js";
import { awbwJson, godotScene, uvtt, wesnothMap } from "./game-files.js";
import { codesOf, costsOf, open, refusalOf, solver } from "./support.js";

const below = randomBelow();
const classCosts = ({ scene }, name) =>
  [...scene.map[0]].map((_, x) => solver.board(scene).cost(x, 0, name) ?? "-").join(" ");

const pricedTiles = {
  settings:
    'custom_data_layer_0/name = "move_cost"\ncustom_data_layer_0/type = 2\ncustom_data_layer_1/name = "walkable"\ncustom_data_layer_1/type = 1',
  tiles: [
    "0:0/0/custom_data_1 = true",
    "1:0/0/custom_data_0 = 3\n1:0/0/custom_data_1 = true",
    "2:0/0 = 0",
    "3:0/0/custom_data_1 = true\n3:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(0, 0, 1, 1, 0, 1)",
  ].join("\n"),
};
const pricedCells = [
  [-1, -3, 1],
  [-2, -3, 0],
  [0, -3, 2],
  [1, -3, 3],
];

test("Godot: custom data and collision shapes give the costs, in old nodes and new", async () => {
  for (const isOld of [false, true]) {
    const files = { "a.tscn": godotScene(pricedCells, { ...pricedTiles, isOld }) };
    assert.equal(costsOf(await open(files)), "1 3 - -");
    assert.equal(costsOf(await open(files, { shapes: "ignored" })), "1 3 - 1");
  }
  await refusalOf(
    open({ "a.tscn": godotScene(pricedCells, { isOld: true }).replace("layer_0/tile_data", "tile_data") }),
    "file.godot3",
  );
});

test("Godot: a tile set in a file of its own is asked for by name", async () => {
  const [, resources, nodes] = /^.*?\n(.*?)(\[node.*)/s.exec(godotScene(pricedCells, pricedTiles));
  const scene = `[gd_scene format=3]\n[ext_resource type="TileSet" path="res://art/land.tres" id="1"]\n${nodes.replace('SubResource("set")', 'ExtResource("1")')}`;
  const set = `[gd_resource type="TileSet" format=3]\n${resources.replace('[sub_resource type="TileSet" id="set"]', "[resource]")}`;
  assert.deepEqual((await open({ "a.tscn": scene })).notices[0].params, { names: ["land.tres"] });
  assert.equal(costsOf(await open({ "land.tres": set, "a.tscn": scene })), "1 3 - -");
  await refusalOf(open({ "land.tres": set }), "file.tilesetAlone");
});

test("Godot: in every shape and layout, cells that touch in the editor are a step apart", async () => {
  // A cell's centre in tiles, with rows set off and with columns set off.
  const half = (line, isOdd) => (Math.abs(line % 2) === Number(isOdd) ? 0.5 : 0);
  const centres = [
    [(x, y) => [x + half(y, true), y], (x, y) => [x, y + half(x, true)]],
    [(x, y) => [x + half(y, false), y], (x, y) => [x, y + half(x, false)]],
    [(x, y) => [x + y / 2, y], (x, y) => [2 * x + y, y / 2]],
    [(x, y) => [x / 2, 2 * y + x], (x, y) => [x, y + x / 2]],
    [(x, y) => [(x + y) / 2, y - x], (x, y) => [x + y, (y - x) / 2]],
    [(x, y) => [(x - y) / 2, y + x], (x, y) => [x - y, (y + x) / 2]],
  ];
  const cells = Array.from({ length: 16 }, (_, at) => [(at % 4) - 3, (at >> 2) - 1, at]);
  for (const [shape, layout, axis] of [1, 2, 3].flatMap((shape) =>
    centres.flatMap((_, layout) => [0, 1].map((axis) => [shape, layout, axis])),
  )) {
    const settings = `tile_shape = ${shape}\ntile_layout = ${layout}\ntile_offset_axis = ${axis}`;
    const { scene } = await open({ "a.tscn": godotScene(cells, { settings }) });
    const places = new Map(scene.map.flatMap((keys, y) => [...keys].map((key, x) => [key, { x, y }])));
    for (const a of cells) {
      const range = solver.board(scene).range(0, { ...places.get(`s0x${a[2]}y0a0`), mp: 1 });
      for (const b of cells.filter((other) => other !== a)) {
        const [from, to] = [a, b].map(([x, y]) => centres[layout][axis](x, y));
        const [along, across] = [axis, 1 - axis].map((nth) => Math.abs(from[nth] - to[nth]));
        const touches = (along === 0.5 && across === 1) || (shape > 1 && along === 1 && across === 0);
        const { x, y } = places.get(`s0x${b[2]}y0a0`);
        assert.equal(range.remaining(x, y) !== null, touches, settings);
      }
    }
  }
});

const reachFrom = ({ scene }, x, y) => solver.board(scene).range(0, { x, y, mp: 99 });

test("Universal VTT: no room leaks, however its walls slant", async () => {
  for (let seed = 0; seed < 200; seed++) {
    // Quarters put corners on tiles' centres and sides.
    const corners = [
      [0, 0],
      [5, 0],
      [5, 5],
      [0, 5],
    ].map((corner) => corner.map((least) => least + (1 + below(11)) / 4));
    const range = reachFrom(await open({ "a.dd2vtt": uvtt([[...corners, corners[0]]]) }), 4, 4);
    for (let at = 0; at < 64; at++) {
      const [x, y] = [at % 8, at >> 3];
      if (x >= 3 && x <= 4 && y >= 3 && y <= 4) assert.notEqual(range.remaining(x, y), null);
      if (
        [x, y].some(
          (one, axis) => corners.every((c) => c[axis] > one + 0.5) || corners.every((c) => c[axis] < one + 0.5),
        )
      )
        assert.equal(range.remaining(x, y), null, JSON.stringify(corners));
    }
  }
});

test("Universal VTT: a door opens, even a narrow one between two rows, and a window does not", async () => {
  for (const [from, to] of [
    [3, 4],
    [2.8, 3.2],
  ]) {
    const walls = [
      [
        [4, -30],
        [4, from],
      ],
      [
        [4, to],
        [4, 50],
      ],
    ];
    const reach = async (closed, doors) =>
      reachFrom(await open({ "a.uvtt": uvtt(walls, [[closed, [4, from], [4, to]]]) }, doors && { doors }), 0, 0).count;
    assert.deepEqual([await reach(true), await reach(true, "open"), await reach(false)], [32, 64, 32]);
  }
  const furnished = {
    "a.uvtt": uvtt([], [], {
      objects_line_of_sight: [
        [
          { x: 12, y: 0 },
          { x: 12, y: 99 },
        ],
      ],
      image: "AAAA",
    }),
  };
  assert.equal(reachFrom(await open(furnished), 0, 0).count, 64);
  assert.equal(reachFrom(await open(furnished, { furniture: "wall" }), 0, 0).count, 16);
  assert.deepEqual([...(await open(furnished)).art.stamps], [0, 0, 0, 1, 8, 0, 0, 8, 3.5, 3.5]);
});

const wesnothRow = ["2 Kh", "Gs^Fp", "Hh^Fpa", "Mm^Vhh", "Wo^Bw|", "Wwf", "Mm^Xm", "Ww^Vm", "Qxu", "keep 1 Ke"];

test("Wesnoth: hexes with no border, each side's start, and each movement type's costs", async () => {
  const text = wesnothMap([wesnothRow, wesnothRow.map(() => "Gg")]);
  const opened = await open({ "a.map": `border_size=1\nusage=map\n\n${text}` });
  assert.deepEqual([opened.scene.grid, opened.scene.map.length, isDocument(text)], ["hex-odd-q", 2, true]);
  assert.deepEqual(
    opened.scene.units.map(({ x, y, team }) => [x, y, team]),
    [
      [9, 0, 0],
      [0, 0, 1],
    ],
  );
  assert.partialDeepStrictEqual(solver.board(opened.scene).unit(0), { mp: 5, attack: [1, 1], vision: 6 });
  assert.equal(classCosts(opened), "1 2 3 1 1 1 - 3 - 1");
  assert.equal(classCosts(opened, "swimmer"), "1 5 5 1 1 1 - 1 - 1");
  assert.equal(classCosts(opened, "fly"), "1 1 1 1 1 1 - 1 1 1");

  assert.deepEqual((await open({ "a.txt": solver.writeMap(opened.scene) })).scene.map, opened.scene.map);
  const priced = solver.writeMapWithCosts(opened.scene);
  assert.match(priced, /^cost of Gs\^Fp: 2$/m);
  assert.equal(costsOf(await open({ "a.txt": priced })), costsOf(opened));

  const addOn = await open({ "a.map": text.replace("Gs^Fp", "Gs^Fzz") });
  assert.deepEqual([classCosts(addOn)[2], addOn.notices[0].params], ["2", { names: ["^Fzz"] }]);
  assert.equal((await refusalOf(open({ "a.map": text.slice(0, -20) }), "file.row")).line, 4);
});

const awbwRows = [[42, 3, 2, 28, 34, 1], ...new Array(4).fill([1, 1, 15, 1, 35, 1]), [1, 1, 1, 1, 1, 47]];

test("Advance Wars: text and JSON give one map, with named terrain, classes and the deployed units", async () => {
  const text = awbwRows.join("\r\n");
  const [ofText, ofJson] = [
    await open({ "a.txt": text }),
    await open({
      "a.json": awbwJson(awbwRows, [
        [7, 4, 1, "os"],
        [5, 0, 5, "bm"],
        [999, 1, 1, "bm"],
      ]),
    }),
  ];
  assert.deepEqual(ofText.scene.map, ofJson.scene.map);
  for (const resaved of [text.replaceAll(",", "\t"), `sep=;\n${text.replaceAll(",", ".0;")}`])
    assert.deepEqual((await open({ "a.csv": resaved })).scene, ofText.scene);
  assert.deepEqual(
    [classCosts(ofText), classCosts(ofText, "tyre"), ofText.scene.terrain[3].name],
    ["1 1 2 - 1 1", "1 3 - - 1 2", "Wood"],
  );
  assert.deepEqual(ofJson.scene.units, [
    { x: 4, y: 1, mp: 5, name: "Artillery", class: "tread", team: 0, attack: [2, 3], indirect: true, vision: 1 },
    { x: 0, y: 5, mp: 8, name: "Recon", class: "tyre", team: 1, attack: [1, 1], vision: 5 },
  ]);
  assert.partialDeepStrictEqual(ofJson.scene.teams, { 0: { name: "Orange Star" }, 1: { name: "Blue Moon" } });
  assert.ok(codesOf(ofJson).includes("file.unitsLeftOut"));
  assert.equal((await open({ "a.txt": text }, { format: "text" })).format, "text");
  const repriced = { ...ofText.scene, terrain: { ...ofText.scene.terrain, 3: { cost: 7 } } };
  assert.equal((await open({ "a.txt": solver.writeMapWithCosts(repriced) })).scene.terrain[3].cost, 7);
});

test("Advance Wars: a table of costs stays one unless that is picked, and a teleporter is free", async () => {
  assert.deepEqual((await open({ "a.txt": dataText("cases/classic-map.txt") })).choices, []);
  const files = { "a.csv": "1,195,195,1,," };
  assert.equal((await open({ "a.csv": "1,28\n3,1" })).choices[0].value, "text");
  const { scene } = await open(files, { format: "awbw" });
  assert.equal(solver.board(scene).range(0, { x: 0, y: 0, mp: 3 }).table(), "3 - - 2 - -");
});

test("Advance Wars: ships and landers use a teleporter too", async () => {
  for (const unit of [16, 17]) {
    const { scene } = await open({ "a.json": awbwJson([[28, 195, 195, 28, 28]], [[unit, 0, 0, "os"]]) });
    assert.equal(solver.board(scene).range(0).table(), "6 - - 5 4");
  }
});

test("Advance Wars: woods hide, a class has a typical unit's traits, and a transport has no attack", async () => {
  const { scene } = await open({
    "a.json": awbwJson(
      [[1, 1, 3, 1, 1]],
      [
        [4, 0, 0, "os"],
        [6, 4, 0, "no such army"],
      ],
    ),
  });
  const board = solver.board(scene);
  assert.equal(board.visible(0).values.join(" "), "1 1 0 1 0");
  assert.equal(board.unit(1).attack, undefined);
  assert.partialDeepStrictEqual(scene.classes.pipe, { mp: 9, attack: [2, 5], indirect: true, vision: 4 });
  assert.deepEqual(Object.keys(scene.teams), ["0"]);
});

test("a damaged or cut file of any format opens or gets a coded error", async () => {
  const marks = ["", "9", "-", '"', "\n", "[", ")", ",", "^", "99999999999", "1e99", "null", "__proto__"];
  const documents = [
    godotScene(pricedCells, { ...pricedTiles, settings: `${pricedTiles.settings}\ntile_shape = 3\ntile_layout = 2` }),
    godotScene(pricedCells, { isOld: true }),
    uvtt(
      [
        [
          [4, 0],
          [4, 3],
          [1, 7],
        ],
      ],
      [[true, [4, 3], [4, 3.2]]],
      { image: "AAAA" },
    ),
    wesnothMap([wesnothRow]),
    awbwJson(awbwRows, [[7, 4, 1, "os"]]),
    awbwRows.join("\n"),
    ...["objects.tmx", "offset.tmx", "names.ldtk"].map((name) => dataText(`cases/files/${name}`)),
  ];
  for (const whole of documents) {
    for (let seed = 0; seed < 400; seed++) {
      const at = below(whole.length);
      const text =
        seed % 8 ? whole.slice(0, at) + marks[below(marks.length)] + whole.slice(at + below(3)) : whole.slice(0, at);
      const opened = await open({ a: text, "a.png": "x" }).catch((error) =>
        assert.ok(error instanceof TileReachError, `${error.stack}\n${text}`),
      );
      if (opened) solver.board(opened.scene).dispose();
    }
  }
});
