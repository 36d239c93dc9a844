// A scene goes out as a Tiled map and comes back, with what was changed there.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, inflateSync } from "node:zlib";
import { openFiles, sceneAsTiled } from "tilereach/files";
import { answersOf, oddNames, randomScene, withPlainRows } from "./random-scenes.js";
import { codesOf, costsOf, open, solver } from "./support.js";

const tmxOf = (scene) => new TextDecoder().decode(sceneAsTiled(solver, scene)[0].bytes);

function assertSame(opened, scene, message) {
  assert.deepEqual(opened.notices, [], message);
  assert.deepEqual(withPlainRows(opened.scene), withPlainRows(scene), message);
  assert.deepEqual(answersOf(opened.scene), answersOf(scene), message);
}

test("random scenes come back whole, with the same answers", async () => {
  const counts = { units: 0, edges: 0, plan: 0, heights: 0 };
  for (let seed = 0; seed < 300; seed++) {
    const scene = randomScene(seed);
    assertSame(await openFiles(solver, sceneAsTiled(solver, scene)), scene, `scene ${seed}`);
    for (const part in counts) counts[part] += scene[part]?.length ?? 0;
  }
  assert.ok(
    Object.values(counts).every((count) => count > 300),
    JSON.stringify(counts),
  );
});

test("a large map with thousands of heights comes back", async () => {
  const rows = (at) => Array.from({ length: 300 }, (_, y) => Array.from({ length: 300 }, (_, x) => at(x, y)));
  const map = rows((x, y) => String(1 + ((x * y) % 70)));
  const scene = { version: 1, map, heights: rows((x, y) => (x * y) / 100), units: [{ x: 299, y: 299, mp: 90 }] };
  assert.match(tmxOf(scene), /compression="zlib"/);
  assert.deepEqual((await open({ "level.tmx": tmxOf(scene) })).scene, scene);
});

const level = {
  version: 1,
  title: "Ford",
  map: ["1f11", "11#1", "1111"],
  terrain: { f: { cost: 2, name: "Forest", color: "#102030" } },
  edgeKinds: { fence: { extra: 1 } },
  edges: [{ kind: "fence", from: { x: 0, y: 2 }, to: { x: 1, y: 2 } }],
  classes: { Elf: { mp: 4, attack: [1, 2], costs: { f: 1 } } },
  units: [
    { x: 0, y: 0, mp: 3, name: "Ann", id: "a" },
    { x: 3, y: 2, class: "Elf", team: 1 },
  ],
  rules: { zoc: "stop" },
  notes: [{ x: 1, y: 0, text: "Hide" }],
  plan: [
    { do: "defeat", unit: 0 },
    {
      do: "move",
      unit: 1,
      path: [
        { x: 3, y: 2 },
        { x: 3, y: 1 },
      ],
    },
  ],
  view: { unit: 1 },
};

/** Opens the level after these replacements in its file. */
function edited(...changes) {
  let text = tmxOf(level);
  for (const [old, now] of changes) {
    assert.notEqual(text.replace(old, now), text, `${old} changes nothing`);
    text = text.replace(old, now);
  }
  return open({ "level.tmx": text });
}

const objectWithId = (id) => new RegExp(`<object id="${id}"[^]*?</object>`);
const withProperty = (name, value) => `<properties><property name="${name}" value="${value}"/></properties>`;

test("a game finds the costs and the units in plain properties", () => {
  const text = tmxOf(level);
  assert.match(
    text,
    /"Forest"\/>\n<property name="cost" type="float" value="2"\/>\n<property name="cost:Elf" type="float" value="1"/,
  );
  const shown = [
    ...objectWithId(2)
      .exec(text)[0]
      .matchAll(/name="(\w+)" type="\w+" value="(.*)"/g),
  ];
  assert.deepEqual(
    shown.map(([, name, value]) => `${name}=${value}`),
    ["team=1", "class=Elf", "mp=4", "attack=1-2"],
  );
});

test("names stay text, and no file is named by them", () => {
  const units = oddNames.map((name, x) => ({ x, y: 0, mp: 1, name }));
  const files = sceneAsTiled(solver, { title: oddNames.join(""), map: ["1111111111"], heights: ["0000000001"], units });
  assert.deepEqual(
    files.map(({ name }) => name),
    ["level.tmx", "terrain.png", "heights.png"],
  );
  const text = new TextDecoder().decode(files[0].bytes);
  assert.doesNotMatch(text.replaceAll("\n", ""), /<b |<!|[\p{Cc}\ufffd\uffff]/u);
  assert.match(text, /name="🏹骑士"/u);
});

