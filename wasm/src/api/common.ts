// What `tilereach` and `tilereach/core` both export.
export { type ErrorCode, type ErrorParams, type Failure, TileReachError } from "../runtime/errors.ts";
export type { FlatMap, SceneInput } from "../schema/game-map.ts";
export type {
  Attack,
  Box,
  Cost,
  Crossing,
  Edge,
  EdgeEffect,
  EdgeKind,
  GridKind,
  HeightRow,
  Note,
  Overlay,
  Reach,
  Row,
  Rules,
  Scene,
  Step,
  Team,
  Terrain,
  TerrainEffect,
  Tile,
  TileChange,
  Traits,
  Unit,
  UnitClass,
  View,
} from "../schema/scene.ts";
export type { FullUnit } from "../schema/units.ts";
export type { Attacker, ChokePoint, DangerOptions, Front, FrontOptions } from "./analysis.ts";
export type { Approach, ApproachOptions } from "./approach.ts";
export type { Route } from "./board.ts";
export type { BoardChange } from "./board-change.ts";
export { type Preset, type PresetName, presets, type UnitTemplate } from "./presets.ts";
export type { OnProgress } from "./progress.ts";
export type { ReachedTile, Reason, TargetOptions } from "./range.ts";
export type { Travel, Walk } from "./walks.ts";
export type { WhatIf } from "./what-if.ts";
