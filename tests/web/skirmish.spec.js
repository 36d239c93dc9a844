// The example game, played to its end.
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";

const root = fileURLToPath(new URL("../../examples/skirmish", import.meta.url));

/** Serves the built example from memory. */
async function open(page) {
  const { output } = await build({ root, logLevel: "error", build: { write: false } });
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const file = output.find(({ fileName }) => fileName === name);
    const contentType = `text/${name.endsWith(".js") ? "javascript" : name.split(".").at(-1)}`;
    return route.fulfill({ contentType, body: file.code ?? file.source });
  });
  await page.goto("http://localhost/index.html");
}

/** Each tile as its label tells it. */
const tilesOf = (page) =>
  page.locator("#map button").evaluateAll((cells) =>
    cells.map(({ ariaLabel: label }) => {
      const [x, y] = label.match(/\d+/g).map(Number);
      return { x, y, label };
    }),
  );

const tileAt = (page, x, y) => page.getByRole("button", { name: new RegExp(`^${x}, ${y}:`) });

async function tap(page, ...places) {
  for (const [x, y] of places) await tileAt(page, x, y).click();
}

const press = (page, name) => page.getByRole("button", { name }).click();

test("the chapter has an ambush, a trap, a healer and a recruit, and Undo takes them back", async ({ page }) => {
  await open(page);
  const news = page.getByRole("log");
  const opening = await tilesOf(page);
  expect(opening.filter(({ label }) => label.includes("red"))).toEqual([]);

  await tap(page, [4, 2], [7, 3]);
  await expect(news).toHaveText("The lord is ambushed.");
  await expect(tileAt(page, 6, 3)).toHaveAccessibleName(/blue done, Lord/);
  await expect(tileAt(page, 7, 3)).toHaveAccessibleName(/red, Bandit/);

  // The archer has no MP to go round the trap, and the healer moves in two parts.
  await tap(page, [2, 4], [6, 4]);
  await expect(news).toHaveText("The archer steps in a trap.");
  await tap(page, [1, 2], [3, 2], [3, 2], [5, 3]);
  await expect(news).toHaveText("");
  await press(page, "End turn");
  await tap(page, [5, 3], [6, 4]);
  await expect(news).toHaveText("The healer heals the archer.");

  for (let undone = 0; undone < 6; undone++) await press(page, "Undo");
  expect(await tilesOf(page)).toEqual(opening);

  await tap(page, [1, 2], [3, 0]);
  await expect(news).toHaveText("A rider joins you.");
  await expect(tileAt(page, 2, 0)).toHaveAccessibleName(/blue, Rider/);
});

test("the chapter can be played to its end, with the militia's help", async ({ page }) => {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  await open(page);
  const status = page.getByRole("status");
  const isOver = async () => (await status.textContent()).startsWith("You");
  const having = async (pattern) => (await tilesOf(page)).filter(({ label }) => pattern.test(label));
  let news = "";

  // Blue fetches the rider and waits for the raider. Then it marches on the chief, and hits whatever is in reach.
  await tap(page, [1, 2], [3, 0]);
  for (let turn = 0; turn < 30 && !(await isOver()); turn++) {
    for (const unit of await having(/: blue,/)) {
      await tap(page, [unit.x, unit.y]);
      const away = ({ x, y }) => 11 - x + Math.abs(y - 2);
      const stops = turn < 4 ? [] : (await having(/reach/)).sort((a, b) => away(a) - away(b));
      const [to = unit] = [...(await having(/target/)), ...stops];
      await tap(page, [to.x, to.y]);
    }
    await press(page, "End turn");
    news += await page.getByRole("log").textContent();
  }
  await expect(status).toHaveText("You win.");
  expect([await having(/Chief/), faults]).toEqual([[], []]);
  expect(news).toContain("The militia");
});
