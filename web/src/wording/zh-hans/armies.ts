// Simplified Chinese: a player's and a designer's views, comparing, and turns in Play.
import type { ArmyWords } from "../shape.ts";
import { page } from "./page.ts";

export const armies: ArmyWords = {
  aboutViews: {
    range: "此单位本回合能走到哪里。",
    attack: "此单位本回合移动后能攻击哪里。",
    danger: "此单位站到某一格后，有几个敌人能攻击那里。",
    turns: "此单位到每一格最少要几回合。",
    mobility: "此单位从每一格出发能到达多少格。",
    sight: "此单位在原地能看见哪里。",
    shield: "站在哪里，能攻击友军的敌人最少。",
    front: "哪个阵营先到每一格，在第几回合。",
    chokes: "必经的狭窄之处，以及封住后要绕多远。",
    unreachable: "此兵种站得住、却永远到不了的地方。",
    compare: "改动消耗、规则或地图，看此单位的得失。",
  },

  armies: {
    menu: "全军",
    cannotStop: "已被占据：不能停在这里",
    canAttackYou: (count) => `有 ${count} 个敌人能在这里攻击你`,
    canAttackAlly: (count, name) => `届时有 ${count} 个敌人能攻击 ${name}`,
    hitFrom: (count) => (count === 0 ? "本回合打不到" : `可从 ${count} 格发起攻击`),
    target: "打得到",
    spentShot: "此单位已移动，不能开火",
    seen: "看得见",
    unseen: "看不见",
    keep: "一直显示它的移动范围",
    clearKept: "隐藏保留的范围",
    keptRanges: (count, names) => `${names.join("、")}${count > names.length ? ` 等 ${count} 个单位` : " "}的移动范围`,

    guard: "掩护",
    guarded: "要掩护的友军",
    noAlly: `此单位没有友军。请在“${page.layout.tabs.units}”中添加。`,
    reachAlly: "你站在那里时能攻击友军的敌人数",
    bestPlace: "最少",
    shielded: (name, now, least) => `现在有 ${now} 个敌人能攻击 ${name}；你站到绿色格子后是 ${least} 个。`,
    noShield: (name, count) => `无论你站在哪里，都${count === 0 ? "没有" : `有 ${count} 个`}敌人能攻击 ${name}。`,

    teamFirst: (team) => `${team} 先到，数字是回合`,
    tie: "同一回合",
    firstOn: (team, count) => `${team}：${count} 格`,
    firstHere: (team, turn) => `${team === undefined ? "多个阵营同在" : `${team} 最先在`}第 ${turn} 回合到达`,
    arrives: (team, turns) => `${team}：${turns === null ? "到不了" : `${turns} 回合`}`,
    even: "持平",
    ahead: (team, turns) => `${team} 快 ${turns} 回合`,
    alone: (team) => `只有${team} 到得了`,
    nobody: "谁也到不了",
    mark: "标记目标点",
    marking: "目标点",
    markPrompt: "点按一格设为目标点，再点一次取消。",
    clearObjectives: "清除目标点",
    objectivesLost: (count) => `有 ${count} 个目标点已在地图之外，被移除了。`,

    chokeLegend: "隘口，及绕路多付的消耗",
    chokeCount: (count) => (count === 0 ? "没有隘口。" : `共 ${count} 处隘口。`),
    detour: (cost) => (cost === null ? "唯一的通路" : `绕路多付 ${cost}`),
    chokeHere: (detour) => `隘口：${detour}`,

    cutOff: "永远到不了",
    barred: "它不可通行",
    neverReaches: (name, count) =>
      count === 0 ? `${name}站得住的地方都到得了。` : `${name}有 ${count} 格永远到不了。`,
  },

  comparing: {
    gained: "新增",
    lost: "失去",
    change: "剩余移动力的变化",
    with: "对比对象",
    before: "改动之前",
    againstBefore: "与之前相比：",
    againstClass: (name) => `与${name}相比：`,
    same: "没有差别。",
    summary: (gained, lost, changed) => `新增 ${gained} 格，失去 ${lost} 格，${changed} 格的剩余移动力有变化。`,
    was: (left) => (left === null ? "新增" : `对比对象剩余 ${left}`),
    whatIf: (name, cost) => `如果${name}的消耗是 ${cost}？`,
    startHere: "从现在起对比",
    goBack: "回到改动之前",
  },

  playing: {
    turn: (round, team) => `第 ${round} 回合，${team}`,
    met: (round, place) => `两军于第 ${round} 回合在 ${place} 相遇。`,
    step: "移动下一个单位",
    run: "走到两军相遇",
    again: "重新开始",
    movesOthers: "结束回合时自动移动其他阵营",
    never: "两军不会相遇：谁也无法再靠近。",
    notYet: "两军尚未相遇。再按一次可继续。",
  },
};
