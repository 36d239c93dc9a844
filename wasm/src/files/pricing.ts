// From a tile's properties to its cost, by the user's choices.
import { limits } from "../runtime/limits.ts";
import type { Cost } from "../schema/scene.ts";
import { type Chooser, codedOption } from "./choices.ts";
import { isCostName, type Property, switchMeaning } from "./meanings.ts";
import { type FileNotice, notice } from "./notices.ts";

/** What a tile says of movement. It may say nothing. */
export interface Price {
  cost?: Cost;
  /** A switch or a shape bars it, or a switch says outright that it is open. */
  verdict?: "wall" | "open";
}

/** More would not fit a menu, or a notice. */
const mostProperties = 200;
const mostExamples = 3;

const textOf = (value: unknown) => String(value).trim().toLowerCase();
const isBoolean = ({ value }: Property) => /^(true|false)$/.test(textOf(value));
const isOn = ({ value }: Property) => /^(true|1|yes)$/.test(textOf(value));
const isSwitch = (property: Property) =>
  isBoolean(property) || (switchMeaning(property.name) !== undefined && /^([01]|yes|no)$/.test(textOf(property.value)));

const namesOf = (properties: readonly Property[]) =>
  [...new Set(properties.map(({ name }) => name))].slice(0, mostProperties);
const optionsFor = (names: readonly string[]) => names.map((name) => ({ value: `=${name}`, label: name }));

export class Pricing {
  /** Whether properties are ignored, so that each tile id is a terrain for the user to price. */
  readonly isByIds: boolean;
  /** The cost of a tile that says nothing. It is a wall where only the open tiles are marked. */
  readonly usualCost: Cost;
  readonly #isCost: (name: string) => boolean;
  readonly #switches = new Map<string, "open" | "wall">();
  readonly #odd = new Set<string>();

  /** `all` are the properties of every tile. With `hasWalls`, something else already bars tiles. */
  constructor(chooser: Chooser, all: readonly Property[], hasWalls = false) {
    const switchNames = namesOf(all.filter(isSwitch));
    const isKnown = hasWalls || switchNames.some(switchMeaning) || namesOf(all).some(isCostName);
    const offered = namesOf(all.filter((one) => isSwitch(one) || /^-?[\d.]+$/.test(textOf(one.value))));
    const options = [...(isKnown ? [codedOption("anyCost")] : []), ...optionsFor(offered), codedOption("ids")];
    const source = chooser.choose("property", options, isKnown ? "anyCost" : "ids");
    const picked = source.startsWith("=") ? source.slice(1) : undefined;
    this.isByIds = source === "ids";
    this.#isCost = picked === undefined || switchNames.includes(picked) ? isCostName : (name) => name === picked;

    const inUse = this.isByIds ? [] : switchNames.filter((name) => name === picked || switchMeaning(name));
    const reversed = chooser.choose("reverse", [codedOption("none"), ...optionsFor(inUse)], "none");
    for (const name of inUse)
      this.#switches.set(name, (switchMeaning(name) === "open") !== (reversed === `=${name}`) ? "open" : "wall");
    const opening = all.filter(({ name }) => this.#switches.get(name) === "open");
    this.usualCost = opening.length > 0 && opening.every(isOn) ? null : 1;
  }

  /** A value of 0 or less is impassable. An odd one is mended or passed over, and noted. */
  #costOf({ name, value }: Property): Cost | undefined {
    const text = textOf(value);
    if (/^(inf|infinity|impassable|blocked)$/.test(text)) return null;
    const number = text === "" ? Number.NaN : Number(text.replace(",", "."));
    if (number <= 0) return null;
    const cost = Math.max(Math.round(number * 100) / 100, 0.01);
    // Editors keep floats in single precision, which leaves 0.1 as 0.10000000149.
    if (!(Math.abs(cost - number) <= number * 1e-6) || cost > limits.cost)
      this.#odd.add(`${name} = ${text.slice(0, 40)}`);
    return Number.isNaN(number) ? undefined : cost > limits.cost ? null : cost;
  }

  priceOf(properties: readonly Property[]): Price {
    if (this.isByIds) return {};
    const price: Price = {};
    // A weight is a cost only for want of a better one.
    const isWeight = ({ name }: Property) => Number(/weight/i.test(name));
    for (const property of properties.toSorted((a, b) => isWeight(a) - isWeight(b))) {
      const meaning = this.#switches.get(property.name);
      if (meaning && isSwitch(property)) {
        if (isOn(property) === (meaning === "wall")) price.verdict = "wall";
        else if (meaning === "open") price.verdict ??= "open";
      } else if (price.cost === undefined && this.#isCost(property.name)) price.cost = this.#costOf(property);
    }
    return price;
  }

  notices(): FileNotice[] {
    if (this.isByIds) return [notice("file.unpriced", {})];
    return this.#odd.size > 0 ? [notice("file.oddCosts", { values: [...this.#odd].slice(0, mostExamples) })] : [];
  }
}

/** Whether collision shapes make their tiles walls. */
export const chooseShapes = (chooser: Chooser, usual: "wall" | "ignored"): boolean =>
  chooser.choose("shapes", [codedOption("wall"), codedOption("ignored")], usual) === "wall";
