// Where a Tiled map's costs, walls and units come from.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openFiles } from "tilereach/files";
import { dataText } from "../data/index.js";
import { layer, tag, tileset, tmj, tmx } from "./map-files.js";
import { codesOf, costsOf, open, refusalOf, solver } from "./support.js";

const cases = (...names) => Object.fromEntries(names.map((name) => [name, dataText(`cases/files/${name}`)]));
const properties = (values) =>
  tag("properties", {}, ...Object.entries(values).map(([name, value]) => tag("property", { name, value })));
const row = (...children) => ({ "a.tmx": tmx({ height: 1 }, ...children) });
const tiles = (...each) => tileset({ firstgid: 1, tileheight: 16 }, { ...each });
const costs = async (contents, picks) => costsOf(await open(contents, picks));

for (const [expected, notices, ...names] of [
  ["1 3 1", [], "class-default.tmx", "class-default.tiled-project"],
  ["1 1 1", ["file.missingClasses", "file.unmarkedFloor"], "class-default.tmx"],
  ["1 9 1", [], "same-name.tmx", "lava/tiles.tsx", "grass/tiles.tsx"],
  ["1 1 1", ["file.missingTilesets", "file.unmarkedFloor"], "same-name.tmx", "grass/tiles.tsx"],
  ["1 - 1", [], "switch.tmx"],
  ["1 - 1", ["file.wallLayers"], "unpriced-wall-over-cost.tmx"],
  ["1 3 1", ["file.unmarkedFloor"], "layer-cost.tmx"],
  ["1 5 1", [], "offset.tmx"],
  ["1 - 1", ["file.units"], "rock.tx", "objects.tmx"],
  ["1 0.33 1", ["file.oddCosts", "file.unmarkedFloor"], "third.tmx"],
  ["2 1 2", ["file.oddCosts", "file.unmarkedFloor"], "weight-enum.tmx"],
  ["1 1 1", ["file.noCosts"], "names.ldtk"],
]) {
  test(names.join(" with "), async () => {
    const opened = await open(cases(...names));
    assert.deepEqual([costsOf(opened), codesOf(opened)], [expected, notices]);
  });
}

test("tilesets of one name, with no folders to tell them by, are a choice", async () => {
  const files = Object.entries(cases("same-name.tmx", "lava/tiles.tsx", "grass/tiles.tsx")).map(([path, text]) => ({
    name: path.split("/").at(-1),
    text,
  }));
  const opened = await openFiles(solver, files);
  assert.deepEqual([costsOf(opened), codesOf(opened)[0]], ["1 9 1", "file.sameName"]);
  assert.equal(costsOf(await openFiles(solver, files, { picks: { "tileset:grass/tiles.tsx": "0" } })), "9 9 9");
});

test("a switch bars by its name, can be turned round, and a bridge opens what is under it", async () => {
  const map = row(
    tiles({ cost: 2 }, { isSolid: true, boat: true }, { walkable: true }, { solid: false }),
    layer("a", [1, 2, 2]),
    layer("b", [4, 3, 4]),
  );
  assert.equal(await costs(map), "2 1 -");
  assert.equal(await costs(cases("switch.tmx"), { reverse: "traversable" }), "- 1 -");
  const sea = row(tiles({ ocean: true, cost: 2 }, {}), layer("a", [1, 2, 1]));
  assert.equal(await costs(sea, { property: "ocean" }), "- 1 -");
  assert.equal(await costs(sea, { property: "ocean", reverse: "ocean" }), "2 - 2");
});

test("class defaults nest, and give way to a tile's own values", async () => {
  const project = JSON.stringify({
    propertyTypes: [
      {
        name: "Move",
        members: [
          { name: "cost", value: 4 },
          { name: "again", propertyType: "Move", value: {} },
        ],
      },
      { name: "Bog", members: [{ name: "move", propertyType: "Move", value: {} }] },
    ],
  });
  const own = [{ name: "move", propertytype: "Move", value: { cost: 6 } }];
  const set = {
    firstgid: 1,
    tiles: [
      { id: 0, type: "Bog" },
      { id: 1, type: "Bog", properties: own },
    ],
  };
  const map = tmj({ height: 1, tilesets: [set], layers: [{ type: "tilelayer", data: [1, 2, 3] }] });
  assert.equal(await costs({ "a.tmj": map, "a.tiled-project": project }), "4 6 1");
  await refusalOf(open({ "a.tiled-project": project }), "file.notAMap", "project");
  await refusalOf(open({ "a.world": '{"maps": [], "type": "world"}' }), "file.notAMap", "world");
});

