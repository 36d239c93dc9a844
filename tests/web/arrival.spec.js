// A unit that arrives in a plan, in the Units tab, and a plan's title in the header.
import { sceneOfLink } from "./app.js";
import { expect, field, test } from "./fixtures.js";

const planned = field(
  6,
  { x: 0, y: 0, class: "Foot" },
  {
    title: "Hold the ford",
    classes: { Foot: { mp: 3 }, Horse: { mp: 5 } },
    plan: [{ do: "arrive", tag: "new", unit: { x: 2, y: 2, class: "Horse", team: 1 } }],
    view: { step: 1, unit: 1 },
  },
);

test("an arrival is edited in the Units tab, and the link keeps the title", async ({ app }) => {
  await app.open(planned);
  await expect(app.field("Title")).toHaveValue("Hold the ford");
  await app.tab("Units");
  await expect(app.field("Class name")).toHaveValue("Horse");
  await app.field("Class name").fill("Rider");
  await app.field("Size in tiles").fill("2");
  await app.field("Title").fill("Late riders");
  const { title, units, plan } = sceneOfLink(await app.copied("Share link"));
  expect([title, units]).toEqual(["Late riders", planned.units]);
  expect(plan[0].unit).toEqual({ x: 2, y: 2, class: "Rider", team: 1, size: 2 });
});
