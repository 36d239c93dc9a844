// Traditional Chinese: the lessons and the embed.
import type { LearnWords } from "../shape.ts";
import { check } from "./check.ts";

const gain = (place: string, sum: string, before: number | null) =>
  `${place}：${sum}${before === null ? "" : `，大於 ${before}`}。`;

export const learn: LearnWords = {
  lesson: {
    title: "演算法原理",
    method: "方法",
    chapters: { rounds: "逐輪擴散", scan: "遞迴掃描", dijkstra: "Dijkstra", compare: "三者對比", walk: "回溯路徑" },
    about: {
      rounds:
        "每一輪，已到達的每一格都用自己的移動力減去鄰格的消耗，交給鄰格；若比鄰格原來的值大，就取而代之。某一輪沒有任何變化時結束。",
      scan: "若剩餘移動力大於格子上的值就記下，否則返回；然後依次嘗試上、下、左、右。表格的初值是 −1：若用 0，會漏掉恰好走到的格子。",
      dijkstra:
        "已到達的格子在佇列裡等待，每次取出剩餘移動力最大的一格。之後的路徑不可能更好，所以它的值已經確定，只需向外嘗試一次。",
      compare:
        "三種方法得到同一張表。查看一個鄰格算一次走訪，顏色越深，走訪次數越多。拖曳單位或修改移動力，看看次數如何增長。",
      walk: "從目標出發，每次走向剩餘移動力最大的鄰格；相同時按上、下、左、右。只有地形消耗時這就夠了。若斜向更貴、不許切角或控制區禁止穿行，就只能退到「合法走一步恰好得到本格數值」的鄰格。",
    },
    play: "播放步驟",
    pause: "暫停",
    back: "上一步",
    forward: "下一步",
    step: "步驟",
    start: (mp) => `起點：單位所在格的移動力為 ${mp}。`,
    round: (round, offers, improved) => `第 ${round} 輪：嘗試 ${offers} 次，更新 ${improved} 格。`,
    lastRound: (round) => `第 ${round} 輪沒有變化，結束。`,
    walkStart: (place, mp) => `目標 ${place} 的剩餘移動力為 ${mp}。`,
    walkStep: (place, mp) => `最大的鄰格是 ${place}，值為 ${mp}。`,
    walkRight: (cost) => `回到單位。這條路徑消耗 ${cost}。`,
    walkWrong: (cost) => `這條路徑不合法或不是最省的。最少消耗 ${cost}。`,
    cut: "移動範圍太大，只演示前 100,000 次走訪。請減少移動力再試。",
    linesTitle: "方法的虛擬碼",
    lines: {
      rounds: [
        "剩餘[起點] = 移動力",
        "重複：",
        " 對每個已到達的格子及其鄰格：",
        "  新值 = 剩餘[格子] − 消耗",
        "  若 新值 > 剩餘[鄰格]：",
        "   剩餘[鄰格] = 新值",
        "直到某一輪沒有變化",
      ],
      scan: [
        "掃描(格子, 移動力)：",
        " 若 移動力 < 0：返回",
        " 若 移動力 ≤ 剩餘[格子]：返回",
        " 剩餘[格子] = 移動力",
        " 對每個鄰格：",
        "  若不能進入或是來路：跳過",
        "  掃描(鄰格, 移動力 − 消耗)",
        " 返回",
      ],
      dijkstra: [
        "剩餘[起點] = 移動力，加入佇列",
        "只要佇列不空：",
        " 取出移動力最大的格子",
        " 若這一項已過時：跳過",
        " 對每個能進入的鄰格：",
        "  新值 = 剩餘[格子] − 消耗",
        "  若 新值 > 剩餘[鄰格]：",
        "   記下新值，加入佇列",
      ],
      walk: ["格子 = 目標", "只要格子不是起點：", " 格子 = 值最大的鄰格"],
    },
    speed: "速度",
    eachOffer: "每步只嘗試一次",
    record: {
      rounds: (place, sum, before) => `${gain(place, sum, before)}記下。`,
      scan: (place, sum, before) => `${gain(place, sum, before)}記下，並從這裡繼續。`,
      dijkstra: (place, sum, before) => `${gain(place, sum, before)}記下，並加入佇列。`,
    },
    cutShort: (mp) => `按這張地圖的規則剩下 ${mp}`,
    noBetter: (place, sum, best) => `${place}：${sum}，不大於 ${best}。`,
    tooDear: (place, cost, mp) => `${place} 消耗 ${cost}，而移動力只剩 ${mp}，走不到。`,
    barred: (place) => `無法走到 ${place}，跳過。`,
    offMap: (place) => `${place} 在地圖之外，跳過。`,
    wayBack: (place) => `${place} 是來路，跳過。`,
    goBack: (from, to) => `${from} 的鄰格都試過了，返回 ${to}。`,
    take: (place, mp) => `從佇列取出 ${place}。它的 ${mp} 是佇列中最大的，不會再變。`,
    drop: (place, mp, best) => `${place} 加入佇列時是 ${mp}，現在已是 ${best}，跳過。`,
    done: { rounds: "結束：最後一輪沒有變化。", scan: "結束：起點的鄰格都試過了。", dijkstra: "結束：佇列已空。" },
    total: (tiles, visits) => `可到達 ${tiles} 格，共走訪 ${visits} 次。`,
    queue: (length) => `佇列：${length} 格`,
    comparing: (visits) => `三種方法各走訪 ${visits} 次之後。`,
    compared: "結束：三種方法得到同一張表。",
    visits: (count) => `走訪 ${count} 次`,
    states: { running: "進行中", done: "已結束", cut: "未結束" },
    walkLost: "在這張地圖的規則下，沿最大的鄰格回不到單位。",
    cannotShow:
      "一張表無法演示「每第二次斜走更貴」的規則。方法為每格保留兩個值，分別對應斜走奇數次和偶數次，地圖上只顯示較好的一個。",
    linked: "分享的連結會停在這一步。",
    programTitle: "可複製的程式",
    programLanguage: "程式語言",
    program: "程式",
    programComments: {
      left: "每一格的剩餘移動力；-1 表示無法到達。",
      cost: "進入每一格的消耗；0 表示牆。",
      heap: "用堆積會更快。",
      outdated: "這一項已經過時。",
    },
    programOwn: `針對這張地圖和單位的完整程式。可以把它的輸出貼到「${check.title}」。`,
    programSample: "自帶一張小地圖的完整程式：它只支援整數的地形消耗和四個鄰格，地圖最大 40 × 40。",
  },

  embed: {
    offer: "嵌入到文章",
    label: "嵌入文章的程式碼",
    title: "可以動手試的移動範圍（TileReach）",
    paste: "請把這段 HTML 貼到文章裡。",
    local: "這個頁面在你自己的電腦上。請先把它放到網路上，再從那裡複製嵌入程式碼。",
    open: "在 TileReach 中開啟",
    reset: "還原",
  },
  check,
};
