// Terrain that has no cost, and is impassable by its name, such as water.
import { type Chooser, codedOption } from "./choices.ts";
import { type FileNotice, listNotice } from "./notices.ts";
import { isBarrierName } from "./vocabulary.ts";

export class NamedBarriers {
  readonly #chooser: Chooser;
  readonly #names: string[] = [];
  #areWalls?: boolean;

  constructor(chooser: Chooser) {
    this.#chooser = chooser;
  }

  blocks(name: string): boolean {
    if (!isBarrierName(name)) return false;
    this.#areWalls ??= this.#chooser.choose("barriers", [codedOption("wall"), codedOption("floor")], "wall") === "wall";
    if (this.#areWalls) this.#names.push(name);
    return this.#areWalls;
  }

  notices(): FileNotice[] {
    return listNotice("file.barriers", this.#names);
  }
}
