// Traditional Chinese: saved pictures of a plan, files for a game, and the example of a plan.
import type { PictureWords } from "../shape.ts";

export const pictures: PictureWords = {
  pictures: {
    saveGif: "儲存為 GIF",
    savingGif: "正在產生 GIF",
    savedGif: (megabytes) => `GIF 已產生：${megabytes} MB。`,
    turn: (round, team) => `第 ${round} 回合 · ${team}`,
    note: (text) => `「${text}」`,
    start: "開局",
    skipped: (step, reason) => `${step}（已跳過：${reason}）`,
    tiled: "Tiled 地圖（zip）",
    answers: "供測試用的範圍（JSON）",
    tooLarge: {
      tiled: "Tiled 地圖會超過 32 MB。請改為儲存場景。",
      answers: "結果會超過 32 MB。請減少單位或移動力，或縮小地圖。",
    },
  },
  bridgePlan: {
    title: "守住橋頭",
    crossing: "徒步過河只有這裡",
    water: "海盜會游泳",
    crosses: "治療者先過橋，否則會被山賊追上。",
    blocks: "停在橋後，不要上橋。敵人只能從橋上打他，每回合只有一個能出手。",
    covers: "躲在重甲身後很安全，離橋兩格，正好在射程內。",
    charges: "他佔住了唯一能發動攻擊的格子。",
    queues: "其他人只能等著。",
    swims: "海盜不用走橋，下回合就能打到治療者。",
    shoots: "弓手越過重甲放箭。",
    falls: "趁橋上沒人，把橋砍斷。現在只有海盜能過河。",
    withdraws: "退到海盜打不到的地方。",
    lands: "他在重甲身旁上岸，但沒人跟得過來。",
    arrives: "援軍從西邊的大路趕到。",
    ends: "被騎兵和重甲夾擊。山賊再也打不到任何人了。",
  },
};
