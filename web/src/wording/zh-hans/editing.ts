// Simplified Chinese: editing, the table of costs, and saved work.
import type { EditingWords } from "../shape.ts";
import { page } from "./page.ts";

const listed = (count: number, names: string[]) =>
  `${names.join("、")}${count > names.length ? ` 等 ${count} 个` : ""}`;

export const editing: EditingWords = {
  entry: {
    refused: (text, old) => `未采用“${text}”${old === "" ? "" : `，仍为 ${old}`}。`,
    needCost: (least, most) =>
      `消耗可以是 ${least} 到 ${most} 之间最多两位小数的数、1/2 这样的分数，或表示不可通行的 -。`,
    needsParts: (text, parts) =>
      `消耗最多两位小数，无法精确表示 ${text}。可改以 1/${parts} 为单位：把所有消耗和移动力都乘以 ${parts}。`,
    countIn: (parts) => `以 1/${parts} 为单位`,
    counted: (parts) => `所有消耗和移动力都已乘以 ${parts}。`,
  },

  lost: {
    units: (count, names) => `这些单位在地图上已没有位置，被移除了：${listed(count, names)}。`,
    moved: (name) => `${name} 所在的格子已不存在或不可通行，因此被移到了别处。`,
    notes: (count) => `${count} 条备注已随所在的格子一起移除。`,
    planAside: "计划和备注留在刚才的关卡里，切换回去即可看到。",
    tiles: `原来的地图已另存为副本，可在“${page.examplesMenu}”里找到。`,
    typing: "你正在输入的文本已被这次更改替换。",
    text: "你的文本无法表示这次更改，已重写为普通的行。",
  },

  goingBack: {
    taken: (parts) => `已撤回对${parts.join("、")}的改动。`,
    parts: { costs: "消耗", rules: "规则", classes: "兵种", traits: "单位属性" },
    nothing: "消耗、规则、兵种和单位属性都没有改动。",
    kept: "你绘制、放置和计划的内容保持不变。",
  },

  documents: {
    isNew: "这是一张新地图。",
    keep: "保留我的消耗和单位",
    isSame: "已保留你的消耗和单位。",
    afresh: "改为新建地图",
    isSaved: (title) => `这是“${title}”，已带上你为它设置的消耗和单位。`,
    isLike: (title) => `这是一张新地图，但与“${title}”很像。`,
    isApart: "粘贴的内容已作为另一张地图打开。",
    join: "改为插入原来的文本",
  },

  tileKinds: {
    title: "格子种类",
    hint: "墙不对？点按一种格子即可切换。",
    kind: (key, count) => `${key}，共 ${count} 格，是墙`,
    price: (key) => `每格 ${key} 的代价`,
    more: (count) => `更多种类（${count}）`,
    wall: "墙",
    floor: "地面",
    makeWall: "都改为墙",
    makeFloor: "都改为地面",
    cost: "消耗",
    pinned: "与所选格同类的格子",
    pinnedCost: "这些格子的代价",
    unpin: "取消固定",
  },

  costs: {
    terrain: "地形",
    base: "基础",
    baseHint: "兵种没有自己的消耗时，就按这一列",
    copy: "复制消耗",
    copyHint: "复制此表，可粘贴到电子表格",
    paste: "粘贴消耗",
    pasteHint: "粘贴电子表格中的单元格，有无表头均可",
    pasteByHand: "浏览器不允许自动粘贴。请点选表中的一格，在那里粘贴。",
    pasted: (count) => `已粘贴 ${count} 个消耗。`,
    unknownRows: (count, names) => `这里没有这些地形：${listed(count, names)}。`,
    outside: (count) => `有 ${count} 个单元格落在表外。`,
    badCell: (terrain, column, text, why) => `没有粘贴任何内容，因为${terrain}、${column}一格是“${text}”。${why}`,
    nothingPasted: "其中没有找到消耗。请复制填有数字的单元格，可以连同地形名称一起复制。",
  },

  work: {
    title: "保存在此浏览器中的地图",
    mapTitle: "标题",
    newTitle: "新标题",
    untitled: "未命名地图",
    ofExample: {
      classic: "我的经典地图",
      river: "我的河流",
      fantasy: "我的骑士",
      bridge: "我的桥头",
      ambush: "我的伏击",
      modern: "我的坦克",
      hexes: "我的六角格",
      empire: "我的道路",
      frontier: "我的边疆",
      dungeon: "我的地城",
      terraces: "我的高地",
      blank: "",
    },
    about: (width, height, units) => `${width} × ${height}，${units} 个单位`,
    rename: "重命名",
    copy: "创建副本",
    copyOf: (title) => `${title}（副本）`,
    earlier: (title) => `${title}（旧版）`,
    askToKeep: "请求浏览器保留",
    keeping: { granted: "浏览器已同意。", denied: "浏览器没有同意。" },
    remove: "删除这张地图",
    confirm: (title) => `要永久删除“${title}”吗？`,
    forked: "另一个标签页也改动了这张地图，因此这里的已另存为副本。",
    notLasting: "浏览器可能会清除这些内容：Safari 在七天未使用后就会清除。保存的文件或链接才是长久的副本。",
  },
};
