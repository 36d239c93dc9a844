// Simplified Chinese: the solver's errors.
import type { Errors } from "../shape.ts";
import { textErrors } from "./map-text.ts";

export const errors: Errors = {
  ...textErrors,
  cancelled: () => "计算已取消。",
  "limit.classes": ({ most }) => `一个场景最多 ${most} 个兵种。`,
  "limit.cost": ({ value, most }) => `${value} 超过了地形消耗的上限 ${most}。`,
  "limit.crossings": ({ most }) => `一个场景最多 ${most} 条地形过渡。`,
  "limit.edgeKinds": ({ most }) => `一个场景最多 ${most} 种边。`,
  "limit.edges": ({ most }) => `一个场景最多 ${most} 条边。`,
  "limit.memory": () => "内存不足。请缩小地图或减少移动力。",
  "limit.nesting": ({ most }) => `输入的嵌套超过 ${most} 层。`,
  "limit.side": ({ most }) => `地图每边最多 ${most} 格。`,
  "limit.size": ({ most }) => `输入超过 ${most} MB。`,
  "limit.teams": ({ most }) => `一个场景最多设置 ${most} 支队伍。`,
  "limit.terrains": ({ most }) => `一张地图最多 ${most} 种地形。`,
  "limit.units": ({ most }) => `一个场景最多 ${most} 个单位。`,
  "limit.work": ({ seconds }) => `这需要计算超过 ${seconds} 秒。请减少移动力或单位，或缩小地图。`,
  "scene.decimals": ({ field }) => `${field} 超过了两位小数。`,
  "scene.empty": () => "地图没有任何格子。",
  "scene.missingField": ({ field }) => `缺少 ${field}。`,
  "scene.newer": ({ version }) => `此场景的格式版本是 ${version}，需要更新版本的 TileReach。`,
  "scene.offMap": ({ field, x, y, width, height }) =>
    `${field} 位于 (${x}, ${y})，在 ${width} × ${height} 的地图之外。`,
  "scene.ragged": ({ field, found, width }) => `${field} 有 ${found} 格，但地图宽 ${width} 格。`,
  "scene.range": ({ field, least, most }) => `${field} 必须在 ${least} 到 ${most} 之间。`,
  "scene.sharedEdge": ({ field, other }) => `${field} 与 ${other} 落在同一步上。`,
  "scene.sharedId": ({ field, other, id }) => `${field} 是“${id}”，与 ${other} 重复。`,
  "scene.sharedTile": ({ field, other, x, y }) => `${field} 位于 (${x}, ${y})，但 ${other} 已在那里。`,
  "scene.type"({ field, expected }) {
    const [, items, characters] = /^a list of at most (\d+)$|^text of at most (\d+) characters$/.exec(expected) ?? [];
    if (items) return `${field} 最多只能有 ${items} 项。`;
    return characters ? `${field} 最多只能有 ${characters} 个字符。` : `${field} 的值不对，应为：${expected}。`;
  },
  "scene.unknownClass": ({ field, name }) => `${field} 是“${name}”，但没有这个兵种。`,
  "scene.unknownEdgeKind": ({ field, name }) => `${field} 是“${name}”，但没有这种边。`,
  "scene.unknownField": ({ field }) => `无法识别字段 ${field}。`,
  "scene.unknownTerrain": ({ field, key }) => `${field} 用到了“${key}”，但 terrain 中没有它。`,
  "scene.unknownUnit": ({ unit }) => `没有单位 ${unit}。`,
};
