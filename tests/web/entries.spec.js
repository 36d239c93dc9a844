// Typing in fields, key by key, and the table of costs with a spreadsheet.
import { expect, test } from "./fixtures.js";

async function retype(field, text) {
  await field.press("ControlOrMeta+A");
  await field.pressSequentially(text);
  await field.press("Enter");
}

test("a refused entry restores the old value and says why", async ({ app }) => {
  await app.open();
  const entries = [
    ["Cost of Forest", "-2", "2", "or - for impassable"],
    ["Cost of Forest", "0.125", "2", "Count in eighths"],
    ["Class name", "Knight", "Soldier", "no other class has"],
    ["x", "45", "15", "from 0 to 30"],
    ["Movement points", "1/2x", "9", "“1/2x” was not taken, so it is still 9."],
    ["Knight: cost of Forest", "1/3", "4", "Count in thirds"],
  ];
  for (const [name, text, old, why] of entries) {
    await app.tab(/cost/i.test(name) ? "Map" : "Units");
    await retype(app.field(name), text);
    await expect(app.alert).toContainText(why);
    await expect(app.field(name)).toHaveValue(old);
    await expect(app.button("Undo")).toBeDisabled();
  }
  await app.press("Count in thirds");
  await expect(app.field("Knight: cost of Forest")).toHaveValue("1");
  await expect(app.mp).toHaveValue("27");
  await expect(app.count).toHaveText("129 tiles in reach");

  await app.tab("Units");
  await retype(app.field("Least attack distance"), "2");
  await retype(app.field("Most attack distance"), "10");
  await expect(app.field("Least attack distance")).toHaveValue("2");
  await app.field("Unit name").pressSequentially("Ana");
  await app.page.keyboard.press("Escape");
  await expect(app.field("Unit name")).toHaveValue("");
});

test("costs go to a spreadsheet and come back, and a terrain in use is replaced", async ({ app }) => {
  await app.open();
  const sheet = await app.copied("Copy costs");
  expect(sheet.split("\n").slice(0, 3)).toEqual([
    "Terrain\tBase\tSoldier\tKnight\tNavy",
    "Grass\t1\t1\t1\t1",
    "Forest\t2\t2\t4\t2",
  ]);
  await app.paste("5\t6\r\n7\t8\r\n", app.field("Knight: cost of Forest"));
  await expect(app.field("Navy: cost of Mountain")).toHaveValue("8");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), sheet);
  await app.press("Paste costs");
  await expect(app.field("Knight: cost of Forest")).toHaveValue("4");
  await expect(app.field("Navy: cost of Mountain")).toHaveValue("");

  await app.press("Paint River", "Remove");
  await app.menu("Replacement").selectOption("Forest");
  await app.press("Replace and remove");
  await expect(app.text).not.toHaveValue(/9/);
  await expect(app.field("Cost of River")).toHaveCount(0);
});

test("a changed text is the same map, and another a new one that can take the costs", async ({ app }) => {
  await app.open();
  await app.paste("b12");
  await app.field("Cost of Forest").fill("5");
  await app.text.fill("b22");
  await expect(app.table).toHaveValue("9 4 -");
  await app.paste("2b1");
  await expect(app.table).toHaveValue("7 9 8");
  await app.press("Keep my costs and units");
  await expect(app.table).toHaveValue("4 9 8");
});
