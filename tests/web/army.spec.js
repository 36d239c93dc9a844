// Classes, traits and teams on the Units tab, and an ambush in Play.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const archers = {
  ...field(9),
  classes: { Archer: { mp: 2, attack: [2, 2], vision: 3 } },
  units: [
    { x: 4, y: 4, class: "Archer" },
    { x: 1, y: 1, class: "Archer" },
    { x: 8, y: 8, class: "Archer", team: 1 },
  ],
};

test("a class is edited once, and a unit shows its own traits and gives them up", async ({ app, page }) => {
  await app.open(archers);
  await app.tab("Units");
  await app.press("Whole class (3)", "Add weapon");
  await app.field("Weapon 2: Most attack distance").fill("5");
  await app.field("MP a turn").fill("1");
  await expect(app.count).toHaveText("5 tiles in reach");
  await app.field("Size in tiles").fill("4");
  await expect(app.alert).toContainText("Archer 1 has no room to grow.");
  await page.keyboard.press("Enter");

  await app.mp.fill("3");
  await expect(page.locator(".noted")).toContainText("1 unit has its own.");
  await app.press("This unit");
  await app.field("Vision in fog").fill("");
  await app.field("Can attack").uncheck();
  await expect(page.locator(".noted")).toContainText(["Its own. Archer: 1.", "Archer: 2–2, 3–5.", "Archer: 3."]);
  expect(await app.violations()).toEqual([]);
  await app.press("Use the class's: MP a turn");
  await expect(app.mp).toHaveValue("1");

  const { classes, units } = await app.scene();
  expect(classes.Archer).toEqual({
    mp: 1,
    attack: [
      [2, 2],
      [3, 5],
    ],
    vision: 3,
    costs: {},
  });
  expect(units).toEqual(archers.units.with(0, { ...archers.units[0], attack: null, vision: null }));
});

test("a unit's id and its having moved are set in a fold", async ({ app, page }) => {
  await app.open(archers);
  await app.tab("Units");
  await page.getByText("This turn, and ID").click();
  await app.field("ID in your game").fill("robin");
  await app.field("Has moved this turn").check();
  expect((await app.scene()).units[0]).toEqual({ ...archers.units[0], id: "robin", moved: true });
});

for (const [size, options] of Object.entries({ desktop: {}, phone })) {
  test.describe(size, () => {
    test.use(options);
    test("a new class is named at once, and another is picked beside its traits", async ({ app, page }) => {
      await app.open(archers);
      await app.tab("Units");
      await app.press("Add class");
      await expect(app.field("Class name")).toBeInViewport();
      await expect(app.menu("Selected unit").locator(":checked")).toHaveText("Team 0 · Class 1 #1");
      await page.keyboard.type("Sniper");
      await expect(app.menu("Class").locator(":checked")).toHaveText("Sniper");
      await app.menu("Unit's class").selectOption("Archer");
      await expect(app.button("Whole class (3)")).toBeVisible();
    });

    test("a third team is added, named, coloured and allied, and a friend sees it", async ({ app, page, friend }) => {
      await app.open(archers);
      await app.tab("Units");
      await page.getByText("Teams and sides").click();
      await app.press("Add team");
      await app.menu("Team 2: Side").selectOption("Ally of Team 0");
      await app.field("Team 2: Name").fill("<b>Militia");
      await app.field("Team 2: Colour").fill("#ffee00");
      await expect(app.menu("Team 0: Side").locator(":checked")).toHaveText("Ally of <b>Militia");
      expect(await app.violations()).toEqual([]);
      await friend.visit(await app.copied("Share link"));
      await expect(friend.legend).toContainText("Archer 4 · <b>Militia");
      await expect(friend.page.locator(".token path").first()).toHaveCSS("fill", "rgb(255, 238, 0)");
      expect((await friend.scene()).teams).toEqual({ 2: { side: 0, name: "<b>Militia", color: "#ffee00" } });
    });
  });
}

test("in fog a walk into a hidden enemy is an ambush", async ({ app }) => {
  const units = [
    { x: 0, y: 0, mp: 6, vision: 1 },
    { x: 3, y: 0, mp: 1, team: 1 },
  ];
  await app.open({ ...field(6), units, view: { fog: 0 } });
  await app.field("Play").check();
  await app.drag([0, 0], [5, 0]);
  await expect(app.toast).toContainText("Ambush! A hidden enemy stops Unit 1 on (2, 0)");
  await expect(app.count).toHaveText("1 tile in reach");
});