test("the image is a PNG of the terrains' colours", () => {
  const colourOf = (key) => (key === "1" ? "#f00" : undefined);
  const png = Buffer.from(sceneAsTiled(solver, level, { colourOf })[1].bytes);
  const chunks = {};
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const end = at + 8 + png.readUInt32BE(at);
    assert.equal(png.readUInt32BE(end), crc32(png.subarray(at + 4, end)));
    chunks[png.toString("latin1", at + 4, at + 8)] = png.subarray(at + 8, end);
  }
  assert.deepEqual([chunks.IHDR.readUInt32BE(0), chunks.IHDR.readUInt32BE(4)], [96, 32]);
  const row = inflateSync(chunks.IDAT).subarray(16 * (1 + 4 * 96) + 1);
  assert.deepEqual(
    [16, 48].map((x) => row.toString("hex", 4 * x, 4 * x + 4)),
    ["102030ff", "ff0000ff"],
  );
});

test("repainted tiles and changed costs win", async () => {
  const opened = await edited(
    ["2,1,2,2,", "2,1,1,0,"],
    ['"cost" type="float" value="2"', '"cost" type="float" value="2.5"'],
    ['"cost" type="float" value="-1"', '"cost" type="float" value="7"'],
    ['"cost:Elf" type="float" value="1"', '"cost:Elf" type="float" value="-1"'],
  );
  assert.equal(costsOf(opened), "1 2.5 2.5 -/1 1 7 1/1 1 1 1");
  assert.deepEqual(opened.scene.classes.Elf.costs, { f: null });
  assert.deepEqual([opened.scene.plan, opened.scene.rules, opened.notices], [level.plan, level.rules, []]);
});

test("a tileset of the designer's own gives terrains, and its bare pictures are named in a notice", async () => {
  const tiles = `<tile id="0">${withProperty("moveCost", 4)}</tile><tile id="1">${withProperty("solid", true)}</tile>`;
  const layer = '<layer id="9" name="Art"><data encoding="csv">0,0,10,11,12,0,0,0,0,0,0,0</data></layer>';
  const opened = await edited(
    ["</tileset>", `$&<tileset firstgid="10" name="art" tilewidth="32" tileheight="32">${tiles}</tileset>`],
    ["</layer>", `$&${layer}`],
    ["2,2,2,2\n", "2,2,12,2\n"],
  );
  assert.equal(costsOf(opened), "1 2 4 -/1 1 - 1/1 1 1 1");
  assert.deepEqual(
    opened.notices.map(({ params }) => params.names),
    [["Tile 12: cost"], ["Art"]],
  );
});

test("a moved, changed or copied unit wins", async () => {
  const { scene, notices } = await edited(
    ['x="96" y="64"', 'x="70" y="61"'],
    ['"mp" type="float" value="4"', '"mp" type="float" value="6"'],
    [objectWithId(1), (ann) => ann.replace('id="1"', 'id="20"').replace('y="0"', 'y="32"') + ann],
  );
  assert.deepEqual(scene.units, [
    level.units[0],
    { x: 2, y: 2, class: "Elf", team: 1, mp: 6 },
    { x: 0, y: 1, mp: 3, name: "Ann" },
  ]);
  assert.deepEqual([scene.plan, notices], [level.plan, []]);
});

test("the plan and the view follow their units when one is deleted and another is drawn", async () => {
  const { scene } = await edited([
    objectWithId(1),
    `<object id="20" x="40" y="40">${withProperty("class", "Elf")}</object>`,
  ]);
  assert.deepEqual(scene.units, [level.units[1], { x: 1, y: 1, class: "Elf" }]);
  assert.deepEqual([scene.plan.map(({ unit }) => unit), scene.view], [["Ann", 0], { unit: 0 }]);
});

test("hiding or renaming the layers loses nothing", async () => {
  assertSame(await edited([/name="(Terrain|Units|Edges)"/g, 'name="Collision" visible="0"']), level);
});

const wider = [
  [/width="4"/g, 'width="5"'],
  [/^(?=\d,\d)/gm, "2,"],
  [/ x="(\d+)"/g, (_, x) => ` x="${Number(x) + 32}"`],
];

