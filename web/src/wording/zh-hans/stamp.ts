import type { StampWords } from "../shape.ts";

export const stamp: StampWords = {
  stamp: {
    take: "连续放置",
    key: "S 连续放置单位。",
    name: "放置",
    class: "要放置的兵种",
    team: "要放置的队伍",
    prompt: "点按格子放置单位。再点一次同样的单位可将其移除。",
    arrivalPrompt: "点按格子，让单位在这一步登场。",
    keys: "Enter 放置，“.” 沿同一方向再放一个，1–9 选兵种，T 换队伍。",
    impassable: (place) => `该单位不能在 ${place} 登场：那里无法通行。`,
  },
};
