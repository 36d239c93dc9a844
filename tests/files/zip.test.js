// A zip opens as a folder does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { limits } from "tilereach";
import { sceneAsTiled, zipOf } from "tilereach/files";
import { filesOf, open, refusalOf, solver } from "./support.js";

const scene = { version: 1, map: ["12#"], units: [{ x: 0, y: 0, mp: 2 }] };
const files = sceneAsTiled(solver, scene);

test("an exported zip opens as its scene, whatever it is called and whatever else it holds", async () => {
  const others = filesOf({
    "__MACOSX/level.tmx": "<map",
    ".git/a.tmx": "<map",
    "game.exe": "MZ",
    "in.zip": zipOf(files),
  });
  const opened = await open({ download: zipOf([...others, ...files]) });
  assert.deepEqual([opened.scene, opened.file, opened.format], [scene, "download/level.tmx", "scene"]);
  assert.deepEqual([opened.notices, opened.choices], [[], []]);
});

test("a zip that is cut short or holds no map is refused", async () => {
  for (const length of [100, 300])
    await refusalOf(open({ "a.zip": zipOf(files).slice(0, length) }), "file.syntax", "zip");
  await refusalOf(open({ "a.zip": zipOf(filesOf({ "game.exe": "MZ" })) }), "file.noTiles");
});

test("a zip stops at the limits, whatever sizes it declares", async () => {
  const bomb = Buffer.from(zipOf([{ name: "a.txt", bytes: new Uint8Array(limits.bytes + 1) }]));
  bomb.writeUInt32LE(10, 22);
  assert.equal((await refusalOf(open({ "a.zip": bomb }), "limit.size")).file, "a.zip");
  const large = zipOf([{ name: "a.txt", bytes: new Uint8Array(limits.bytes) }]);
  await refusalOf(open({ "a.zip": Buffer.concat(new Array(5).fill(large)) }), "limit.size");
  await refusalOf(open(Object.fromEntries([..."abcde"].map((name) => [name, large]))), "limit.size");
  const many = Array.from({ length: 9000 }, (_, index) => ({ name: `${index}.txt`, bytes: new Uint8Array(1) }));
  await refusalOf(open({ "a.zip": zipOf(many) }), "limit.size");
});
