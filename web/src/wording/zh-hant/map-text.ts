// Traditional Chinese: what the reader of map text says.
import type { Notices, TextErrors } from "../shape.ts";

export const textErrors: TextErrors = {
  "text.decimals": ({ value }) => `消耗 ${value} 超過了兩位小數。`,
  "text.empty": () => "文字中沒有找到地圖。",
  "text.emptyCell": () => "這一格是空的。",
  "text.encoding": () => "這不是 UTF-8 文字。如果它是地圖，請另存為 UTF-8（而不是 GBK 或 Big5）後再試。",
  "text.header": ({ line, width, height }) => `檔頭寫著「${line}」，但地圖是 ${width} × ${height}。`,
  "text.number": ({ value }) => `「${value}」不是單個明確的數字。請檢查它周圍的分隔符。`,
  "text.ragged": ({ found, width }) => `這一行有 ${found} 格，但地圖寬 ${width} 格。`,
  "text.unclosed": () => "這個括號或引號沒有配對。",
};

export const notices: Notices = {
  "guess.blanks": () => "空白儲存格按地面讀取。",
  "guess.headings": () => "已去掉列號或欄號。",
  "guess.ids": () => "數字按圖塊編號讀取，未另行設定的消耗都是 1。",
  "guess.legend": ({ keys }) => `這些格子的含義取自文字：${keys}`,
  "guess.maps": ({ count, name }) => `文字中有 ${count} 張地圖，已讀取「${name}」。`,
  "guess.maze": () => "0 按地面讀取，1 按牆讀取。",
  "guess.names": ({ keys }) => `這些格子按名稱視為牆：${keys}`,
  "guess.part": ({ line }) => `在第 ${line} 行找到地圖，已跳過前後的文字。`,
  "guess.ragged": () => "各行長短不一，較短的行已用空白補齊。",
  "guess.shape": ({ keys }) => `根據地圖的形狀，這些格子按牆讀取：${keys}`,
  "guess.sizes": ({ line }) => `已把「${line}」當作地圖尺寸跳過。`,
  "guess.symbols": ({ keys }) => `這些符號成了消耗為 1 的地形：${keys}`,
  "guess.title": ({ title }) => `已把「${title}」當作標題跳過。`,
  "guess.width": ({ width }) => `已把清單按每行 ${width} 格分行。`,
  "guess.zeroFloor": () => "0 按消耗為 1 的地面讀取。",
  "guess.zeroWall": () => "0 按牆讀取。",
};
