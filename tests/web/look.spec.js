// The tabs, the gallery, and controls that stay clear of each other on small screens.
import { readFileSync } from "node:fs";
import { pageUrl, phone } from "./app.js";
import { expect, test } from "./fixtures.js";

test("arrow keys move along the tabs, and a mistake in a map brings its tab back", async ({ app, page }) => {
  await app.open();
  const selected = page.getByRole("tab", { selected: true });
  await selected.press("ArrowLeft");
  await expect(selected).toHaveText("Export");
  await expect(selected).toBeFocused();
  await expect(app.table).toBeVisible();
  await app.paste("111\n11\n111");
  await expect(selected).toHaveText("Map");
  await expect(app.alert).toBeVisible();
});

test("every example has a picture of its own", async ({ app, page }) => {
  await app.open();
  await app.press("Examples");
  const cards = page.locator(".gallery button");
  const drawn = (canvases) =>
    new Set(
      canvases.filter((one) => one.getContext("2d").getImageData(50, 50, 1, 1).data[3]).map((one) => one.toDataURL()),
    ).size;
  await expect.poll(() => cards.locator("canvas").evaluateAll(drawn)).toBe(await cards.count());
});

test("water stays blue inside the range and under danger", async ({ app }) => {
  const units = [
    { x: 0, y: 0, mp: 3 },
    { x: 4, y: 0, mp: 3, team: 1, attack: [1, 1] },
  ];
  await app.open({ map: ["1~~~1"], terrain: { "~": { cost: 1 } }, units });
  const [middle] = await app.pixelsOf([2, 0]);
  const meanColour = (canvas, { x, y }) => {
    const box = canvas.getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(x - box.x - 24, y - box.y - 24, 48, 48);
    return [0, 1, 2].map((channel) => data.reduce((sum, value, at) => (at % 4 === channel ? sum + value : sum), 0));
  };
  for (const view of ["Range", "Danger"]) {
    await app.press(view);
    await app.drawn();
    const [red, green, blue] = await app.canvas.evaluate(meanColour, middle);
    expect(blue, view).toBeGreaterThan(Math.max(red, green));
  }
});

test("on small screens no control covers another, or leaves the map's part of the page", async ({ app, page }) => {
  const faults = (cards) => {
    const stage = document.querySelector("main").getBoundingClientRect();
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const isFaulty = (card, at) =>
      boxes[at].right > stage.right ||
      card.scrollWidth > card.clientWidth + 1 ||
      boxes.some((box) => meet(box, boxes[at]));
    return cards.filter(isFaulty).map((card) => card.className);
  };
  const expectClear = async (name) =>
    expect(await page.locator(".overlay > .card:visible").evaluateAll(faults), name).toEqual([]);
  await app.open();
  await app.example("Knights and fliers");
  for (const [width, height] of [
    [700, 450],
    [844, 390],
    [667, 375],
    [800, 600],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await app.field("Play").check();
    await expectClear(`playing at ${width}`);
    await app.tab("Plan");
    for (const tool of ["Terrain", "Arrival", "Tile note"]) {
      await app.press(tool);
      await expectClear(`${tool} at ${width}`);
    }
    await app.press("Done");
    await app.field("Play").uncheck();
    await app.press("Paint Forest");
    await expectClear(`painting at ${width}`);
    await app.press("Done");
  }
});

test("long keys and names that differ only late are shown whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const keys = [0, 1, 2].map((x) => `t0s1x${x}y2a0`);
  const names = [0, 1, 2].map((x) => `Tile 1/${x}:2/0 (Layer)`);
  const expectWhole = async (selector, texts) => {
    const shown = (parts) =>
      parts.filter((one) => one.scrollWidth <= one.clientWidth).map((one) => one.value ?? one.textContent);
    expect(await page.locator(selector).evaluateAll(shown)).toEqual(expect.arrayContaining(texts));
  };
  await app.open();
  await app.paste([keys, keys, keys].map((row) => row.join(",")).join("\n"));
  for (const [at, key] of keys.entries()) await app.field(`Name of terrain ${key}`).fill(names[at]);
  await app.click([2, 2]);
  await expectWhole(".kinds :is(code, span)", [...keys, ...names]);
  await expectWhole(".tile code", [keys[2]]);
  await expectWhole(".costs :is(code, .name)", [...keys, ...names]);
  await app.tab("Units");
  await app.press("Add class", "Add class", "Add class");
  await app.tab("Map");
  await expectWhole(".costs :is(code, .name)", [...keys, ...names]);
});

test("the built page uses none of the features known to be newer than its oldest browsers", () => {
  const built = readFileSync(new URL(pageUrl), "utf8");
  const inStyles =
    /color-mix\(|light-dark\(|okl(?:ab|ch)\(|\(from |subgrid|@scope|@starting-style|anchor\(|\dr?lh\b|&/g;
  const inScript = /\.(?:withResolvers|groupBy|fromAsync|isWellFormed|checkVisibility|showPopover|canParse)\(/g;
  expect(/<style>(.*?)<\/style>/s.exec(built)[1].match(inStyles)).toBeNull();
  expect(built.match(inScript)).toBeNull();
});

test.describe("on a phone", () => {
  test.use(phone);
  test("a lesson ends when its sheet is closed, and the range is back", async ({ app }) => {
    await app.open();
    const range = await app.picture();
    await app.unfold("How it works");
    await expect(app.page.locator(".caption")).toBeVisible();
    await app.press("Back to the map");
    await expect.poll(async () => (await app.picture()) === range).toBe(true);
  });
});
