// Fog, harm, crossings and the rules of sight and attack, through their controls and a link.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const switchNamed = (app, name) => app.page.getByRole("switch", { name, exact: true });

const ambush = {
  map: ["....f..", ".......", "......."],
  terrain: { f: { cost: 1, name: "Forest" } },
  teams: { 0: { name: "Blue" }, 1: { name: "Bandits" } },
  units: [
    { x: 0, y: 0, mp: 5, attack: [1, 1], name: "Scout" },
    { x: 4, y: 0, mp: 1, attack: [1, 1], team: 1, name: "Orc" },
  ],
};

test("a wood hides an enemy from one side, in the picture and in a link", async ({ app, friend }) => {
  await app.open(ambush);
  await expect(switchNamed(app, "Fog")).toBeHidden();
  await app.press("Armies");
  await switchNamed(app, "Fog").click();
  await expect(app.legend).toContainText("Nothing is veiled");
  await app.press("Paint Forest");
  await app.field("Hides units in fog").check();
  await app.press("Done", "Danger");
  await expect(app.legend).toContainText("Counts only the enemies known to Blue.");
  await app.hover([4, 0]);
  await expect(app.status).toContainText("Forest · in fog");
  await expect(app.status).not.toContainText("Orc");
  await app.tab("Units");
  await expect(app.menu("Selected unit").getByRole("option")).toHaveText(["Blue · Scout"]);
  expect(await app.violations()).toEqual([]);

  await friend.visit(await app.copied("Share link"));
  await expect(friend.table).toHaveValue(/^5 4 3 2 1 0 -/);
  await friend.hold([0, 0], [3, 0]);
  await expect(friend.legend).toContainText("can be hit");
  await friend.page.mouse.up();
  await friend.menu("Side whose view is shown").selectOption("Bandits");
  await friend.click([4, 0]);
  await expect(friend.legend).toContainText("Orc · Bandits");
});

test("a saved picture is the same wherever a hidden enemy stands", async ({ app, newTab }) => {
  const [scout, orc] = ambush.units;
  const sceneWith = (y) => ({
    ...ambush,
    units: [
      { ...scout, vision: 2 },
      { ...orc, y },
    ],
    view: { fog: 0, show: "danger" },
  });
  const other = await newTab();
  await other.open(sceneWith(2));
  const picture = await other.saved("Save picture");
  await app.page.bringToFront();
  await app.open(sceneWith(0));
  expect(picture.equals(await app.saved("Save picture"))).toBe(true);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a trap is set, avoided, and made harmless to a class", async ({ app, friend }) => {
    await app.open({
      map: ["1t1", "111"],
      terrain: { t: { cost: 1, name: "Trap" } },
      classes: { Foot: { mp: 4 } },
      units: [{ x: 0, y: 0, class: "Foot" }],
      view: { target: { x: 2, y: 0 } },
    });
    await app.tab("Map");
    await app.press("Paint Trap");
    await expect(app.field("Different for Foot")).toBeInViewport();
    await app.field("Harm on entering").fill("1.5");
    await expect(app.alert).toContainText("whole number from 0 to 9999");
    await app.field("Harm on entering").fill("3");
    await app.field("Different for Foot").check();
    await expect(app.legend).not.toContainText("harmful");
    await app.field("Foot: Harm on entering").fill("2");
    expect(await app.violations()).toEqual([]);
    await app.press("Done", "Back to the map");
    await expect(app.status).toContainText("2 harm on the way · 2 MP left · safest path: costs 4, no harm");
    await switchNamed(app, "Safest path").tap();

    await friend.visit(await app.copied("Share link"));
    await friend.page.keyboard.press("Escape");
    await switchNamed(friend, "Play").check();
    await friend.drag([0, 0], [1, 0], [2, 0]);
    await expect(friend.table).toHaveValue("- - 0\n- - -");
  });
});

test("crossings are added, changed, ordered, drawn, shared and removed", async ({ app, page, friend }) => {
  const row = (name) => page.getByRole("button", { name });
  await app.open({ map: ["11ww1"], terrain: { w: { cost: 1, name: "Water" } }, units: [{ x: 0, y: 0, mp: 0 }] });
  const before = await app.picture();
  await app.press("Add walls or heights");
  await row(/^Crossing/).click();
  expect(await app.picture()).not.toBe(before);
  await app.mp.fill("4");
  await expect(app.table).toHaveValue("4 3 0 - -");
  await app.field("Crossing ends the move").uncheck();
  await app.field("Added cost").fill("1");
  await expect(app.table).toHaveValue("4 3 1 0 -");
  expect(await app.violations()).toEqual([]);

  await app.press("Add walls or heights");
  await row(/^Ledge/).click();
  await app.press("Add walls or heights");
  await row(/^Crossing/).click();
  await app.menu("Kind of edge").selectOption("Ledge");
  await expect(app.table).toHaveValue("4 3 1 0 -");
  await app.press("Move up");
  await expect(app.table).toHaveValue("4 3 - - -");
  await app.field("From Grass").uncheck();
  await app.field("From Water").check();
  await expect(row("Ledge: from Water to Water")).toBeVisible();

  await friend.visit(await app.copied("Share link"));
  await expect(friend.table).toHaveValue("4 3 1 - -");
  await app.press("Remove crossing");
  await expect(app.table).toHaveValue("4 3 1 0 -");
  await app.press("Undo");
  await expect(app.table).toHaveValue("4 3 1 - -");
});

test("the rules of attack and of high ground show where they mean something", async ({ app, newTab }) => {
  await app.open(field(3, { x: 0, y: 0, mp: 1 }));
  await app.tab("Rules");
  await expect(app.field("Pass through allies")).toBeVisible();
  await expect(app.field("Attacking needs MP")).toBeHidden();
  await expect(app.field("High ground blocks sight")).toBeHidden();

  const other = await newTab();
  const units = [{ x: 0, y: 0, mp: 0, attack: [2, 2] }];
  await other.open({ map: ["111"], heights: ["020"], units, view: { show: "attack", target: { x: 2, y: 0 } } });
  await other.tab("Rules");
  await expect(other.status).toContainText("can be attacked");
  await other.field("High ground blocks sight").check();
  await expect(other.legend).toContainText("no tile can be hit this turn");
  await other.field("Attacking needs MP").check();
  await expect(other.legend).toContainText("no MP left, so it cannot attack");
});
