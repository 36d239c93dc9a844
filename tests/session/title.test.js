// The title, the notes and the plan in links, saved scenes, autosaves and embeds.
import assert from "node:assert/strict";
import { test } from "node:test";
import { limits } from "tilereach";
import { decodeFragment } from "tilereach/files";
import { classicExample } from "../../web/src/model/sources/examples.ts";
import { createSession } from "../../web/src/session/index.ts";
import { openEmbed } from "../../web/src/session/sources/embed.ts";
import { language } from "../../web/src/wording/index.ts";
import { newHost, solver } from "./host.js";
import { visit } from "./user.js";

const planned = {
  version: 1,
  map: ["111"],
  units: [{ x: 0, y: 0, mp: 2 }],
  notes: [{ x: 1, y: 0, text: "<b>Ford</b>" }],
  plan: [
    { do: "endTurn", note: "Wait" },
    { do: "defeat", unit: 0 },
  ],
  view: { step: 1 },
};

test("a link, a saved scene, an autosave and an embed hold all three, and open at the step on show", async () => {
  const user = await visit(planned);
  user.setUnit({ mp: 3 });
  user.saving.setTitle("渡口");
  user.saving.saveScene();
  const { fragment } = await user.step();
  const reader = await visit();
  await reader.open({ "scene.json": user.host.downloads[0].content });
  const embed = createSession(solver, newHost({ fragment: `${fragment}&embed` }));
  await openEmbed(embed);
  for (const { saving, store } of [await visit(undefined, { fragment }), reader, await user.reload(), embed]) {
    const { plan, notes } = store.scene.value;
    assert.deepEqual([saving.title.value, plan, notes, store.step.value], ["渡口", planned.plan, planned.notes, 1]);
  }
});

test("one's own link opens one's own map, which keeps the title that it has got since", async () => {
  const user = await visit();
  await user.paste("b11\n121");
  user.saving.setTitle("Old");
  const { fragment } = await user.step();
  user.saving.setTitle("New");
  assert.equal((await decodeFragment((await user.step()).fragment)).title, "New");
  user.example("river");
  await user.opener.openLink(fragment);
  assert.deepEqual([user.boxText, user.saving.title.value, await user.titles()], ["b11\n121", "New", ["New"]]);
});

test("an untouched example travels without its name, and with a title that it is given", async () => {
  const user = await visit();
  user.example("river");
  const { fragment } = await user.step();
  assert.equal((await decodeFragment(fragment)).title, undefined);
  assert.equal((await visit(undefined, { fragment })).saving.title.value, user.saving.title.value);

  const reader = await (await visit({ ...classicExample(), title: "Lesson 1" })).reload();
  assert.deepEqual([reader.saving.title.value, await reader.titles()], ["Lesson 1", []]);
});

test("a file's name stands in for a title, but is not shared", async () => {
  const user = await visit();
  await user.open({ "secret.json": JSON.stringify(planned) });
  const later = await user.reload();
  assert.deepEqual(
    [later.saving.title.value, await decodeFragment((await later.step()).fragment)],
    ["secret", planned],
  );
});

test("the title of a copy is cut to the limit, so that its link opens", async () => {
  const user = await visit();
  await user.paste("b11\n121");
  const title = "a".repeat(limits.titleLength);
  user.saving.setTitle(title);
  await user.saving.copy((await user.saving.list())[0]);
  await user.openSaved(`${title} (copy)`);
  assert.equal((await decodeFragment((await user.step()).fragment)).title, title);
});

test("a scene past a limit is refused in each language, and the open map stays", async (context) => {
  context.after(() => (language.value = "en"));
  const user = await visit();
  const { scene } = user;
  const plan = new Array(limits.steps + 1).fill({ do: "endTurn" });
  for (const [name, steps, title] of [
    ["en", /plan must be a list of at most 2000/, /title must be text of at most 200 characters/],
    ["zh-Hans", /plan 最多只能有 2000 项/, /title 最多只能有 200 个字符/],
    ["zh-Hant", /plan 最多只能有 2000 項/, /title 最多只能有 200 個字元/],
  ]) {
    language.value = name;
    await user.open({ "a.json": JSON.stringify({ ...planned, plan }) });
    assert.match(user.alert, steps);
    await user.follow({ ...planned, title: "a".repeat(201) });
    assert.match(user.alert, title);
  }
  assert.deepEqual(user.scene, scene);
});
