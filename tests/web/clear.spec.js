// Nothing hides the battle: the map keeps clear of the controls, on a phone, on a desktop and in an embed.
import { fragmentOf, pageUrl, phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const corners = [
  [0, 0],
  [13, 0],
  [0, 13],
  [13, 13],
];
const objectives = [4, 6, 8].map((x) => ({ x, y: 7 }));
const units = corners.map(([x, y]) => ({ x, y, mp: 3, team: y === 0 ? 0 : 1, attack: [1, 1] }));
const battle = (show) => field(14, units[0], { units, objectives, view: { show } });

/** The units that are off the canvas or under a control. */
async function hiddenUnits(app) {
  const stage = await app.canvas.boundingBox();
  const cards = await app.page
    .locator(".overlay > .card:visible")
    .evaluateAll((all) => all.map((card) => card.getBoundingClientRect().toJSON()));
  const holds = (box, { x, y }, more) =>
    x > box.x - more && x < box.x + box.width + more && y > box.y - more && y < box.y + box.height + more;
  const pixels = await app.pixelsOf(...corners);
  return corners.filter((_, at) => !holds(stage, pixels[at], -5) || cards.some((card) => holds(card, pixels[at], 5)));
}

for (const width of [358, 700]) {
  test(`an embed ${width} wide opens with every unit uncovered, in every view`, async ({ app, page }) => {
    await page.setViewportSize({ width, height: 450 });
    const views = "range attack danger turns mobility sight shield chokes unreachable compare front".split(" ");
    for (const view of views) {
      await page.goto("about:blank");
      await app.visit(`${pageUrl}${fragmentOf({ version: 1, ...battle(view) })}&embed`);
      expect(await hiddenUnits(app), view).toEqual([]);
    }
    await expect(page.getByText("⚑ (4, 7)")).toBeHidden();
    await app.press("Unfold the legend");
    await expect(page.getByText("⚑ (4, 7)")).toBeVisible();
    expect(await hiddenUnits(app)).toEqual([]);
  });
}

test("the map makes way for a tall legend, and takes the space back when that folds", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await app.open(battle("range"));
  await app.press("Armies");
  await page.getByRole("button", { name: /^Front/ }).click();
  expect(await hiddenUnits(app)).toEqual([]);
  const [below] = await app.pixelsOf([0, 0]);
  await app.press("Fold the legend");
  await expect(app.button("Mark objectives")).toBeHidden();
  expect((await app.pixelsOf([0, 0]))[0].y).toBeLessThan(below.y - 50);
  expect(await hiddenUnits(app)).toEqual([]);
});

test("a legend of one entry has nothing to fold, and a map that the user has moved stays put", async ({ app }) => {
  await app.open();
  await expect(app.button("Fold the legend")).toBeHidden();
  await app.press("Zoom in");
  const before = await app.pixelsOf([15, 15]);
  await app.press("Compare", "Fold the legend");
  expect(await app.pixelsOf([15, 15])).toEqual(before);
});

test("with no unit there is no legend", async ({ app }) => {
  await app.open({ map: ["111"], units: [] });
  await expect(app.status).toContainText("There is no unit");
  await expect(app.legend).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the map does not move between taps while the legend grows, and makes way afterwards", async ({ app, page }) => {
    await app.open({ ...battle("front"), objectives: undefined });
    await app.press("Mark objectives");
    const tiles = objectives.map(({ x, y }) => [x, y]);
    const before = await app.pixelsOf(...tiles);
    for (const { x, y } of before) await page.touchscreen.tap(x, y);
    await expect(app.legend).toContainText("⚑ (8, 7)");
    expect(await app.pixelsOf(...tiles)).toEqual(before);
    await app.press("Done");
    expect(await hiddenUnits(app)).toEqual([]);
  });

  test("over an open sheet there are the status line, the views, and a tool's prompt and Done", async ({ app }) => {
    await app.open(battle("range"));
    for (const tab of ["Units", "Rules", "Learn", "Export", "Map"]) {
      await app.tab(tab);
      await expect(app.status).toBeInViewport({ ratio: 1 });
      await expect(app.button("Danger")).toBeInViewport({ ratio: 1 });
    }
    await app.press("Danger");
    await expect(app.legend).toContainText("enemies that can hit it");
    expect(await hiddenUnits(app)).toEqual([]);
    await app.press("Paint Grass");
    await expect(app.status).toBeInViewport({ ratio: 1 });
    await expect(app.status).toContainText("to paint");
    await app.press("Done", "Armies");
    const front = app.page.getByRole("button", { name: /^Front/ });
    await expect(front).toBeInViewport({ ratio: 1 });
    await front.click();
    await app.press("Unfold the legend", "Mark objectives");
    await expect(app.status).toContainText("objective");
    await expect(app.button("Done")).toBeInViewport({ ratio: 1 });
    await expect(app.button("Back to the map")).toBeVisible();
  });

  test("after a paste, the closed sheet is as it was, and a pinned tile's card leaves the tile in view", async ({
    app,
  }) => {
    await app.open();
    const before = await app.text.boundingBox();
    await app.paste(["#@.......#", ...new Array(11).fill("#........#")].join("\n"));
    await app.press("Back to the map");
    expect(await app.text.boundingBox()).toEqual(before);
    await expect(app.page.locator(".reading")).not.toBeInViewport();
    const [low] = await app.pixelsOf([4, 11]);
    await app.page.touchscreen.tap(low.x, low.y);
    const card = await app.page.locator(".tile").boundingBox();
    expect(card.y + card.height).toBeLessThan(low.y - 20);
  });
});