test("a Wang colour, a group and a rectangle can carry the cost", async () => {
  const wang = tag(
    "wangset",
    {},
    tag("wangcolor", { name: "Sand" }, properties({ cost: 2 })),
    tag("wangtile", { tileid: 0, wangid: "0,1,0,1,0,1,0,1" }),
  );
  const set = tag("tileset", { firstgid: 1 }, tag("wangsets", {}, wang));
  const group = tag("group", { offsetx: 16 }, properties({ cost: 5 }), layer("mud", [3, 0, 3]));
  const zone = tag(
    "objectgroup",
    {},
    tag("object", { x: 30, y: 0, width: 40, height: 16 }, properties({ solid: true })),
  );
  assert.equal(await costs(row(set, layer("a", [1, 1, 1]), group, zone)), "2 5 -");
});

test("what is left out is named, and collision layers and shapes can be walls", async () => {
  const shaped = tag(
    "tileset",
    { firstgid: 1 },
    tag("tile", { id: 1 }, tag("objectgroup", {}, tag("object", { width: 16 }))),
  );
  const map = row(
    shaped,
    layer("a", [1, 2, 1]),
    layer("Secret", [3, 0, 0], { visible: 0 }),
    layer("Collisions", [0, 0, 3]),
  );
  const opened = await open(map);
  assert.deepEqual(
    [costsOf(opened), codesOf(opened)],
    ["1 1 -", ["file.wallLayers", "file.layersLeftOut", "file.shapesLeftOut"]],
  );
  assert.equal(await costs(map, { shapes: "wall" }), "1 - -");
});

test("objects that look like units become units, also by their templates", async () => {
  const object = (values, own = {}) => tag("object", values, properties(own));
  const objects = [
    object({ name: "Ann", type: "Knight", x: 2, y: 2 }, { move: 5, mp: 30, team: "blue" }),
    object({ template: "../things/a.tx", x: 16, y: 16 }, { team: "red" }),
    object({ type: "Chest", x: 34, y: 2 }),
    object({ type: "Enemy", x: 900, y: 2 }),
  ];
  const template = tag("template", {}, object({ type: "Unit", gid: 1, width: 16, height: 16 }, { movement: 7 }));
  const opened = await open({
    "maps/a.tmx": tmx(
      { height: 1 },
      tiles({ cost: 1 }),
      layer("a", [1, 1, 1]),
      tag("objectgroup", { name: "Things" }, ...objects),
    ),
    "things/a.tx": template.replace("<object", '<tileset firstgid="1" source="set.tsx"/><object'),
  });
  assert.deepEqual(
    opened.scene.units.map(({ x, mp, name, team }) => [x, mp, name, team]),
    [
      [0, 5, "Ann", 0],
      [1, 7, "Unit", 1],
    ],
  );
  assert.deepEqual(codesOf(opened), ["file.objectsLeftOut", "file.units", "file.unitsLeftOut"]);
});

test("a staggered map's diamonds keep their neighbours", async () => {
  const [width, height] = [4, 5];
  const ids = Array.from({ length: width * height }, (_, at) => at + 1);
  for (const staggeraxis of ["x", "y"]) {
    for (const staggerindex of ["odd", "even"]) {
      const { scene } = await open({
        "a.tmx": tmx({ orientation: "staggered", staggeraxis, staggerindex, width, height }, layer("a", ids)),
      });
      const places = new Map(scene.map.flatMap((keys, y) => [...keys].map((key, x) => [Number(key), [x, y]])));
      const shift = (line) => (line % 2 === Number(staggerindex === "odd") ? 1 : 0);
      const drawnAt = (id) => {
        const [x, y] = [(id - 1) % width, Math.floor((id - 1) / width)];
        return staggeraxis === "y" ? [2 * x + shift(y), y] : [x, 2 * y + shift(x)];
      };
      for (const a of ids) {
        for (const b of ids) {
          const apart = (at) => [0, 1].map((axis) => Math.abs(at(a)[axis] - at(b)[axis]));
          const [dx, dy] = apart((id) => places.get(id));
          assert.equal(dx + dy === 1, apart(drawnAt).join() === "1,1");
        }
      }
    }
  }
});
