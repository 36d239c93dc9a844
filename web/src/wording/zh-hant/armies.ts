// Traditional Chinese: a player's and a designer's views, comparing, and turns in Play.
import type { ArmyWords } from "../shape.ts";
import { page } from "./page.ts";

export const armies: ArmyWords = {
  aboutViews: {
    range: "此單位本回合能走到哪裡。",
    attack: "此單位本回合移動後能攻擊哪裡。",
    danger: "此單位站到某一格後，有幾個敵人能攻擊那裡。",
    turns: "此單位到每一格最少要幾回合。",
    mobility: "此單位從每一格出發能到達多少格。",
    sight: "此單位在原地能看見哪裡。",
    shield: "站在哪裡，能攻擊友軍的敵人最少。",
    front: "哪個陣營先到每一格，在第幾回合。",
    chokes: "必經的狹窄之處，以及封住後要繞多遠。",
    unreachable: "此兵種站得住、卻永遠到不了的地方。",
    compare: "變更消耗、規則或地圖，看此單位的得失。",
  },

  armies: {
    menu: "全軍",
    cannotStop: "已被佔據：不能停在這裡",
    canAttackYou: (count) => `有 ${count} 個敵人能在這裡攻擊你`,
    canAttackAlly: (count, name) => `屆時有 ${count} 個敵人能攻擊 ${name}`,
    hitFrom: (count) => (count === 0 ? "本回合打不到" : `可從 ${count} 格發動攻擊`),
    target: "打得到",
    spentShot: "此單位已移動，不能開火",
    seen: "看得見",
    unseen: "看不見",
    keep: "一直顯示它的移動範圍",
    clearKept: "隱藏保留的範圍",
    keptRanges: (count, names) => `${names.join("、")}${count > names.length ? ` 等 ${count} 個單位` : " "}的移動範圍`,

    guard: "掩護",
    guarded: "要掩護的友軍",
    noAlly: `此單位沒有友軍。請在「${page.layout.tabs.units}」中新增。`,
    reachAlly: "你站在那裡時能攻擊友軍的敵人數",
    bestPlace: "最少",
    shielded: (name, now, least) => `現在有 ${now} 個敵人能攻擊 ${name}；你站到綠色格子後是 ${least} 個。`,
    noShield: (name, count) => `無論你站在哪裡，都${count === 0 ? "沒有" : `有 ${count} 個`}敵人能攻擊 ${name}。`,

    teamFirst: (team) => `${team} 先到，數字是回合`,
    tie: "同一回合",
    firstOn: (team, count) => `${team}：${count} 格`,
    firstHere: (team, turn) => `${team === undefined ? "多個陣營同在" : `${team} 最先在`}第 ${turn} 回合到達`,
    arrives: (team, turns) => `${team}：${turns === null ? "到不了" : `${turns} 回合`}`,
    even: "持平",
    ahead: (team, turns) => `${team} 快 ${turns} 回合`,
    alone: (team) => `只有${team} 到得了`,
    nobody: "誰也到不了",
    mark: "標記目標點",
    marking: "目標點",
    markPrompt: "點按一格設為目標點，再點一次取消。",
    clearObjectives: "清除目標點",
    objectivesLost: (count) => `有 ${count} 個目標點已在地圖之外，被移除了。`,

    chokeLegend: "隘口，及繞路多付的消耗",
    chokeCount: (count) => (count === 0 ? "沒有隘口。" : `共 ${count} 處隘口。`),
    detour: (cost) => (cost === null ? "唯一的通路" : `繞路多付 ${cost}`),
    chokeHere: (detour) => `隘口：${detour}`,

    cutOff: "永遠到不了",
    barred: "它不可通行",
    neverReaches: (name, count) =>
      count === 0 ? `${name}站得住的地方都到得了。` : `${name}有 ${count} 格永遠到不了。`,
  },

  comparing: {
    gained: "新增",
    lost: "失去",
    change: "剩餘移動力的變化",
    with: "比較對象",
    before: "變更之前",
    againstBefore: "與之前相比：",
    againstClass: (name) => `與${name}相比：`,
    same: "沒有差別。",
    summary: (gained, lost, changed) => `新增 ${gained} 格，失去 ${lost} 格，${changed} 格的剩餘移動力有變化。`,
    was: (left) => (left === null ? "新增" : `比較對象剩餘 ${left}`),
    whatIf: (name, cost) => `如果${name}的消耗是 ${cost}？`,
    startHere: "從現在起比較",
    goBack: "回到變更之前",
  },

  playing: {
    turn: (round, team) => `第 ${round} 回合，${team}`,
    met: (round, place) => `兩軍於第 ${round} 回合在 ${place} 相遇。`,
    step: "移動下一個單位",
    run: "走到兩軍相遇",
    again: "重新開始",
    movesOthers: "結束回合時自動移動其他陣營",
    never: "兩軍不會相遇：誰也無法再靠近。",
    notYet: "兩軍尚未相遇。再按一次可繼續。",
  },
};
