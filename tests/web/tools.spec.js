// The way out of each tool.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const rest = { terrain: { 1: { cost: 1 }, 2: { cost: 2 } }, edgeKinds: { wall: { name: "Wall", cost: null } } };
const scene = field(7, { x: 3, y: 3, mp: 2 }, rest);

test("a lesson puts the brush down, so a drag of the unit paints nothing", async ({ app }) => {
  await app.open(scene);
  await app.press("Paint Forest");
  await app.unfold("How it works");
  await expect(app.button("Done")).toBeHidden();
  await app.drag([3, 3], [5, 3]);
  expect(await app.scene()).toMatchObject({ map: scene.map, units: [{ x: 5, y: 3 }] });
});

test("Escape gives up a drag first, and then the tool, even from the tool's own field", async ({ app, page }) => {
  await app.open({ ...scene, heights: new Array(7).fill("0000000") });
  await page.getByRole("switch").check();
  await app.hold([3, 3], [4, 3]);
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("switch")).toBeChecked();
  expect((await app.scene()).plan).toBeUndefined();
  await app.tab("Map");
  await app.press("Paint heights");
  await app.field("Height to paint").press("Escape");
  await expect(app.button("Done")).toBeHidden();
  // Heights are no kind of step.
  await expect(page.getByRole("switch")).not.toBeChecked();
  expect((await app.scene()).units).toEqual(scene.units);
});

/** Runs in the page. Whether the element is within the map's area, and no other card lies over it. */
function isUncovered(element) {
  const [box, stage] = [element, element.closest("main")].map((part) => part.getBoundingClientRect());
  const cards = [...document.querySelectorAll(".card")].filter((card) => !card.contains(element));
  const overlaps = ({ left, right, top, bottom }) =>
    left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  return (
    box.top >= stage.top &&
    box.bottom <= stage.bottom &&
    box.right <= stage.right &&
    !cards.some((card) => overlaps(card.getBoundingClientRect()))
  );
}

for (const viewport of [phone.viewport, { width: 320, height: 568 }]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...phone, viewport });

    test("each tool's Done and hint are in view over an open sheet", async ({ app, page }) => {
      await app.open({ ...scene, view: { show: "front", target: { x: 2, y: 2 } } });
      await app.tab("Map");
      await app.press("Unfold the legend");
      for (const tool of ["Mark objectives", "Paint Forest", "Draw Wall"]) {
        await app.press(tool);
        // The help on keys shows as well, once a key is pressed on the map.
        await app.canvas.press("ArrowRight");
        for (const part of [app.button("Done"), app.status.locator(".hint")]) {
          await expect(part).toBeVisible();
          expect(await part.evaluate(isUncovered), tool).toBe(true);
        }
        await expect(page.locator("aside")).toHaveClass("open");
        await app.press("Done");
      }
    });
  });
}
