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
  Overlay,
  Reach,
  Row,
  Rules,
  Scene,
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
export type { Attacker, ChokePoint, Front } from "./analysis.ts";
export type { Approach, BoardChange, OnProgress, Route, Walk, WhatIf } from "./board.ts";
export { type Preset, type PresetName, presets, type UnitTemplate } from "./presets.ts";
export type { ReachedTile, Reason } from "./range.ts";
