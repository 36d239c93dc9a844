// Simplified Chinese: what the map as text leaves out.
import type { TextExportWords } from "../shape.ts";

export const textExport: TextExportWords = {
  checking: "正在检查文本能保存哪些内容…",
  whole: "文本包含此场景的全部内容。",
  lacks: (lost, saveScene) => `文本包含格子、墙和消耗，但不包含：${lost.join("、")}。“${saveScene}”可保留全部内容。`,
  cannotOpen: (why) => `此文本将无法再打开。${why}`,
  losses: {
    units: "单位的位置",
    mp: "移动力",
    traits: "单位的阵营和特性",
    grid: "网格类型",
    heights: "高度",
    edges: "薄墙等格边",
    crossings: "地形过渡",
    teams: "队伍的名称、颜色和阵营",
    classes: "兵种",
    rules: "规则",
    objectives: "目标点",
    plan: "计划",
    notes: "备注",
    name: "地形名称",
    color: "地形颜色",
    stops: "进入即停的地形",
    passOnly: "只能经过的地形",
    opaque: "遮挡视线的地形",
    harm: "地形的伤害",
    hides: "能隐蔽单位的地形",
    unusedTerrain: "地图上没用到的地形",
  },
};
