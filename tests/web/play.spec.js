// Play mode.
import { expect, field, test } from "./fixtures.js";

test.beforeEach(async ({ app }) => {
  await app.open(field(7, { x: 1, y: 3, mp: 5 }));
  await app.page.getByRole("switch", { name: "Play" }).check();
});

test("dropping spends the MP of the way that was steered, and End turn refills", async ({ app }) => {
  await app.drag([1, 3], [1, 2], [2, 2], [2, 3]);
  const { units, plan } = await app.scene();
  expect(units).toEqual([{ x: 1, y: 3, mp: 5 }]);
  expect(plan[0].path.map(({ x, y }) => `${x},${y}`)).toEqual(["1,3", "1,2", "2,2", "2,3"]);
  await expect(app.count).toHaveText("13 tiles in reach");
  await app.press("End turn");
  await expect(app.count).toHaveText("43 tiles in reach");
  await expect(app.page.locator(".turn")).toHaveText("Turn 2Team 0 to move");
});

test("with reduced motion the unit arrives at once", async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  await app.drag([1, 3], [6, 3]);
  const first = await app.picture();
  await app.page.waitForTimeout(500);
  expect(await app.picture()).toBe(first);
  expect((await app.scene()).plan[0].path.at(-1)).toEqual({ x: 6, y: 3 });
});

test("the Plan tab comes with Play, says how to begin, and stays only while there is a plan", async ({ app, page }) => {
  const [tab, selected] = [page.getByRole("tab", { name: "Plan" }), page.getByRole("tab", { selected: true })];
  await expect(selected).toHaveText("Plan");
  await expect(page.locator(".steps")).toHaveText("Drag a unit to make the first step.");
  await app.press("Run until they meet");
  await expect(app.toast).toContainText("every unit is on the same side");
  await app.field("Play").uncheck();
  await expect(tab).toHaveCount(0);
  await expect(app.text).toBeVisible();

  await app.field("Play").check();
  await app.drag([1, 3], [3, 3]);
  await app.field("Play").uncheck();
  await app.tab("Plan");
  await page.getByRole("button", { name: "Unit 1 → (3, 3)" }).click();
  await expect(app.field("Play")).toBeChecked();
  await app.press("Clear plan");
  await expect(app.button("Watch")).toBeDisabled();
});
