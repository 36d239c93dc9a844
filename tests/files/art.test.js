// A level's own pictures, and LDtk's entities.
import assert from "node:assert/strict";
import { test } from "node:test";
import { joinFiles, openFiles, stampLength } from "tilereach/files";
import { intGrid, layer, ldtk, level, tag, tmx } from "./map-files.js";
import { codesOf, costsOf, filesOf, open, refusalOf, solver } from "./support.js";

const sheet = tag(
  "tileset",
  { firstgid: 1, tilewidth: 16, tileheight: 16, columns: 2, margin: 1, spacing: 2 },
  tag("image", { source: "../art/land.png" }),
);
const map = { "maps/a.tmx": tmx({ height: 1 }, sheet, layer("a", [1, 0x80000002, 0xa0000004])) };
const stampsOf = ({ art }) =>
  Array.from({ length: art.stamps.length / stampLength }, (_, nth) =>
    art.stamps.subarray(nth * stampLength, (nth + 1) * stampLength).join(" "),
  );

test("Tiled: each tile is cut from its sheet and flipped as in the editor", async () => {
  const opened = await open({ ...map, "other/land.png": "wrong", "art/land.png": "right" });
  assert.deepEqual(
    opened.art.images.map((bytes) => Buffer.from(bytes).toString()),
    ["right"],
  );
  assert.deepEqual(opened.art.sprites[opened.art.pictures[4]], { image: 0, x: 19, y: 19, width: 16, height: 16 });
  assert.deepEqual(stampsOf(opened), ["0 0 0 1 1 0 0 1 0 0", "1 1 0 1 -1 0 0 1 0 0", "2 2 0 1 0 1 -1 0 0 0"]);
});

test("an image can follow its map, and a missing or oversized one does not stop it", async () => {
  const joined = joinFiles(filesOf({ "land.png": "x" }), filesOf(map));
  assert.equal((await openFiles(solver, joined)).art.images.length, 1);
  const huge = Buffer.from("89504e470d0a1a0a0000000d494844520001000000010000", "hex");
  for (const images of [{ "sea.png": "x" }, { "land.png": huge }]) {
    const opened = await open({ ...map, ...images });
    assert.deepEqual([costsOf(opened), opened.art, codesOf(opened).at(-1)], ["1 1 1", undefined, "file.missingImages"]);
  }
  await refusalOf(open({ "land.png": "x" }), "file.notAMap", "image");
});

test("a damaged file in a folder is skipped, with a notice", async () => {
  const opened = await open({ ...map, "maps/old.tmx": map["maps/a.tmx"].slice(0, -20) });
  assert.deepEqual(opened.notices[0].params, { names: ["maps/old.tmx"] });
});

test("LDtk: a value's group names it, entities become units, and tiles are drawn", async () => {
  const ground = {
    ...intGrid("Ground", 3, [1, 2, 0]),
    __tilesetRelPath: "land.png",
    autoLayerTiles: [{ px: [16, 0], src: [32, 0], f: 2 }],
  };
  const entity = (name, x, fields = {}) => ({
    __identifier: name,
    __pivot: [0.5, 1],
    px: [x, 16],
    width: 16,
    height: 32,
    fieldInstances: Object.entries(fields).map(([__identifier, __value]) => ({ __identifier, __value })),
  });
  const things = {
    ...intGrid("Things", 3, []),
    __type: "Entities",
    entityInstances: [entity("Player", 8, { moveRange: 4 }), entity("Goblin", 40), entity("Door", 24)],
  };
  const defs = {
    layers: [
      {
        uid: 1,
        intGridValues: [{ value: 2, identifier: "stone", groupUid: 5 }],
        intGridValuesGroups: [{ uid: 5, identifier: "walls" }],
      },
    ],
  };
  const opened = await open({ "a.ldtk": ldtk({ defs, levels: [level("A", [things, ground])] }), "land.png": "x" });
  assert.equal(costsOf(opened), "1 - 1");
  assert.deepEqual(opened.scene.units, [
    { x: 0, y: 0, mp: 4, name: "Player", team: 0 },
    { x: 2, y: 0, mp: 9, name: "Goblin", team: 1, class: "Goblin" },
  ]);
  assert.deepEqual([stampsOf(opened), opened.art.pictures], [["0 1 0 1 1 0 0 -1 0 0"], { 2: 0 }]);
});
