// "Use a game's costs", through its form.
import { expect, test } from "./fixtures.js";

const chosen = (menu) => menu.locator("option:checked");

test("every match is shown, and can be changed then and after a reload", async ({ app, page }) => {
  await app.open({ map: ["12q#"], terrain: { q: { cost: 3, name: "Lava" } }, units: [{ x: 0, y: 0, mp: 1 }] });
  await app.press("Use a game's costs");
  await app.menu("Style of game").selectOption("Tabletop, 5-10-5");
  await expect(chosen(app.menu("Lava stands for"))).toHaveText("Own cost: 15");
  await app.menu("Style of game").selectOption("Advance Wars");
  await expect(chosen(app.menu("Forest stands for"))).toHaveText("Forest");
  await expect(chosen(app.menu("Wall stands for"))).toHaveText("Pipe");
  await app.menu("Lava stands for").selectOption("Mountain");
  await app.press("Use these costs");
  await expect(app.table).toHaveValue("3 2 0 -");
  await app.menu("Class").selectOption("Tank");
  await app.mp.fill("7");
  await expect(app.table).toHaveValue("7 5 - -");

  await page.reload();
  await app.press("Use a game's costs");
  await expect(chosen(app.menu("Style of game"))).toHaveText("Advance Wars");
  await expect(chosen(app.menu("Lava stands for"))).toHaveText("Mountain");
  await app.menu("Lava stands for").selectOption("Road");
  await app.press("Use these costs");
  await expect(app.table).toHaveValue("7 5 4 -");

  await app.press("Use a game's costs");
  await page.getByLabel("Also restore its rules, costs and classes").check();
  await app.press("Use these costs");
  await expect(app.table).toHaveValue("6 4 3 -");
});

test("a long list of terrains is shown whole when that is asked for", async ({ app, page }) => {
  const keys = Array.from({ length: 45 }, (_, index) => String(index + 1));
  await app.open({ map: [keys], units: [{ x: 0, y: 0, mp: 1 }] });
  await app.press("Use a game's costs", "Show all 45 terrains");
  await expect(page.getByLabel(/stands for$/)).toHaveCount(45);
});

test("the user's classes stay, unless one is matched with the game's", async ({ app }) => {
  const classes = { Lancer: { mp: 2 }, Rider: { mp: 1 } };
  await app.open({
    map: ["11111"],
    classes,
    units: [
      { x: 0, y: 0, class: "Lancer" },
      { x: 4, y: 0, class: "Rider" },
    ],
  });
  await app.press("Use a game's costs");
  await expect(chosen(app.menu("Lancer becomes"))).toHaveText("Keep as it is");
  await app.menu("Rider becomes").selectOption("Horse");
  expect(await app.violations()).toEqual([]);
  await app.press("Use these costs");
  await expect(app.table).toHaveValue("2 1 0 - -");
  expect((await app.scene()).units.map((unit) => unit.class)).toEqual(["Lancer", "Horse"]);
});
