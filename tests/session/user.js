// Uses a session as the page's components and gestures do, and reads what they would show.
import { encodeFragment } from "tilereach/files";
import { insertionBetween } from "../../web/src/model/sources/insertion.ts";
import { costFrom } from "../../web/src/model/support/typed-numbers.ts";
import { withTerrain } from "../../web/src/model/terrain/terrain-edits.ts";
import { withUnit } from "../../web/src/model/units/unit-edits.ts";
import { resume } from "../../web/src/session/document/resume.ts";
import { createSession } from "../../web/src/session/index.ts";
import { markingTool } from "../../web/src/session/tools/marking.ts";
import { terrainTool } from "../../web/src/session/tools/painting.ts";
import { createKeyboard } from "../../web/src/ui/input/keyboard.ts";
import { followView } from "../../web/src/views/index.ts";
import { followPicture } from "../../web/src/views/picture.ts";
import { statusLine } from "../../web/src/views/status.ts";
import { idle, newHost, solver } from "./host.js";

/** Open ground with one unit. */
export const field = (side, unit, rest) => ({ map: new Array(side).fill("1".repeat(side)), units: [unit], ...rest });

/** As it would be saved, without the fields that are `undefined`. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

const fileOf = (name, content) => ({
  name,
  type: "",
  size: content.length,
  arrayBuffer: async () => new TextEncoder().encode(content).buffer,
});

/** A new tab. With a scene, by a link to it. */
export async function visit(scene, surroundings) {
  const fragment = scene ? await encodeFragment({ version: 1, ...scene }) : "";
  const session = createSession(solver, newHost({ fragment, ...surroundings }));
  await resume(session);
  session.camera.setViewport({ width: 900, height: 700, controls: [] });
  return new User(session);
}

class User {
  constructor(session) {
    Object.assign(this, session);
    this.session = session;
    this.view = followView(session);
    this.picture = followPicture(session, this.view);
  }

  get scene() {
    return plain(this.store.scene.value);
  }

  /** The units at the step on show. One that is not on the map is `null`. */
  get standing() {
    return plain(this.store.wholeBoard.value.units());
  }

  get table() {
    return this.answers.range.value.table();
  }

  get count() {
    return this.answers.reach.value.count;
  }

  get boxText() {
    return this.text.shown.value;
  }

  get status() {
    const { place, facts, answer, option, warning, prompt } = statusLine(this.session, this.view);
    return [place && `${place} ${facts.join(" · ")}`, answer, option, warning, prompt].filter(Boolean).join(" · ");
  }

  get legend() {
    return this.view.highlights.value.legend.map(({ chipText, text }) => `${chipText} ${text}`).join(", ");
  }

  get alert() {
    return (this.text.problem.value ?? this.messages.problem.value)?.text() ?? "";
  }

  get toast() {
    return this.messages.toast.value?.text() ?? "";
  }

  get offer() {
    return this.messages.offer.value?.text() ?? "";
  }

  /** The guesses that are on show. */
  get said() {
    return this.guesses.isShown.value ? this.guesses.messages.value.map(({ text }) => text()).join("\n") : "";
  }

  /** By the terrains' keys. */
  get prices() {
    return Object.fromEntries(this.store.terrains.value.map(({ key, cost }) => [key, cost]));
  }

  /** Presses the link with this label in any message. */
  press(label) {
    const { offer, toast, problem } = this.messages;
    const all = [...this.guesses.messages.value, offer.value, toast.value, problem.value, this.text.problem.value];
    return all.find((message) => message?.action?.label() === label).action.run();
  }

  /** Picks from the menu with this label among the guesses. */
  choose(menu, label) {
    const { options, choose } = [...this.opener.menus.value, ...this.guesses.menus.value].find(
      (one) => one.label === menu,
    );
    return choose(options.find((option) => option.label.startsWith(label)).value);
  }

  /** Types in a field, a key at a time. Returns the refusal, if the whole is refused. */
  enter(text, edit) {
    const entry = this.store.beginFieldEdit();
    let refusal;
    for (let length = 1; length <= text.length; length++) {
      try {
        entry.apply((scene) => edit(text.slice(0, length), scene));
        refusal = undefined;
      } catch (error) {
        refusal = error;
      }
    }
    return refusal;
  }

  enterCost(key, text) {
    return this.enter(text, (typed, scene) => withTerrain(scene, [key], { cost: costFrom(typed) }));
  }

  open(files) {
    return this.opener.openFiles(Object.entries(files).map(([name, content]) => fileOf(name, content)));
  }

