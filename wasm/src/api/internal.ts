// The entry `tilereach/internal`: what the page needs, and a game does not. It is not public, and may change at any time.
export { pastLimit } from "../runtime/errors.ts";
export { rowMaker, traitNames, type ViewName, viewNames } from "../schema/scene.ts";
export { fullUnit, sideOf, weaponsOf } from "../schema/units.ts";
export { highestNeighbourPath, payingForTileLeft, storyOf } from "./lessons.ts";
export { type Act, type Moment, methods, type Story } from "./story.ts";
