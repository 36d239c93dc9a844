// "How it works" and "Check my table".
import { classicTable } from "../data/index.js";
import { pageUrl } from "./app.js";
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
