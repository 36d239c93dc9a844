// Edges, heights and the further views, through their controls.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

/** From the middles of two tiles, the point on the line between them. */
const halfway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const item = (app, name) => app.page.getByRole("button", { name: new RegExp(`^${name}`) });

test("a wall is drawn and made a fence, and heights are painted and climbed", async ({ app, page }) => {
  await app.open(field(3, { x: 0, y: 0, mp: 3 }));
  const [start, right] = await app.pixelsOf([0, 0], [1, 0]);
  await app.press("Add walls or heights");
  await item(app, "Wall").click();
  const line = halfway(start, right);
  await page.mouse.click(line.x, line.y);
  await expect(app.table).toHaveValue("3 0 -\n2 1 0\n1 0 -");
  await app.field("Bars the step").uncheck();
  await app.field("Added cost").fill("1");
  await expect(app.table).toHaveValue("3 1 0\n2 1 0\n1 0 -");
  expect(await app.violations()).toEqual([]);

  await app.press("Add walls or heights");
  await item(app, "Heights").click();
  await app.field("Height to paint").fill("2");
  await app.drag([0, 1], [2, 1]);
  await app.press("Done");
  await app.tab("Units");
  await app.field("Highest climb").fill("1");
  await expect(app.table).toHaveValue("3 1 0\n- - -\n- - -");
  await app.field("Size in tiles").fill("4");
  await expect(app.alert).toContainText("would hang off the map");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger draws a river along the lines", async ({ app }) => {
    await app.open(field(4, { x: 0, y: 0, mp: 3 }));
    await app.tab("Map");
    await app.press("Add walls or heights");
    await item(app, "River").click();
    const [a, b, c, d] = await app.pixelsOf([1, 0], [2, 1], [1, 2], [2, 3]);
    await app.touch([[halfway(a, b)], [halfway(c, d)]]);
    expect((await app.scene()).edges).toMatchObject([{ from: { x: 1, y: 1 } }, { from: { x: 1, y: 2 } }]);
  });
});

test("a comparison, the front and a run in Play are set up from the map's own controls", async ({ app, page }) => {
  const units = [0, 9].map((x, team) => ({ x, y: 2, mp: 3, team, attack: [1, 1] }));
  await app.open({ map: new Array(5).fill("#".repeat(10)).with(2, "1211111111"), units });
  await app.press("Compare", "What if Forest cost 3?");
  await expect(page.locator(".stepper")).toHaveText(["Grass1", "Forest3"]);
  await expect(app.legend).toContainText("0 tiles gained, 1 lost");
  await app.press("Back to before", "Armies");
  await item(app, "Front").click();
  await expect(app.button("Armies: Front")).toHaveText("Front");
  await app.press("Mark objectives");
  await app.click([5, 2]);
  await expect(app.legend).toContainText("Team 0: 2 turns · Team 1: 2 turns · even");
  await app.press("Done");
  await page.getByRole("switch", { name: "Units block the way" }).check();
  expect((await app.scene()).view.unitsBlock).toBe(true);
  await app.press("Armies: Front");
  expect(await app.violations()).toEqual([]);
  await app.press("Range");
  await page.getByRole("switch", { name: "Play" }).check();
  await app.press("Run until they meet");
  await expect(page.getByText("The armies met on turn 2, at (5, 2).")).toBeInViewport();
});
