// Where the keyboard's focus goes when the control that has it goes away.
import { phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const units = [
  { x: 1, y: 1, mp: 3 },
  { x: 5, y: 5, mp: 3, team: 1 },
];
const duel = field(7, units[0], { units });

const enter = (app, name) => app.button(name).press("Enter");

test("after Done, Mark objectives, Unpin and a toast's buttons, the map has the focus", async ({ app, page }) => {
  await app.open({ ...duel, view: { show: "front" } });
  for (const name of ["Mark objectives", "Done"]) {
    await enter(app, name);
    await expect(app.canvas, name).toBeFocused();
  }
  await app.paste("#...\n.@..\n....");
  await app.click([2, 1]);
  await enter(app, "Unpin");
  await expect(app.canvas).toBeFocused();
  await app.press("Share link");
  await app.toast.getByRole("button", { name: "Close" }).press("Enter");
  await expect(app.canvas).toBeFocused();
  await app.tab("Rules");
  await app.field("Width").fill("1");
  await page.keyboard.press("Enter");
  await enter(app, "Undo this change");
  await expect(app.canvas).toBeFocused();
});

test("a menu gives the focus back to its button, and Escape closes no more than the menu", async ({ app, page }) => {
  await app.open({ ...duel, view: { target: { x: 2, y: 1 } } });
  for (const [key, name] of Object.entries({ Escape: "Armies", Enter: "Armies: Front" })) {
    await enter(app, "Armies");
    await page.keyboard.press("Tab");
    await page.keyboard.press(key);
    await expect(app.button(name), key).toBeFocused();
    await expect(app.status).toContainText("(2, 1)");
  }
  await enter(app, "Use a game's costs");
  await enter(app, "Use these costs");
  await expect(app.button("Use a game's costs")).toBeFocused();
});

test("Undo keeps the focus when nothing is left to undo, and does no more", async ({ app, page }) => {
  await app.open(duel);
  await app.mp.fill("2");
  await enter(app, "Undo");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.button("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.mp).toHaveValue("3");
  await page.keyboard.press("Tab");
  await expect(app.button("Redo")).toBeFocused();
});

for (const [size, options] of Object.entries({ desktop: {}, phone })) {
  test.describe(size, () => {
    test.use(options);
    test("a button of the panel that removes itself leaves the focus in the panel", async ({ app, page }) => {
      await app.open(duel);
      const steps = [
        ["Units", "Add class", "Remove class", "Remove", "Remove"],
        ["Map", "Add terrain", "Remove"],
      ];
      for (const [tab, ...names] of steps) {
        await app.tab(tab);
        for (const name of names) {
          await enter(app, name);
          await expect(page.locator("aside :focus"), name).toBeVisible();
        }
      }
      if (size === "phone") await enter(app, "Back to the map");
      await expect(page.locator("aside :focus")).toBeVisible();
    });
  });
}

test("the cursor is where it was when the focus returns, until another map opens", async ({ app, page }) => {
  await app.open(duel);
  await app.button("Share link").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Tab", "Shift+Tab"]) await page.keyboard.press(key);
  await expect(app.status).toContainText("(2, 2)");
  await app.example("Classic example");
  await app.button("Share link").focus();
  await page.keyboard.press("Tab");
  await expect(app.status).toContainText("(15, 15)");
});
