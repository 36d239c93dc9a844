// Traditional Chinese: editing, the table of costs, and saved work.
import type { EditingWords } from "../shape.ts";
import { page } from "./page.ts";

const listed = (count: number, names: string[]) =>
  `${names.join("、")}${count > names.length ? ` 等 ${count} 個` : ""}`;

export const editing: EditingWords = {
  entry: {
    refused: (text, old) => `未採用「${text}」${old === "" ? "" : `，仍為 ${old}`}。`,
    needCost: (least, most) =>
      `消耗可以是 ${least} 到 ${most} 之間最多兩位小數的數、1/2 這樣的分數，或表示不可通行的 -。`,
    needsParts: (text, parts) =>
      `消耗最多兩位小數，無法精確表示 ${text}。可改以 1/${parts} 為單位：把所有消耗和移動力都乘以 ${parts}。`,
    countIn: (parts) => `以 1/${parts} 為單位`,
    counted: (parts) => `所有消耗和移動力都已乘以 ${parts}。`,
  },

  lost: {
    units: (count, names) => `這些單位在地圖上已沒有位置，被移除了：${listed(count, names)}。`,
    moved: (name) => `${name} 所在的格子已不存在或不可通行，因此被移到了別處。`,
    notes: (count) => `${count} 條備註已隨所在的格子一起移除。`,
    planAside: "計畫和備註留在剛才的關卡裡，切換回去即可看到。",
    tiles: `原來的地圖已另存為副本，可在「${page.examplesMenu}」裡找到。`,
    typing: "你正在輸入的文字已被這次變更取代。",
    text: "你的文字無法表示這次變更，已重寫為普通的列。",
  },

  goingBack: {
    taken: (parts) => `已撤回對${parts.join("、")}的變更。`,
    parts: { costs: "消耗", rules: "規則", classes: "兵種", traits: "單位屬性" },
    nothing: "消耗、規則、兵種和單位屬性都沒有變更。",
    kept: "你繪製、放置和計畫的內容保持不變。",
  },

  documents: {
    isNew: "這是一張新地圖。",
    keep: "保留我的消耗和單位",
    isSame: "已保留你的消耗和單位。",
    afresh: "改為新增地圖",
    isSaved: (title) => `這是「${title}」，已帶上你為它設定的消耗和單位。`,
    isLike: (title) => `這是一張新地圖，但與「${title}」很像。`,
    isApart: "貼上的內容已作為另一張地圖開啟。",
    join: "改為插入原來的文字",
  },

  tileKinds: {
    title: "格子種類",
    hint: "牆不對？點按一種格子即可切換。",
    kind: (key, count) => `${key}，共 ${count} 格，是牆`,
    price: (key) => `每格 ${key} 的代價`,
    more: (count) => `更多種類（${count}）`,
    wall: "牆",
    floor: "地面",
    makeWall: "都改為牆",
    makeFloor: "都改為地面",
    cost: "消耗",
    pinned: "與所選格同類的格子",
    pinnedCost: "這些格子的代價",
    unpin: "取消固定",
  },

  costs: {
    terrain: "地形",
    base: "基礎",
    baseHint: "兵種沒有自己的消耗時，就按這一欄",
    copy: "複製消耗",
    copyHint: "複製此表，可貼到試算表",
    paste: "貼上消耗",
    pasteHint: "貼上試算表中的儲存格，有無標題均可",
    pasteByHand: "瀏覽器不允許自動貼上。請點選表中的一格，在那裡貼上。",
    pasted: (count) => `已貼上 ${count} 個消耗。`,
    unknownRows: (count, names) => `這裡沒有這些地形：${listed(count, names)}。`,
    outside: (count) => `有 ${count} 個儲存格落在表外。`,
    badCell: (terrain, column, text, why) => `沒有貼上任何內容，因為${terrain}、${column}一格是「${text}」。${why}`,
    nothingPasted: "其中沒有找到消耗。請複製填有數字的儲存格，可以連同地形名稱一起複製。",
  },

  work: {
    title: "儲存在此瀏覽器中的地圖",
    mapTitle: "標題",
    newTitle: "新標題",
    untitled: "未命名地圖",
    ofExample: {
      classic: "我的經典地圖",
      river: "我的河流",
      fantasy: "我的騎士",
      bridge: "我的橋頭",
      ambush: "我的伏擊",
      modern: "我的坦克",
      hexes: "我的六角格",
      empire: "我的道路",
      frontier: "我的邊疆",
      dungeon: "我的地城",
      terraces: "我的高地",
      blank: "",
    },
    about: (width, height, units) => `${width} × ${height}，${units} 個單位`,
    rename: "重新命名",
    copy: "建立副本",
    copyOf: (title) => `${title}（副本）`,
    earlier: (title) => `${title}（舊版）`,
    askToKeep: "要求瀏覽器保留",
    keeping: { granted: "瀏覽器已同意。", denied: "瀏覽器沒有同意。" },
    remove: "刪除這張地圖",
    confirm: (title) => `要永久刪除「${title}」嗎？`,
    forked: "另一個分頁也改動了這張地圖，因此這裡的已另存為副本。",
    notLasting: "瀏覽器可能會清除這些內容：Safari 在七天未使用後就會清除。儲存的檔案或連結才是長久的副本。",
  },
};
