// The map as text under Export.
import { expect, field, test } from "./fixtures.js";

const noteOn = (app) => app.page.getByText(/^The text (holds|could not)/);

const csharp = `TileType[,] map = {
  { TileType.wall, TileType.wall, TileType.wall, TileType.wall },
  { TileType.wall, TileType.floor, TileType.floor, TileType.wall },
  { TileType.wall, TileType.floor, TileType.wall, TileType.wall },
};`;

/** Opens the exported text in somebody else's browser. */
async function passOn(app, friend) {
  const text = String(await app.saved("Save: The map as text"));
  await friend.open();
  await friend.openFiles({ "map.txt": text });
  return text;
}

test("a C# map is exported with readable cells, and opens with its walls", async ({ app, friend }) => {
  await app.open();
  await app.paste(csharp);
  await expect(app.count).toContainText("3 tiles");
  const text = await passOn(app, friend);
  expect(text.split("\n")[1]).toBe("TileType.wall,TileType.floor,TileType.floor,TileType.wall");
  expect((await friend.scene()).terrain).toMatchObject({ "TileType.wall": { cost: null } });
  await expect(friend.count).toContainText("3 tiles");
});

test("the user's own walls and costs come back", async ({ app, friend }) => {
  const terrain = { 1: { cost: null }, 2: { cost: 0.5 }, 3: { cost: 3 } };
  await app.open({ map: ["1111", "1231"], terrain, units: [{ x: 1, y: 1, mp: 4 }] });
  await expect(app.text).toHaveValue("1111\n1231");
  expect(await passOn(app, friend)).toBe("cost of 1: wall\ncost of 2: 0.5\ncost of 3: 3\n\n1111\n1231\n");
  expect((await friend.scene()).terrain).toEqual(terrain);
  await friend.paste("cost of 1: wall\ncost of 2: 4\n\n12222\n12221\n11111");
  await expect.poll(async () => (await friend.scene()).terrain).toEqual({ 1: { cost: null }, 2: { cost: 4 } });
});

test("Export says what this scene has that the text leaves out", async ({ app }) => {
  await app.open();
  await app.paste("b12\n131");
  await app.tab("Export");
  await expect(noteOn(app)).toHaveText("The text holds all of this scene.");
  await app.mp.fill("4");
  await expect(noteOn(app)).toContainText("It leaves out: MP. Save scene keeps everything.");
});

test("a worker finds out what the text of a large map leaves out", async ({ app }) => {
  await app.open(field(300, { x: 3, y: 3, mp: 9 }, { grid: "hex-odd-r", rules: { zoc: "stop", passAllies: true } }));
  await app.tab("Export");
  await expect(noteOn(app)).toContainText("It leaves out: the kind of grid; rules.");
});

test("a workbook is refused with what to do", async ({ app }) => {
  await app.open();
  await app.openFiles({ "level.xlsx": Buffer.from("504b030414000600", "hex") });
  await expect(app.alert).toContainText("level.xlsx: This is a spreadsheet's own file. Copy its cells");
});
