// From a tile's properties to its cost, by the user's choices.
import { limits } from "../runtime/limits.ts";
import type { Cost } from "../schema/scene.ts";
import { type Chooser, codedOption } from "./choices.ts";
import { type FileNotice, notice } from "./notices.ts";
import { flagMeaning, isCostName, type Property } from "./vocabulary.ts";

/** What a tile's properties say about movement. Both fields may be missing. */
export interface Price {
  cost?: Cost;
  /** Set if a flag or a collision shape blocks the tile, or a flag says that it is open. */
  passability?: "wall" | "open";
}

/** More would not fit a menu, or a notice. */
const mostProperties = 200;
const mostExamples = 3;

const lowerText = (value: unknown) => String(value).trim().toLowerCase();
const isBoolean = ({ value }: Property) => /^(true|false)$/.test(lowerText(value));
const isOn = ({ value }: Property) => /^(true|1|yes)$/.test(lowerText(value));
const isFlag = (property: Property) =>
  isBoolean(property) ||
  (flagMeaning(property.name) !== undefined && /^([01]|yes|no)$/.test(lowerText(property.value)));

const namesOf = (properties: readonly Property[]) =>
  [...new Set(properties.map(({ name }) => name))].slice(0, mostProperties);
const optionsFor = (names: readonly string[]) => names.map((name) => ({ value: `=${name}`, label: name }));

export class Pricing {
  /** Whether properties are ignored, so that each tile id is a terrain for the user to price. */
  readonly isByIds: boolean;
  /** The cost of a tile with no movement properties: a wall if the tileset flags only its open tiles. */
  readonly defaultCost: Cost;
  readonly #isCost: (name: string) => boolean;
  readonly #flags = new Map<string, "open" | "wall">();
  readonly #odd = new Set<string>();

  /** `all` are the properties of every tile. With `hasWalls`, something else already bars tiles. */
  constructor(chooser: Chooser, all: readonly Property[], hasWalls = false) {
    const flagNames = namesOf(all.filter(isFlag));
    const isKnown = hasWalls || flagNames.some(flagMeaning) || namesOf(all).some(isCostName);
    const offered = namesOf(all.filter((one) => isFlag(one) || /^-?[\d.]+$/.test(lowerText(one.value))));
    const options = [...(isKnown ? [codedOption("anyCost")] : []), ...optionsFor(offered), codedOption("ids")];
    const source = chooser.choose("property", options, isKnown ? "anyCost" : "ids");
    const picked = source.startsWith("=") ? source.slice(1) : undefined;
    this.isByIds = source === "ids";
    this.#isCost = picked === undefined || flagNames.includes(picked) ? isCostName : (name) => name === picked;

    const inUse = this.isByIds ? [] : flagNames.filter((name) => name === picked || flagMeaning(name));
    const reversed = chooser.choose("reverse", [codedOption("none"), ...optionsFor(inUse)], "none");
    for (const name of inUse)
      this.#flags.set(name, (flagMeaning(name) === "open") !== (reversed === `=${name}`) ? "open" : "wall");
    const opening = all.filter(({ name }) => this.#flags.get(name) === "open");
    this.defaultCost = opening.length > 0 && opening.every(isOn) ? null : 1;
  }

  /** A value of 0 or less is impassable. One that is not a valid cost is corrected or ignored, with a notice. */
  #costOf({ name, value }: Property): Cost | undefined {
    const text = lowerText(value);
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
    // A weight is used only if the tile has no other cost property.
    const isWeight = ({ name }: Property) => Number(/weight/i.test(name));
    for (const property of properties.toSorted((a, b) => isWeight(a) - isWeight(b))) {
      const meaning = this.#flags.get(property.name);
      if (meaning && isFlag(property)) {
        if (isOn(property) === (meaning === "wall")) price.passability = "wall";
        else if (meaning === "open") price.passability ??= "open";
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
export const chooseShapes = (chooser: Chooser, fallback: "wall" | "ignored"): boolean =>
  chooser.choose("shapes", [codedOption("wall"), codedOption("ignored")], fallback) === "wall";
