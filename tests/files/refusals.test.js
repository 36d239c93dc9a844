// A bad file is refused by its cause and its name.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TileReachError } from "tilereach";
import { isDocument, openFiles } from "tilereach/files";
import { pageText } from "../data/doc-examples.js";
import { dataText } from "../data/index.js";
import { base64Of, intGrid, layer, ldtk, level, tag, tileset, tmj, tmx } from "./map-files.js";
import { costsOf, open, refusalOf, solver } from "./support.js";

const ones = [1, 1, 1, 1, 1, 1];
const binaryLayer = (name, compression, data) =>
  tmj({ layers: [{ type: "tilelayer", name, encoding: "base64", compression, data }] });
const zstdLayer = (name, bytes) => binaryLayer(name, "zstd", bytes.toString("base64"));
const nested = (depth) => (depth === 0 ? "" : tag("group", {}, nested(depth - 1)));
const scene = (rest) => JSON.stringify({ version: 1, map: ["11"], units: [{ x: 0, y: 0, mp: 1 }], ...rest });
const manyIds = Array.from({ length: 65 * 64 }, (_, index) => index + 1);
const threeTiles = Buffer.from(base64Of([1, 1, 1], "zstd"), "base64");

const refusals = [
  ["file.layout", '"spiral"', tmx({ orientation: "spiral" }, layer("a", ones))],
  ...["zlib", "gzip", "zstd"].map((kind) => [
    "file.inflates",
    `"${kind} bomb"`,
    binaryLayer(`${kind} bomb`, kind, base64Of(new Uint32Array(2 ** 22), kind)),
  ]),
  ["file.inflates", "crumbs", zstdLayer("crumbs", Buffer.from(`28b52ffd0078${"000000".repeat(100_000)}010000`, "hex"))],
  ["file.layer", '"twice"', zstdLayer("twice", Buffer.concat([threeTiles, threeTiles]))],
  ["file.layer", '"cut"', binaryLayer("cut", "zlib", base64Of(ones, "zlib").slice(0, 8))],
  ["file.layer", '"short"', tmx({}, layer("short", [1, 1]))],
  ["file.layers", "16 times", tmx({ width: 2048, height: 2048 }, ...new Array(17).fill(layer("a", [1])))],
  ["file.encoding", '"lzma"', binaryLayer("a", "lzma", "AAAA")],
  ["file.field", "width", tmj({ width: -1, layers: [] })],
  ["file.tilesets", "1000", tmj({ layers: [], tilesets: new Array(1001).fill({ firstgid: 1 }) })],
  ["file.noTiles", "no tiles", tmx({})],
  ["file.noIntGrid", "IntGrid", ldtk({ levels: [level("A", [])] })],
  ["file.xml", "<!ENTITY>", tmx({}).replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map')],
  ["file.json", "not valid JSON", scene().replace('"11"]', '"11",]')],
  ["file.json", "JSON", tmj({ layers: [] }).replace("{", "{ // Cave\n")],
  ["limit.side", "2048", tmx({ width: 2049 }, layer("a", [1]))],
  ["limit.side", "at most 2048", ldtk({ levels: [level("A", [intGrid("A", 2049, new Array(2049).fill(0))])] })],
  ["limit.terrains", "4096", tmx({ width: 65, height: 64 }, layer("a", manyIds))],
  ["limit.nesting", "64", tmx({}, nested(64))],
  ["limit.nesting", "deep", tmx({}, "<a><!-- </a> -->".repeat(50_000))],
  ["limit.nesting", "more than 64", `{"version": 1, "map": ${"[".repeat(64)}${"]".repeat(64)}}`],
  ["limit.size", "32 MB", Buffer.alloc(32 * 2 ** 20 + 1, "1")],
  ["scene.unknownClass", '"ghost"', scene({ units: [{ x: 0, y: 0, mp: 1, class: "ghost" }] })],
  ["scene.unknownField", "rules.flying", scene({ units: [], rules: { flying: true } })],
  ["scene.unknownField", "rulez", scene({ rulez: {} })],
  ["scene.missingField", "units[0].mp", scene({ units: [{ x: 0, y: 0 }] })],
  ["scene.newer", "newer TileReach", scene({ version: 2, weather: "rain" })],
  ["text.encoding", "UTF-8", Buffer.from([0xb2, 0xdd, 0xc9, 0xbd, 10, 0xc9, 0xbd, 0xb2, 0xdd])],
  ["text.ragged", "", "111\n11\n111"],
];

for (const [code, named, content] of refusals) {
  test(`${code}: ${named}`, async () => {
    assert.equal((await refusalOf(open({ bad: content }), code, named)).file, "bad");
  });
}

test("a workbook is told to be copied or saved as CSV, unless only its name is a workbook's", async () => {
  const [zip, office97] = ["504b030414000600", "d0cf11e0a1b11ae1"].map((start) => Buffer.from(start, "hex"));
  const workbooks = { "a.xlsx": zip, "a.XLSM": zip, "a.ods": zip, "a.numbers": zip, "a.xls": office97 };
  for (const [name, bytes] of Object.entries(workbooks))
    assert.equal((await refusalOf(open({ [name]: bytes }), "file.spreadsheet", "CSV")).file, name);
  assert.equal(costsOf(await open({ "a.xls": Buffer.from("1\t2\n3\t1") })), "1 2/3 1");
});

test("the error names the file at fault among several, and the line in XML", async () => {
  const damaged = `\n\n${tmx({}, layer("a", ones)).replace("</data>", "</date>")}`;
  const error = await refusalOf(open({ "good.json": scene(), "bad.tmx": damaged }), "file.xml", "data");
  assert.deepEqual([error.file, error.line], ["bad.tmx", 4]);
});

test("a document that is cut anywhere past its opening is called damaged, and never read as text", async () => {
  const documents = [
    tmx({}, layer("a", ones)),
    tmj({ layers: [{ type: "tilelayer", data: ones }] }),
    ldtk({ levels: [level("A", [intGrid("A", 3, ones)])] }),
    dataText("v1/scene.json"),
  ];
  for (const whole of documents.map((text) => text.trimEnd())) {
    for (let length = 30; length < whole.length; length++) {
      const text = whole.slice(0, length);
      assert.ok(isDocument(text), text);
      await refusalOf(open({ cut: text }), whole.startsWith("<") ? "file.xml" : "file.json");
    }
  }
});

test("a document with any one character changed opens or gets a coded error", async () => {
  const priced = tileset({ firstgid: 1 }, { 0: { cost: 2 } });
  const documents = [
    tmx({}, priced, layer("a", ones)),
    binaryLayer("a", "zstd", base64Of(ones, "zstd")),
    ldtk({ levels: [level("A", [intGrid("A", 3, ones)])] }),
  ];
  for (const whole of documents) {
    for (let at = 0; at < whole.length; at++) {
      for (const mark of ["", "9", "-", '"']) {
        const text = whole.slice(0, at) + mark + whole.slice(at + 1);
        await open({ garbled: text }).then(costsOf, (error) => assert.ok(error instanceof TileReachError, text));
      }
    }
  }
});

test("a file of exactly 32 MB opens", async () => {
  assert.equal(costsOf(await open({ "padded.txt": "12\n11".padEnd(32 * 2 ** 20) })), "1 2/1 1");
});

test("anything but a list of files is refused", async () => {
  for (const files of [undefined, [], ["a.tmx"], [{ name: "a" }], [{ name: "a", bytes: "11" }], [{ text: "11" }]])
    await refusalOf(openFiles(solver, files), "scene.type", "files");
});

test("the codes in the source and in the manual are the same", () => {
  const codesIn = (...pages) =>
    [
      ...new Set(
        pages
          .map(pageText)
          .join()
          .match(/(?<=["`])(file|link)\.\w+(?=["`])/g),
      ),
    ].sort();
  assert.deepEqual(codesIn("docs/files.md"), codesIn("wasm/src/files/errors.ts", "wasm/src/files/notices.ts"));
});
