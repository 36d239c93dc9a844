// Play mode.
import { expect, field, test } from "./fixtures.js";

test.beforeEach(async ({ app }) => {
  await app.open(field(7, { x: 1, y: 3, mp: 5 }));
  await app.page.getByRole("switch", { name: "Play" }).check();
});

test("dropping spends the MP of the way that was steered, and End turn refills", async ({ app }) => {
  await app.drag([1, 3], [1, 2], [2, 2], [2, 3]);
  expect((await app.scene()).units).toEqual([{ x: 2, y: 3, mp: 5, mpLeft: 2, moved: true }]);
  await expect(app.count).toHaveText("13 tiles in reach");
  await app.press("End turn");
  expect((await app.scene()).units).toEqual([{ x: 2, y: 3, mp: 5 }]);
});

test("with reduced motion the unit arrives at once", async ({ app }) => {
  await app.page.emulateMedia({ reducedMotion: "reduce" });
  await app.drag([1, 3], [6, 3]);
  const first = await app.picture();
  await app.page.waitForTimeout(500);
  expect(await app.picture()).toBe(first);
  expect((await app.scene()).units[0].x).toBe(6);
});