test("after a resize the plan has moved with the tiles, even if the anchor was cut off", async () => {
  for (const more of [[], [[objectWithId(5), ""]]]) {
    const { scene } = await edited(...wider, ...more);
    assert.deepEqual(scene.map, ["11f11", "111#1", "11111"]);
    assert.deepEqual([scene.units[1].x, scene.notes[0].x, scene.edges[0].to.x], [4, 2, 2]);
    assert.deepEqual(scene.plan[1].path, [
      { x: 4, y: 2 },
      { x: 4, y: 1 },
    ]);
  }
});

test("what a smaller map cuts off is left out, with a notice", async () => {
  const opened = await edited([/height="3"/g, 'height="2"'], [",\n2,2,2,2", ""]);
  assert.deepEqual([opened.scene.map, opened.scene.units], [["1f11", "11#1"], [level.units[0]]]);
  assert.deepEqual(codesOf(opened), ["file.objectsLeftOut", "file.unitsLeftOut"]);
  assert.deepEqual(
    opened.scene.plan.map(({ unit }) => unit),
    [0, "#2"],
  );
});

test("an edge follows its line, and a line along a border is left out with a notice", async () => {
  const { scene } = await edited(['points="0,0 32,0"', 'points="0,0 2,-30 30,-33"']);
  assert.deepEqual(
    scene.edges.map(({ to }) => to),
    [
      { x: 0, y: 1 },
      { x: 1, y: 1 },
    ],
  );
  const opened = await edited(['points="0,0 32,0"', 'points="16,-16 16,16"']);
  assert.deepEqual([opened.scene.edges, codesOf(opened)], [undefined, ["file.objectsLeftOut"]]);
});

test("a value of no use is named, and the rest opens", async () => {
  const opened = await edited(['value="1-2"', 'value="far"'], ['"mp" type="float" value="3"', '"mp" value="-2"']);
  assert.deepEqual(
    opened.notices.map(({ params }) => params.names),
    [["Ann: mp", "#2: attack"]],
  );
  assert.deepEqual(opened.scene.units, level.units);
});

test("a damaged property gives a notice, and the tiles, costs and units still open", async () => {
  const damages = [
    ["&quot;plan&quot;:[", ""],
    ["&quot;stop&quot;", "7"],
    ["&quot;version&quot;:1", "&quot;version&quot;:2"],
    ["&quot;extra&quot;:1", "&quot;extra&quot;:-1"],
    [/value="\{.*"/, 'value=""'],
  ];
  for (const damage of damages) {
    const opened = await edited(damage);
    assert.equal(codesOf(opened)[0], "file.ownProperty");
    assert.equal(costsOf(opened), "1 2 1 1/1 1 - 1/1 1 1 1");
    assert.deepEqual(opened.scene.units, [level.units[0], { ...level.units[1], mp: 4, attack: [1, 2] }]);
    assert.deepEqual(opened.scene.classes, { Elf: { costs: { f: 1 } } });
  }
});

const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
const skip = spawnSync("tiled", ["--version"], { env }).status !== 0 && "tiled is not installed";

test("what Tiled itself saves again, as XML and as JSON, is the same scene", { skip }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "tilereach-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const options = { cwd: folder, env: { ...env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder }, stdio: "pipe" };
  for (let seed = 0; seed < 18; seed++) {
    const scene = randomScene(seed);
    for (const { name, bytes } of sceneAsTiled(solver, scene)) writeFileSync(join(folder, name), bytes);
    for (const [format, name] of Object.entries({ tmx: "saved.tmx", json: "saved.tmj" })) {
      execFileSync("tiled", ["--export-map", format, "level.tmx", name], options);
      assertSame(await open({ [name]: readFileSync(join(folder, name)) }), scene, `scene ${seed} as ${format}`);
    }
  }
});

test("a map that was made infinite is as large as its tiles, and everything moves with its corner", async () => {
  const chunk = '<chunk x="-2" y="0" width="6" height="3">0,2,2,1,2,2,0,2,2,2,3,2,0,2,2,2,2,2</chunk>';
  const { scene } = await edited(['infinite="0"', 'infinite="1"'], [/(?<=<data encoding="csv">)[^<]*/, chunk]);
  assert.deepEqual(scene.map, ["11f11", "111#1", "11111"]);
  assert.deepEqual([scene.units[1].x, scene.plan[1].path[0].x], [4, 4]);
});
