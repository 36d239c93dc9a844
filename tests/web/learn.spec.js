// "How it works" and "Check my table".
import { classicTable } from "../data/index.js";
import { pageUrl, phone } from "./app.js";
import { expect, field, test } from "./fixtures.js";

test("both methods and the walk back play and scrub, with captions", async ({ app }) => {
  await app.open({ map: ["121"], units: [{ x: 0, y: 0, mp: 3 }] });
  await app.unfold("How it works");
  const caption = app.page.locator(".caption");
  await expect(caption).toHaveText("Start with 3 MP on the unit's tile.");
  const first = await app.picture();
  await app.press("Step forward");
  await expect(caption).toHaveText("Round 1: 1 offer, 1 tile improved.");
  expect(await app.picture()).not.toBe(first);
  await app.press("Play the steps");
  await expect(caption).toHaveText("Round 3 changes nothing. Done.");
  await app.press("Scan");
  await app.field("Step").fill("4");
  await expect(caption).toHaveText("(1, 0): 3 − 2 = 1. Record it and go on from there.");
  await expect(app.page.locator("[aria-current=step]")).toHaveText("left[tile] = mp");
  await app.press("Walk back", "Step forward");
  await expect(caption).toHaveText("The highest neighbour is (1, 0), with 1.");
  await app.press("Step forward");
  await expect(caption).toHaveText("Back at the unit. The path costs 3.");
});

test("a link opens Dijkstra at a step, with its queue and its program, and axe finds nothing", async ({ app }) => {
  const faults = () => app.violations();
  await app.visit(`${pageUrl}#lesson=dijkstra&step=5`);
  await expect(app.page.getByRole("list", { name: "Queue: 4 tiles" }).getByRole("listitem").first()).toHaveText(
    "8 (15, 14)",
  );
  await app.page.getByText("A program to copy").click();
  await app.press("Step forward", "Python");
  await expect(app.page).toHaveURL(/z&lesson=dijkstra&step=6$/);
  expect(await app.copied("Copy: Program")).toContain("for row in reach(15, 15, 9):");
  expect(await faults()).toEqual([]);
  await app.press("Side by side");
  await expect(app.page.locator(".side-by-side li")).toHaveText([/Rounds.*visits/, /Scan.*visits/, /Dijkstra.*visits/]);
  expect(await faults()).toEqual([]);
});

test("a trace that would be too long is cut, with a message", async ({ app }) => {
  await app.open(field(90, { x: 45, y: 45, mp: 80 }));
  await app.unfold("How it works");
  await expect(app.page.getByText("too large to show whole")).toBeVisible();
});

// The right table is "4 2 1 0" over "3 0 0 -".
const scene = { map: ["1211", "1311"], units: [{ x: 0, y: 0, mp: 4 }] };
const verdicts = [
  ["MP left", "4 2 1 0\n3 0 0 -", "Every tile matches."],
  ["cost spent", "0 2 3 4\n1 4 4 inf", "Read as cost spent."],
  ["one wrong tile", "4 2 2 0\n3 0 0 -", "The first is (2, 0), where you have 2. The arrow gets there with 1 MP left."],
  ["swapped", "4 3\n2 0\n1 0\n0 -", "Rows and columns are swapped."],
  ["a ragged table", "4 2 1 0\n3 0 0\n1 1 1 1", "Line 2"],
];

test("a pasted table is judged, and the usual slips are named", async ({ app }) => {
  await app.open(scene);
  await app.unfold("Check my table");
  const plain = await app.picture();
  for (const [name, table, verdict] of verdicts) {
    await app.field("Your table").fill(table);
    await expect(app.page.getByText(verdict), name).toBeVisible();
    if (name === "one wrong tile") expect(await app.picture()).not.toBe(plain);
  }
});

test("the classic table matches the classic example, wherever it is pasted", async ({ app }) => {
  await app.open();
  await app.unfold("Check my table");
  await app.paste(classicTable);
  await expect(app.page.getByText("Every tile matches.")).toBeVisible();
});

const corridor = (mp) => ({ map: ["1111", "1111"], units: [{ x: 0, y: 0, mp }] });

test("a table for another start says so, and the unit can be moved there", async ({ app }) => {
  await app.open(corridor(2));
  await app.unfold("Check my table");
  await app.paste("1 2 1 0\n0 1 0 -");
  await expect(app.page.getByText("Your table starts on another tile, (1, 0).")).toBeVisible();
  await expect(app.page.getByText("Read as MP left.")).toBeVisible();
  expect(await app.violations()).toEqual([]);
  await app.press("Move the unit there");
  await expect(app.page.locator(":focus")).toContainText("Every tile matches.");
  expect((await app.scene()).units).toEqual([{ x: 1, y: 0, mp: 2 }]);
});

test("a table of the map's size is not passed as a window, and a small window is not failed", async ({ app }) => {
  await app.open(field(5, { x: 1, y: 1, mp: 1 }));
  await app.unfold("Check my table");
  await app.paste("- - - - -\n- - 0 - -\n- 0 1 0 -\n- - 0 - -\n- - - - -");
  await expect(app.page.getByText("Your table starts on another tile, (2, 2).")).toBeVisible();
  await expect(app.page.getByText("Every tile matches.")).toBeHidden();
  await app.example("Classic");
  await app.unfold("Check my table");
  await app.paste("6 8 7\n8 9 8\n7 8 7");
  await expect(app.page.getByText("Every tile in your table matches.")).toBeVisible();
  await expect(app.page.getByText("It leaves out 120 tiles in reach")).toBeVisible();
});

test("both of two causes are named", async ({ app }) => {
  await app.open(corridor(3));
  await app.unfold("Check my table");
  await app.paste("2 1 0 -\n1 0 - -");
  await expect(app.page.locator("details .boxed")).toHaveText([/is for 2 MP/, /do not pay for the unit's own tile/]);
  await app.press("Give the unit 2 MP");
  await expect(app.page.getByText("Every tile matches.")).toBeVisible();
});

test.describe(() => {
  test.use(phone);

  test("a table replaces the one in the box, with a paste event or without, and typing mends it", async ({ app }) => {
    await app.open(corridor(2));
    await app.unfold("Check my table");
    const box = app.field("Your table");
    await app.paste("2 1 1 -\n1 0 - -", box);
    await app.paste("2 1 0 -\n1 1 - -", box);
    await expect(box).toHaveValue("2 1 0 -\n1 1 - -");
    await box.click();
    await app.page.keyboard.insertText("2 1 0 -\n1 0 - 7");
    await expect(box).toHaveValue("2 1 0 -\n1 0 - 7");
    await app.page.keyboard.press("Backspace");
    await app.page.keyboard.insertText("inf");
    await expect(box).toHaveValue("2 1 0 -\n1 0 - inf");
    await expect(app.page.getByText("Every tile matches.")).toBeVisible();
  });
});

test.describe(() => {
  test.use({ locale: "zh-TW" });

  test("a program's comments are in the page's language", async ({ app }) => {
    await app.visit(`${pageUrl}#lesson=dijkstra`);
    await app.page.getByText("可複製的程式").click();
    await expect(app.field("程式")).toHaveValue(/^\/\/ 每一格的剩餘移動力/);
  });
});
