// Traditional Chinese: the solver's errors.
import type { Errors } from "../shape.ts";
import { textErrors } from "./map-text.ts";

export const errors: Errors = {
  ...textErrors,
  cancelled: () => "計算已取消。",
  "limit.classes": ({ most }) => `一個場景最多 ${most} 個兵種。`,
  "limit.cost": ({ value, most }) => `${value} 超過了地形消耗的上限 ${most}。`,
  "limit.crossings": ({ most }) => `一個場景最多 ${most} 條地形過渡。`,
  "limit.edgeKinds": ({ most }) => `一個場景最多 ${most} 種邊。`,
  "limit.edges": ({ most }) => `一個場景最多 ${most} 條邊。`,
  "limit.memory": () => "記憶體不足。請縮小地圖或減少移動力。",
  "limit.nesting": ({ most }) => `輸入的巢狀結構超過 ${most} 層。`,
  "limit.side": ({ most }) => `地圖每邊最多 ${most} 格。`,
  "limit.size": ({ most }) => `輸入超過 ${most} MB。`,
  "limit.teams": ({ most }) => `一個場景最多設定 ${most} 支隊伍。`,
  "limit.terrains": ({ most }) => `一張地圖最多 ${most} 種地形。`,
  "limit.units": ({ most }) => `一個場景最多 ${most} 個單位。`,
  "limit.work": ({ seconds }) => `這需要計算超過 ${seconds} 秒。請減少移動力或單位，或縮小地圖。`,
  "scene.decimals": ({ field }) => `${field} 超過了兩位小數。`,
  "scene.empty": () => "地圖沒有任何格子。",
  "scene.missingField": ({ field }) => `缺少 ${field}。`,
  "scene.newer": ({ version }) => `此場景的格式版本是 ${version}，需要更新版本的 TileReach。`,
  "scene.offMap": ({ field, x, y, width, height }) =>
    `${field} 位於 (${x}, ${y})，在 ${width} × ${height} 的地圖之外。`,
  "scene.ragged": ({ field, found, width }) => `${field} 有 ${found} 格，但地圖寬 ${width} 格。`,
  "scene.range": ({ field, least, most }) => `${field} 必須在 ${least} 到 ${most} 之間。`,
  "scene.sharedEdge": ({ field, other }) => `${field} 與 ${other} 落在同一步上。`,
  "scene.sharedId": ({ field, other, id }) => `${field} 是「${id}」，與 ${other} 重複。`,
  "scene.sharedTile": ({ field, other, x, y }) => `${field} 位於 (${x}, ${y})，但 ${other} 已在那裡。`,
  "scene.type"({ field, expected }) {
    const [, items, characters] = /^a list of at most (\d+)$|^text of at most (\d+) characters$/.exec(expected) ?? [];
    if (items) return `${field} 最多只能有 ${items} 項。`;
    return characters ? `${field} 最多只能有 ${characters} 個字元。` : `${field} 的值不對，應為：${expected}。`;
  },
  "scene.unknownClass": ({ field, name }) => `${field} 是「${name}」，但沒有這個兵種。`,
  "scene.unknownEdgeKind": ({ field, name }) => `${field} 是「${name}」，但沒有這種邊。`,
  "scene.unknownField": ({ field }) => `無法辨識欄位 ${field}。`,
  "scene.unknownTerrain": ({ field, key }) => `${field} 用到了「${key}」，但 terrain 中沒有它。`,
  "scene.unknownUnit": ({ unit }) => `沒有單位 ${unit}。`,
};
