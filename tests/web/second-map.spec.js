// A second map never costs the first, by any way in.
import { classicText } from "../data/index.js";
import { intGrid, layer, ldtk, level, tag, tileset, tmx } from "../files/map-files.js";
import { fragmentOf, phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const room = "11111\n1b221\n12221\n11111";
const hall = "33333\n3b223\n32323\n33333";

async function expectSaved(app, ...titles) {
  await app.press("Examples");
  await expect(app.page.locator(".work b")).toHaveText(titles);
  await app.page.keyboard.press("Escape");
}

async function price(app, label, cost) {
  await app.field(`Cost of ${label}`).fill(cost);
  await app.field(`Cost of ${label}`).blur();
}

test("a map pasted over all of another's text is a map of its own", async ({ app, page }) => {
  await app.open();
  await app.paste(room);
  await app.field("Title").fill("Room");
  await app.press("1, 15 tiles, is a wall");
  await page.evaluate((text) => navigator.clipboard.writeText(text), classicText);
  await app.text.press("ControlOrMeta+A");
  await app.text.press("ControlOrMeta+V");
  await expect(app.count).toHaveText("129 tiles in reach");
  await page.reload();
  await expect(app.count).toHaveText("129 tiles in reach");
  await expectSaved(app, "Untitled map", "Room");
  await app.example(/^Room/);
  await expect(app.text).toHaveValue(room);
  await expect(app.count).toHaveText("6 tiles in reach");
});

test.describe("on a phone", () => {
  test.use(phone);

  const ways = {
    "a paste": (app, text) => app.paste(text, app.text),
    async "the keyboard's clipboard"(app, text) {
      await app.text.tap();
      await app.page.keyboard.insertText(text);
    },
    async "a composition"(app, text) {
      await app.text.tap();
      const devtools = await app.page.context().newCDPSession(app.page);
      await devtools.send("Input.imeSetComposition", { text: text[0], selectionStart: 1, selectionEnd: 1 });
      await devtools.send("Input.insertText", { text });
    },
  };
  for (const [name, put] of Object.entries(ways)) {
    test(`a map that comes into the box by ${name} is the map on show`, async ({ app }) => {
      await app.open();
      for (const text of [room, `${hall}\n`]) {
        await put(app, text);
        await expect(app.text).toHaveValue(text);
        await expect(app.alert).toHaveCount(0);
      }
      await expectSaved(app, "Untitled map", "Untitled map");
      await put(app, room);
      await expect(app.text).toHaveValue(room);
      await expectSaved(app, "Untitled map", "Untitled map");
    });
  }
});

const glade = (ids) =>
  tmx(
    {},
    tag("tileset", { firstgid: 1 }, tag("tile", { id: 0, type: "Grass" }), tag("tile", { id: 1, type: "Foliage" })),
    layer("ground", ids),
  );

test("a changed file finds its map, though another has been open since", async ({ app }) => {
  await app.open();
  await app.openFiles({ "glade.tmx": glade([1, 2, 1, 1, 1, 1]) });
  await price(app, "Foliage", "5");
  await app.openFiles({ "cave.ldtk": ldtk({ levels: [level("Cave", [intGrid("Top", 2, [2, 0, 0, 1])])] }) });
  await price(app, "moss", "3");
  await app.openFiles({ "glade.tmx": glade([1, 2, 2, 1, 1, 1]) });
  await expect(app.field("Cost of Foliage")).toHaveValue("5");
  await expect(app.text).toHaveValue(/^122\n/);
  await expectSaved(app, "glade", "cave");
});

const python = "# The cellar\ncellar = [\n    [1, 1, 2],\n    [1, 3, 1],\n    [1, 1, 1],\n]\n";
const link = fragmentOf({ version: 1, ...field(3, { x: 1, y: 1, mp: 1 }) });

async function visitLink(app) {
  await app.page.goto(app.page.url().replace(/#.*|$/, link));
  await expect(app.count).toHaveText("5 tiles in reach");
}

test("Back and Forward go between the user's own map and a link", async ({ app, page }) => {
  await app.open();
  await app.paste(python);
  await app.field("Title").fill("Cellar");
  await visitLink(app);
  await page.goBack();
  await expect(app.field("Title")).toHaveValue("Cellar");
  await expect(app.text).toHaveValue(python);
  await app.mp.fill("2");
  await expectSaved(app, "Cellar");
  await page.goForward();
  await expect(app.count).toHaveText("5 tiles in reach");
  await page.goBack();
  await expect(app.mp).toHaveValue("2");
  await page.goto("about:blank");
  await page.goBack();
  await expect(app.text).toHaveValue(python);
});

test("Back finds a map that is too large for a link, and its files", async ({ app, page }) => {
  let seed = 1;
  const ids = Array.from({ length: 500 * 500 }, () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % 8);
  });
  await app.open();
  await app.openFiles({
    "wide.tmx": tmx(
      { width: 500, height: 500 },
      layer("ground", ids),
      layer(
        "none",
        ids.map(() => 0),
      ),
    ),
  });
  await expect(app.toast).toContainText("too large for a link");
  await visitLink(app);
  await page.goBack();
  await expect(app.field("Title")).toHaveValue("wide");
  await app.press("How it was read");
  await expect(app.menu("Layer")).toBeVisible();
});

test("prices stay on their tiles when a tileset's first id shifts", async ({ app }) => {
  const map = (first) =>
    tmx(
      { width: 4, height: 1 },
      tileset({ firstgid: 1, name: "land" }, {}),
      tileset({ firstgid: first, name: "props" }, {}),
      layer("ground", [first + 2, first + 1, 1, first]),
    );
  await app.open();
  await app.openFiles({ "a.tmx": map(5) });
  await price(app, "Tile 5", "2");
  await price(app, "Tile 6", "4");
  const table = await app.table.inputValue();
  await app.openFiles({ "a.tmx": map(6) });
  await expect(app.field("Cost of Tile 6")).toHaveValue("2");
  await expect(app.field("Cost of Tile 7")).toHaveValue("4");
  await expect(app.field("Cost of Tile 8")).toHaveValue("1");
  await expect(app.table).toHaveValue(table);
});

test("an LDtk level and layer stay the same when others come and go", async ({ app }) => {
  const ground = intGrid("Ground", 3, [2, 0, 2]);
  const cover = { ...intGrid("Cover", 3, [1, 1, 1]), layerDefUid: 2 };
  const [cave, yard] = ["Cave", "Yard"].map((name) => level(name, [intGrid("Ground", 2, [0, 0])]));
  await app.open();
  await app.openFiles({ "a.ldtk": ldtk({ levels: [cave, level("Hall", [ground]), yard] }) });
  await app.menu("Level").selectOption("Hall");
  await price(app, "moss", "3");
  await app.openFiles({ "a.ldtk": ldtk({ levels: [level("Hall", [cover, ground]), yard] }) });
  await expect(app.menu("Layer").locator(":checked")).toHaveText("Ground");
  await expect(app.menu("Level").locator(":checked")).toHaveText("Hall");
  await expect(app.table).toHaveValue("6 9 6");
});

test("a changed level's file opens among the files that its project has", async ({ app }) => {
  const fileOf = (name, values) => ({ [`${name}.ldtkl`]: JSON.stringify(level(name, [intGrid("Top", 3, values)])) });
  const levels = ["Cave", "Hall"].map((name) => ({ ...level(name, null), externalRelPath: `a/${name}.ldtkl` }));
  await app.open();
  await app.openFiles({ "a.ldtk": ldtk({ levels }), ...fileOf("Cave", [0, 0, 0]), ...fileOf("Hall", [1, 0, 1]) });
  await app.menu("Level").selectOption("Hall");
  await expect(app.table).toHaveValue("- 9 -");
  await app.openFiles(fileOf("Cave", [0, 0, 1]));
  await expect(app.table).toHaveValue("8 9 -");
  await app.menu("Level").selectOption("Hall");
  await expect(app.table).toHaveValue("- 9 -");
  await expectSaved(app, "a");
});

test("rows that follow a short one are within reach of Undo and Redo", async ({ app }) => {
  const typed = "11111\n1b21\n11331\n22111";
  await app.open();
  await app.text.fill("");
  await app.text.pressSequentially(typed);
  await expect(app.field("Title")).toHaveValue("");
  await app.press("Undo");
  await expect(app.text).not.toHaveValue(typed);
  await app.press("Redo");
  await expect(app.text).toHaveValue(typed);
  await app.text.press("ControlOrMeta+Z");
  await app.text.press("ControlOrMeta+Y");
  await expect(app.text).toHaveValue(typed);
  await app.press("Add terrain");
  await app.click([4, 0]);
  await expect(app.toast).toContainText("text that you were typing");
  await app.press("Undo this change");
  await expect(app.text).toHaveValue(typed);
});

test("a link's grid does not go on to a pasted map", async ({ app }) => {
  await app.open(field(3, { x: 1, y: 1, mp: 1 }, { grid: "square8" }));
  await app.paste(classicText);
  await expect(app.count).toHaveText("129 tiles in reach");
});

test("a map pasted into any field opens, and costs pasted into a cell fill the table", async ({ app }) => {
  const pastes = [
    ["Cost of Grass", "1129\n1319"],
    ["Cost of Grass", "2,2,1\n1,9,3"],
    ["Movement points", room],
    ["Name of terrain 1", "3\t1\t1\t1\n9\t9\t2\t2"],
    ["Title", hall],
  ];
  await app.open();
  for (const [name, text] of pastes) {
    await app.paste(text, app.field(name));
    await expect(app.text).toHaveValue(text);
  }
  await app.paste("4\n5\n", app.field("Cost of Forest"));
  await expect(app.field("Cost of Mountain")).toHaveValue("5");
  await expect(app.text).toHaveValue(hall);
});

test("the browser is asked to keep the work only when the user says so", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
      return true;
    };
  });
  await app.open();
  await app.paste(room);
  await expectSaved(app, "Untitled map");
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await app.press("Examples", "Ask the browser to keep it");
  await expect(page.locator(".work")).toContainText("It has agreed.");
});
