// The largest maps and the slowest views.
import { randomMix, withArmy } from "../bench/maps.js";
import { expect, field, test } from "./fixtures.js";

test("a 2048² map is opened, seen whole, painted, and still there after a reload", async ({ app, page }) => {
  await app.open();
  await app.openFiles({ "large.txt": randomMix(2048).map.join("\n") });
  await expect(app.guesses).toContainText("2048 wide, 2048 high.");
  await app.press("Fit", "Paint River", "Rectangle");
  await page.mouse.move(475, 450);
  await page.mouse.down();
  await page.mouse.move(100, 80);
  await page.mouse.up();
  await app.press("Paint Wall", "Brush");
  await page.mouse.move(130, 600);
  await page.mouse.down();
  await page.mouse.move(820, 600, { steps: 5 });
  await page.mouse.up();
  const { map } = await app.scene();
  expect(map[0].slice(0, 1000)).toBe("9".repeat(1000));
  expect(map.filter((row) => row === "#".repeat(2048))).toHaveLength(1);
  const isSaved = async () => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const drafts = (await result(indexedDB.open("tilereach"))).transaction("drafts").objectStore("drafts");
    return JSON.stringify(await result(drafts.getAll())).includes("#".repeat(2048));
  };
  await expect.poll(() => page.evaluate(isSaved)).toBe(true);
  await page.reload();
  await app.canvas.waitFor();
  expect((await app.scene()).map.join()).toBe(map.join());
});

test("a slow view shows progress, gives way to a drag, and ends", async ({ app }) => {
  await app.open(field(700, { x: 350, y: 350, mp: 5 }));
  await app.mp.fill("50");
  await app.press("Mobility");
  await expect(app.legend.getByRole("progressbar")).toBeVisible();
  await app.drag([350, 350], [353, 351]);
  await expect(app.status).toContainText("(353, 351)");
  await expect(app.legend.getByRole("progressbar")).toBeVisible();
  await app.mp.fill("2");
  await expect(app.legend).toContainText("13most tiles in reach");
});

test("2,000 units with huge MP on the largest map are refused, and the page goes on", async ({ app }) => {
  const { units, ...rest } = withArmy({ version: 1, ...field(2048, { x: 1024, y: 1024, mp: 9 }) }, 1999);
  await app.open();
  await app.openFiles({
    "war.json": JSON.stringify({ ...rest, units: units.map((unit) => ({ ...unit, mp: 10_000_000 })) }),
  });
  await expect(app.count).toHaveText(/^4,19\d,\d+ tiles in reach$/);
  await app.press("Danger");
  await expect(app.legend).toContainText("This would take minutes", { timeout: 60_000 });
  await app.press("Range");
  await app.mp.fill("1");
  await expect(app.count).toHaveText("5 tiles in reach");
});
