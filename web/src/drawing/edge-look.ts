// How an edge looks: by what its name suggests, and else by what it does.
import type { EdgeKind } from "tilereach";
import { toHex } from "../views/colours.ts";

const stockColours = {
  wall: "#44464d",
  door: "#a9692e",
  fence: "#7a5a38",
  ledge: "#6f5b44",
  river: "#4f9fdb",
  road: "#ecd9a8",
  shore: "#1f5f8f",
  passage: "#8447c9",
};

export type EdgeStyle = keyof typeof stockColours;

/** The first that matches counts. */
const wordsOfStyles: [EdgeStyle, RegExp][] = [
  ["passage", /stair|portal|teleport|warp|ladder|[梯]|[传傳]送|階段/iu],
  ["door", /door|gate|[门門扉]/iu],
  ["river", /river|stream|brook|creek|[河溪川]/iu],
  ["shore", /shore|coast|embark|landing|[岸]|登[陆陸船]/iu],
  ["ledge", /ledge|cliff|[崖坎]/iu],
  ["fence", /fence|window|hedge|[栅柵篱籬窗]/iu],
];

export function edgeStyle(key: string, { name = "", cost, extra, stops, opaque }: EdgeKind): EdgeStyle {
  const named = wordsOfStyles.find(([, words]) => words.test(name || key))?.[0];
  if (named) return named;
  if (cost !== undefined) return cost === null ? "wall" : "road";
  if (stops) return "river";
  return extra === undefined || !opaque ? "fence" : "door";
}

/** As "#rrggbb". */
export const edgeColour = (key: string, kind: EdgeKind): string =>
  toHex(kind.color) ?? stockColours[edgeStyle(key, kind)];

/** For a kind that joins tiles far apart. A road's colour would be lost there. */
export const passageColour = (kind: EdgeKind): string => toHex(kind.color) ?? stockColours.passage;