  /** A while later, so that it is an undo step of its own. */
  change(edit) {
    this.host.clock.pass(2000);
    this.store.commit(edit(this.store.scene.value));
  }

  setTerrain(key, change) {
    this.change((scene) => withTerrain(scene, [key], change));
  }

  setUnit(change) {
    this.change((scene) => withUnit(scene, this.store.selected.value, change));
  }

  example(name) {
    this.documents.openExample(name);
  }

  paste(text) {
    return this.opener.paste(text);
  }

  /** Changes the text in the box as one input does, from a selection that began at `start`. */
  changeText(after, start, caret, options) {
    return this.text.insert(insertionBetween(this.boxText, after, start, caret), options);
  }

  /** Selects all in the box, and pastes. */
  fill(text) {
    this.host.clock.pass(2000);
    return this.changeText(text, 0, text.length);
  }

  /** Pastes at a caret in the box. */
  pasteAt(at, text) {
    this.host.clock.pass(2000);
    return this.changeText(this.boxText.slice(0, at) + text + this.boxText.slice(at), at, at + text.length);
  }

  /** Types at the end of the box. "\b" is Backspace. */
  type(characters) {
    for (const character of characters) {
      const after = character === "\b" ? this.boxText.slice(0, -1) : this.boxText + character;
      this.changeText(after, this.boxText.length, after.length, { isKeystroke: true });
    }
  }

  /** Changes a part of the text in the box, by hand. */
  edit(change) {
    this.host.clock.pass(2000);
    this.changeText(change(this.boxText), Infinity, 0, { isKeystroke: true });
  }

  hover([x, y]) {
    this.tools.pointAt({ x, y });
  }

  click(...tiles) {
    for (const [x, y] of tiles) this.input.tap({ x, y });
  }

  keys(...keys) {
    const keyboard = createKeyboard(this.session);
    for (const key of keys) keyboard.press(key);
  }

  /** Presses on the first tile and jumps to each of the others. Returns the ways to go on. */
  hold(first, ...rest) {
    const centre = ([x, y]) => this.store.geometry.value.centre(x, y);
    const gesture = this.input.dragFrom(centre(first));
    for (const tile of rest) gesture.move(centre(tile));
    return { ...gesture, moveTo: (tile) => gesture.move(centre(tile)) };
  }

  drag(...tiles) {
    this.hold(...tiles).end();
  }

  /** A drag through points of the picture, which need not be the middles of tiles. */
  stroke(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
    const gesture = this.input.dragFrom(first);
    for (const point of rest) gesture.move(point);
    gesture.end();
  }

  tapAt([x, y]) {
    this.input.tap(this.store.geometry.value.tileAt({ x, y }), { unit: null, point: { x, y } });
  }

  get tool() {
    return this.input.tool.value;
  }

  paintWith(key, shape = "brush") {
    this.tools.take(terrainTool(this.session, key));
    this.setOption("Paint tool", shape);
  }

  /** Sets an option in the bar of the tool in hand. */
  setOption(label, value) {
    this.tool
      .options()
      .find((option) => option.label === label)
      .set(value);
  }

  startPlay() {
    this.playback.setPlaying(true);
  }

  markObjectives() {
    this.tools.take(markingTool(this.session));
  }

  /** Another tab of the same browser, opened later. */
  async newTab(scene) {
    await idle();
    this.host.clock.pass(1000);
    return visit(scene, { storage: this.host.storage, clock: this.host.clock });
  }

  /** Puts a link to a scene in the address bar. */
  async follow(scene) {
    await this.#navigate(await encodeFragment({ version: 1, ...scene }), undefined);
  }

  /** The step of the tab's history that is on show. */
  async step() {
    return { fragment: (await this.address.currentLink())?.split("#")[1] ?? "", note: this.host.tab.note };
  }

  /** Back or Forward to a step. */
  goTo({ fragment, note }) {
    return this.#navigate(fragment, note);
  }

  async #navigate(fragment, note) {
    this.host.tab.note = note;
    await this.host.tab.navigated(fragment, note);
  }

  async titles() {
    return (await this.saving.list()).map(({ title }) => title);
  }

  async openSaved(title) {
    await this.documents.openSaved((await this.saving.list()).find((about) => about.title === title).id);
  }

  async reload() {
    await idle();
    const { storage, clock, tab } = this.host;
    const link = tab.note ? null : await this.address.currentLink();
    return visit(undefined, { storage, clock, remembered: tab.note, fragment: link?.split("#")[1] ?? "" });
  }
}
