// Tiled and LDtk.
import { load } from "tilereach";
import { expect, test } from "./fixtures.js";
import { base64Of, intGrid, layer, ldtk, level, tag, tileset, tmj, tmx, tsx } from "./map-files.js";

const solver = await load();
const ids = [1, 2, 3, 0, 2, 1];
const prices = { 0: { cost: 1 }, 1: { MoveCost: "2" }, 2: { movement_cost: 0.5 } };
const priced = tileset({ firstgid: 1 }, prices);

async function costs(app) {
  const board = solver.board(await app.scene());
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => board.cost(x, y) ?? "-").join(" "),
  ).join("/");
}

test.beforeEach(({ app }) => app.open());

test("every encoding and compression gives the same map, with flips cleared", async ({ app }) => {
  const flipped = ids.map((id, index) => id + (id && index % 2 ? 0xf0000000 : 0));
  const jsonSet = {
    firstgid: 1,
    tiles: [1, 2, 0.5].map((value, id) => ({ id, properties: [{ name: "cost", value }] })),
  };
  const json = (rest) => tmj({ tilesets: [jsonSet], layers: [{ type: "tilelayer", ...rest }] });
  const files = [
    tmx({}, priced, layer("a", flipped)),
    tmx({}, priced, tag("layer", {}, tag("data", {}, ...flipped.map((gid) => tag("tile", gid ? { gid } : {}))))),
    json({ data: flipped }),
    ...["", "zlib", "gzip", "zstd"].flatMap((compression) => [
      tmx(
        {},
        priced,
        tag("layer", {}, tag("data", { encoding: "base64", compression }, `\n  ${base64Of(flipped, compression)}\n`)),
      ),
      json({ encoding: "base64", compression, data: base64Of(flipped, compression) }),
    ]),
  ];
  for (const file of files) {
    await app.openFiles({ "misnamed.csv": file });
    expect(await costs(app), file).toBe("1 2 0.5/- 2 1");
    await app.press("Undo");
  }
  await app.paste(files[0]);
  await expect(app.count).toHaveText("5 tiles in reach");
  expect((await app.scene()).units).toEqual([{ x: 1, y: 0, mp: 9 }]);
});

test("the topmost visible layer with a cost decides, and the layer and property can be picked", async ({ app }) => {
  const second = tileset({ firstgid: 10 }, { 0: { cost: 7, sail: 3 }, 1: { height: 4 } });
  const hidden = tag("group", { name: "draft", visible: 0 }, layer("ideas", [10, 10, 10, 10, 10, 10]));
  await app.openFiles({
    "a.tmx": tmx(
      {},
      priced,
      second,
      layer("ground", ids),
      tag("group", { name: "top" }, layer("props", [10, 11, 0, 0, 0, 0])),
      hidden,
    ),
  });
  expect(await costs(app)).toBe("7 2 0.5/- 2 1");
  await app.text.press("ControlOrMeta+End");
  await app.text.press("Enter");
  await app.menu("Costs from").selectOption("sail");
  await expect.poll(() => costs(app)).toBe("3 1 1/- 1 1");
  await app.menu("Layer").selectOption("draft / ideas");
  await expect.poll(() => costs(app)).toBe("3 3 3/3 3 3");
});

test("an external tileset is named when missing, and used when opened with the map or after it", async ({ app }) => {
  const map = tmx({}, tag("tileset", { firstgid: 1, source: "../sets/land.tsx" }), layer("a", ids));
  await app.openFiles({ "a.tmx": map });
  await expect(app.guesses).toContainText("Missing tileset: land.tsx");
  await app.openFiles({ "land.tsx": tsx(prices) });
  expect(await costs(app)).toBe("1 2 0.5/- 2 1");
  await app.openFiles({ "land.tsx": tsx({ 0: { cost: 4 } }), "a.tmx": map });
  expect(await costs(app)).toBe("4 1 1/- 1 4");
});

test("with no cost property, ids are terrains, commonest first, and several are priced at once", async ({ app }) => {
  await app.openFiles({ "a.tmx": tmx({}, layer("a", [4, 8, 8, 7, 6, 5])) });
  await expect(app.page.locator(".terrain .name").first()).toHaveValue("Tile 8");
  await app.press("Price several");
  for (const name of ["Tile 4", "Tile 6"]) await app.page.getByRole("checkbox", { name }).check();
  await app.field("Cost for the 2 ticked").fill("5");
  await app.press("Set cost");
  expect(await costs(app)).toBe("5 1 1/1 5 1");
});

test("each layout gets its grid, and cropping an infinite map at an odd row flips the stagger", async ({ app }) => {
  const hex = (staggeraxis, staggerindex) => ({ orientation: "hexagonal", staggeraxis, staggerindex });
  const layouts = {
    square: { orientation: "isometric" },
    "hex-odd-r": hex("y", "odd"),
    "hex-even-r": hex("y", "even"),
    "hex-odd-q": hex("x", "odd"),
    "hex-even-q": hex("x", "even"),
  };
  for (const [grid, layout] of Object.entries(layouts)) {
    await app.openFiles({ "a.tmx": tmx(layout, layer("a", ids)) });
    expect((await app.scene()).grid).toBe(grid);
  }
  const chunks = [
    tag("chunk", { x: -2, y: -2, width: 2, height: 2 }, "0,0,0,2"),
    tag("chunk", { x: 0, y: 0, width: 2, height: 2 }, "3,0,0,0"),
  ];
  await app.openFiles({
    "a.tmx": tmx(
      { ...hex("y", "odd"), infinite: 1 },
      priced,
      tag("layer", {}, tag("data", { encoding: "csv" }, ...chunks)),
    ),
  });
  expect(await costs(app)).toBe("2 -/- 0.5");
  expect((await app.scene()).grid).toBe("hex-even-r");
});

test("LDtk gives names and colours, and a choice of level and layer", async ({ app }) => {
  const levels = [
    level("Cave", [intGrid("Top", 2, [1, 0, 2, 0]), intGrid("Under", 2, [2, 2, 2, 1])]),
    level("Hall", [intGrid("Top", 3, [0, 0, 1])]),
  ];
  await app.openFiles({ "a.ldtk": ldtk({ worlds: [{ identifier: "World", levels }] }) });
  expect(await costs(app)).toBe("- 1/1 1");
  expect((await app.scene()).terrain[2]).toEqual({ name: "moss", color: "#33aa55", cost: 1 });
  await app.menu("Layer").selectOption("Under");
  await expect.poll(() => costs(app)).toBe("1 1/1 -");
  await app.menu("Level").selectOption("World / Hall");
  await expect.poll(() => costs(app)).toBe("1 1 -");
});

test("an LDtk level in a file of its own is asked for by name", async ({ app }) => {
  await app.openFiles({ "a.ldtk": ldtk({ levels: [{ ...level("Cave", null), externalRelPath: "a/Cave.ldtkl" }] }) });
  await expect(app.alert).toContainText("Open a/Cave.ldtkl too.");
  await app.openFiles({ "Cave.ldtkl": JSON.stringify(level("Cave", [intGrid("Top", 2, [1, 2])])) });
  expect((await app.scene()).terrain[1].name).toBe("walls");
});
