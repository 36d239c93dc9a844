// Simplified Chinese: saved pictures of a plan, files for a game, and the example of a plan.
import type { PictureWords } from "../shape.ts";

export const pictures: PictureWords = {
  pictures: {
    saveGif: "保存为 GIF",
    savingGif: "正在生成 GIF",
    savedGif: (megabytes) => `GIF 已生成：${megabytes} MB。`,
    turn: (round, team) => `第 ${round} 回合 · ${team}`,
    note: (text) => `“${text}”`,
    start: "开局",
    skipped: (step, reason) => `${step}（已跳过：${reason}）`,
    tiled: "Tiled 地图（zip）",
    answers: "供测试用的范围（JSON）",
    tooLarge: {
      tiled: "Tiled 地图会超过 32 MB。请改为保存场景。",
      answers: "结果会超过 32 MB。请减少单位或移动力，或缩小地图。",
    },
  },
  bridgePlan: {
    title: "守住桥头",
    crossing: "徒步过河只有这里",
    water: "海盗会游泳",
    crosses: "治疗者先过桥，否则会被山贼追上。",
    blocks: "停在桥后，不要上桥。敌人只能从桥上打他，每回合只有一个能出手。",
    covers: "躲在重甲身后很安全，离桥两格，正好在射程内。",
    charges: "他占住了唯一能发起攻击的格子。",
    queues: "其他人只能等着。",
    swims: "海盗不用走桥，下回合就能打到治疗者。",
    shoots: "弓手越过重甲放箭。",
    falls: "趁桥上没人，把桥砍断。现在只有海盗能过河。",
    withdraws: "退到海盗打不到的地方。",
    lands: "他在重甲身旁上岸，但没人跟得过来。",
    arrives: "援军从西边的大路赶到。",
    ends: "被骑兵和重甲夹击。山贼再也打不到任何人了。",
  },
};
