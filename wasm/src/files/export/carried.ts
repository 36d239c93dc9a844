// The map's `tilereach` property, which carries what Tiled has no place for.
import * as v from "valibot";
import { TileReachError } from "../../runtime/errors.ts";
import { checkScene } from "../../schema/checks.ts";
import type { Scene, Tile } from "../../schema/scene.ts";
import { isObject } from "../../schema/shapes.ts";
import { parseJson } from "../json.ts";
import { count } from "../validate.ts";
import { withCodes } from "./values.ts";

export const propertyName = "tilereach";

/** The layers that are written, in the order of their ids from 1. */
export const layerNames = ["Terrain", "Heights", "Edges", "Objectives", "Notes", "Units", "Anchor"] as const;

/** The class of the objects in each object layer. */
export const objectKinds = {
  Edges: "edge",
  Objectives: "objective",
  Notes: "note",
  Units: "unit",
  Anchor: "anchor",
} as const;

export interface Carried {
  width: number;
  height: number;
  /** Without its tiles, edges, objectives and notes. Unit 0 is the object with id 1, and so on. */
  scene: Scene;
}

/** Tiled moves every object when a map is resized, so an object on this tile shows how far the plan must move. */
export const anchorOf = ({ width, height }: Omit<Carried, "scene">): Tile => ({ x: width >> 1, y: height >> 1 });

export const carriedAsText = (carried: Carried): string => withCodes(JSON.stringify({ version: 1, ...carried }));

const schema = v.object({ version: v.literal(1), width: count, height: count, scene: v.custom<object>(isObject) });

/** `undefined` in the place of a coded error. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TileReachError) return undefined;
    throw error;
  }
}

/** `undefined` if it is damaged, or from a newer release. */
export const carriedIn = (text: string): Carried | undefined =>
  attempt(() => {
    const { success, output } = v.safeParse(schema, parseJson(text));
    return success ? { ...output, scene: checkScene(output.scene) } : undefined;
  });
