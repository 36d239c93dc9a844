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

test("the Tiled zip opens in another browser as the same level", async ({ app, friend }) => {
  await app.open({
    title: "<b>渡口</b>",
    grid: "hex-odd-r",
    map: ["1121", "1#11"],
    rules: { zoc: "stop" },
    units: [{ x: 0, y: 0, mp: 3, name: "Ann" }],
    plan: [{ do: "endTurn" }],
  });
  const zip = await app.saved("Save: Tiled map (zip)");
  await friend.open();
  await friend.openFiles({ "tilereach-tiled.zip": zip });
  expect(await friend.scene()).toEqual(await app.scene());
});

test("the answers are saved, and too many are refused in words", async ({ app, friend }) => {
  const button = "Save: Ranges for your tests (JSON)";
  await app.open({ map: ["121"], units: [{ x: 0, y: 0, mp: 2 }] });
  const { answers } = JSON.parse(await app.saved(button));
  expect(answers[0].range.map(({ remaining }) => remaining)).toEqual([2, 0]);
  await friend.open(field(200, { x: 0, y: 0, mp: 400 }));
  await friend.tab("Export");
  await friend.button(button).click();
  await expect(friend.page.getByRole("alert")).toContainText("The answers would be larger than 32 MB.");
});
