// The tools that can be in hand. With one, a press on the map draws; with none, it moves units and pins tiles.
import type { Scene } from "tilereach";
import type { EdgeWay } from "../../model/terrain/edges.ts";
import { withHeights } from "../../model/terrain/heights.ts";
import { type Region, withTiles } from "../../model/tools/painting.ts";

export type PaintTool = { is: "terrain"; key: string } | { is: "height"; height: number };

export interface EdgeTool {
  is: "edge";
  kind: string;
  way: EdgeWay;
  isOneWay: boolean;
}

export type Tool = PaintTool | EdgeTool | { is: "objective" };

export const painted = (scene: Scene, region: Region, tool: PaintTool): Scene =>
  tool.is === "terrain" ? withTiles(scene, region, tool.key) : withHeights(scene, region, tool.height);
