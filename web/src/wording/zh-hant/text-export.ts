// Traditional Chinese: what the map as text leaves out.
import type { TextExportWords } from "../shape.ts";

export const textExport: TextExportWords = {
  checking: "正在檢查文字能保存哪些內容…",
  whole: "文字包含此場景的全部內容。",
  lacks: (lost, saveScene) => `文字包含格子、牆和消耗，但不包含：${lost.join("、")}。「${saveScene}」可保留全部內容。`,
  cannotOpen: (why) => `此文字將無法再開啟。${why}`,
  losses: {
    units: "單位的位置",
    mp: "移動力",
    traits: "單位的陣營和特性",
    grid: "網格類型",
    heights: "高度",
    edges: "薄牆等格邊",
    crossings: "地形過渡",
    teams: "隊伍的名稱、顏色和陣營",
    classes: "兵種",
    rules: "規則",
    objectives: "目標點",
    plan: "計畫",
    notes: "備註",
    name: "地形名稱",
    color: "地形顏色",
    stops: "進入即停的地形",
    passOnly: "只能經過的地形",
    opaque: "遮擋視線的地形",
    harm: "地形的傷害",
    hides: "能隱蔽單位的地形",
    unusedTerrain: "地圖上沒用到的地形",
  },
};
