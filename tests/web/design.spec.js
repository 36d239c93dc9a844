// Painting, resizing and undo.
import { expect, field, test } from "./fixtures.js";

const blank = field(5, { x: 0, y: 4, mp: 3 }, { terrain: { 2: { cost: 2 }, 3: { cost: 3 } } });
const rows = (...all) => all.join("\n");

test("a fast stroke leaves no gap, the text follows it, and it is one undo step", async ({ app }) => {
  await app.open(blank);
  const before = await app.text.inputValue();
  await app.press("Paint Forest");
  await app.hold([0, 0], [4, 0], [4, 3]);
  const painted = rows("22222", "11112", "11112", "11112", "b1111");
  await expect(app.text).toHaveValue(painted);
  await app.page.mouse.up();
  await app.page.keyboard.press("ControlOrMeta+Z");
  await expect(app.text).toHaveValue(before);
  await expect(app.button("Undo")).toBeDisabled();
  await app.page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect(app.text).toHaveValue(painted);
  await app.press("Paint Mountain", "Fill");
  await app.click([0, 1]);
  await app.press("Paint Grass", "Rectangle");
  await app.drag([0, 0], [1, 1]);
  await expect(app.text).toHaveValue(rows("11222", "11332", "33332", "33332", "33333"));
});

test("a terrain is added and painted, and the map resized or begun anew", async ({ app }) => {
  await app.open(blank);
  await app.press("Add terrain");
  await app.field("Name of terrain a").fill("Lava");
  await app.field("Cost of Lava").fill("-");
  await app.click([1, 4]);
  await app.press("Done");
  await app.unfold("Rules and grid");
  await app.field("Width").fill("7");
  await app.field("Width").press("Enter");
  const scene = await app.scene();
  expect(scene.map[4]).toBe("1a11111");
  expect(scene.terrain.a).toEqual({ name: "Lava", cost: null });
  await app.field("Height").fill("2");
  await app.press("New blank map");
  await expect(app.text).toHaveValue(rows("1111111", "111b111"));
});

test("Ctrl+Z in a form's field undoes what Enter did, and before Enter only the typing", async ({ app, page }) => {
  await app.open(blank);
  await app.tab("Rules");
  for (const name of ["Height", "Width"]) {
    const side = app.field(name);
    await side.fill("7");
    await page.keyboard.press("Enter");
    await expect(side).toBeFocused();
    await page.keyboard.press("ControlOrMeta+Z");
    await expect(app.text).toHaveValue(rows("11111", "11111", "11111", "11111", "b1111"));
    await expect(side).toHaveValue("5");
    await page.keyboard.press("ControlOrMeta+Shift+Z");
    await expect(side).toHaveValue("7");
    await side.pressSequentially("1");
    await page.keyboard.press("ControlOrMeta+Z");
    await expect(side).toHaveValue("7");
    await app.press("Undo");
  }
  await app.example("Knights and fliers");
  await app.tab("Map");
  await app.press("Price several");
  await app.field("Forest").check();
  await app.field("Cost for the 1 ticked").fill("6");
  await page.keyboard.press("Enter");
  await expect(app.field("Cost of Forest")).toHaveValue("6");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(app.field("Cost of Forest")).toHaveValue("2");
});

test("every kind of change is undone and redone", async ({ app }) => {
  await app.open(blank);
  const changes = [
    () => app.drag([0, 4], [2, 2]),
    () => app.mp.pressSequentially("1.5"),
    () => app.field("Cost of Forest").fill("4"),
    () => app.tab("Rules").then(() => app.menu("Grid").selectOption("Hex, odd rows")),
    () => app.tab("Units").then(() => app.press("Add enemy")),
    () => app.paste("#..\n.@."),
    () => app.example("River crossing"),
  ];
  const state = async () => ({ ...(await app.scene()), view: undefined });
  const states = [await state()];
  for (const change of changes) {
    await change();
    states.push(await state());
    expect(states.at(-1)).not.toEqual(states.at(-2));
  }
  for (const earlier of states.toReversed().slice(1)) {
    await app.press("Undo");
    expect(await state()).toEqual(earlier);
  }
  for (const _ of changes) await app.page.keyboard.press("Control+Y");
  expect(await state()).toEqual(states.at(-1));
});
