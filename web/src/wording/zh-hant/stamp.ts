import type { StampWords } from "../shape.ts";

export const stamp: StampWords = {
  stamp: {
    take: "連續放置",
    key: "S 連續放置單位。",
    name: "放置",
    class: "要放置的兵種",
    team: "要放置的隊伍",
    prompt: "點按格子放置單位。再點一次同樣的單位可將其移除。",
    arrivalPrompt: "點按格子，讓單位在這一步登場。",
    keys: "Enter 放置，「.」 沿同一方向再放一個，1–9 選兵種，T 換隊伍。",
    impassable: (place) => `該單位不能在 ${place} 登場：那裡無法通行。`,
  },
};
