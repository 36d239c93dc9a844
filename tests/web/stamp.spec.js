// Laying out an army with the stamp, and how many gestures that takes.
import { phone } from "./app.js";
import { expect, test } from "./fixtures.js";

const names = ["Foot", "Archer", "Horse", "Flier"];
const classesOf = (some) => Object.fromEntries(some.map((name) => [name, { mp: 5, attack: [1, 1] }]));
const level = { map: new Array(18).fill("1".repeat(12)), classes: classesOf(names), units: [] };

const rank = (team, x, counts) =>
  counts.flatMap((count, kind) => new Array(count).fill(names[kind])).map((name, y) => ({ x, y, class: name, team }));
/** Two armies of four classes, and a third team of three. The second is laid out from the bottom up. */
const army = [...rank(0, 0, [8, 4, 3, 3]), ...rank(1, 10, [7, 5, 4, 2]).reverse(), ...rank(2, 5, [3])];

async function expectArmy(app, gestures) {
  expect(army).toHaveLength(39);
  expect(gestures).toBeLessThanOrEqual(55);
  expect((await app.scene()).units).toEqual(army);
}

for (const [name, options] of Object.entries({ mouse: {}, touch: phone })) {
  test.describe(name, () => {
    test.use(options);
    test("39 units take at most 55 gestures", async ({ app, page }) => {
      let gestures = 0;
      async function tap({ x, y }) {
        gestures++;
        await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      }
      async function press(control) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const { x, y, width, height } = await control.boundingBox();
        await tap({ x: x + width / 2, y: y + height / 2 });
      }
      await app.open(level);
      await press(page.getByRole("tab", { name: "Units" }));
      await press(app.button("Stamp units"));
      expect(await app.violations()).toEqual([]);
      let held = army[0];
      for (const unit of army) {
        if (unit.team !== held.team) await press(app.button("A new team"));
        if (unit.class !== held.class) await press(app.button(unit.class));
        held = unit;
        await tap((await app.pixelsOf([unit.x, unit.y]))[0]);
      }
      await press(app.button("Done"));
      await expectArmy(app, gestures);
    });
  });
}

test("39 units in ranks take at most 55 keys", async ({ app }) => {
  const more = (count) => new Array(count).fill(".");
  const keys = [
    ...["s", "Enter", "ArrowDown", "Enter", ...more(6), "2", ...more(4), "3", ...more(3), "4", ...more(3)],
    ...["t", "Shift+ArrowRight", "Shift+ArrowRight"],
    ...["Enter", "ArrowUp", "Enter", "3", ...more(4), "2", ...more(5), "1", ...more(7)],
    ...["t", "Shift+ArrowLeft", "Enter", "ArrowDown", "Enter", "."],
    "Escape",
  ];
  await app.open(level);
  await app.canvas.focus();
  for (const key of keys) await app.page.keyboard.press(key);
  await expectArmy(app, keys.length);
});

test("many classes are in a menu, and a key on Stamp units goes on to the map", async ({ app, page }) => {
  await app.open({ ...level, classes: classesOf(Array.from({ length: 30 }, (_, at) => `Kind ${at}`)) });
  await app.tab("Units");
  await page.keyboard.press("Tab");
  await app.button("Stamp units").press("Enter");
  await expect(app.canvas).toBeFocused();
  await app.menu("Class to stamp").selectOption("Kind 29");
  await app.click([3, 3]);
  expect((await app.scene()).units).toEqual([{ x: 3, y: 3, class: "Kind 29", team: 0 }]);
});
