// Simplified Chinese: the lessons and the embed.
import type { LearnWords } from "../shape.ts";
import { check } from "./check.ts";

const gain = (place: string, sum: string, before: number | null) =>
  `${place}：${sum}${before === null ? "" : `，大于 ${before}`}。`;

export const learn: LearnWords = {
  lesson: {
    title: "算法原理",
    method: "方法",
    chapters: { rounds: "逐轮扩散", scan: "递归扫描", dijkstra: "Dijkstra", compare: "三者对比", walk: "回溯路径" },
    about: {
      rounds:
        "每一轮，已到达的每一格都用自己的移动力减去邻格的消耗，交给邻格；若比邻格原来的值大，就取而代之。某一轮没有任何变化时结束。",
      scan: "若剩余移动力大于格子上的值就记下，否则返回；然后依次尝试上、下、左、右。表格的初值是 −1：若用 0，会漏掉恰好走到的格子。",
      dijkstra:
        "已到达的格子在队列里等待，每次取出剩余移动力最大的一格。之后的路径不可能更好，所以它的值已经确定，只需向外尝试一次。",
      compare:
        "三种方法得到同一张表。查看一个邻格算一次访问，颜色越深，访问次数越多。拖动单位或修改移动力，看看次数如何增长。",
      walk: "从目标出发，每次走向剩余移动力最大的邻格；相同时按上、下、左、右。只有地形消耗时这就够了。若斜向更贵、不许切角或控制区禁止穿行，就只能退到“合法走一步恰好得到本格数值”的邻格。",
    },
    play: "播放步骤",
    pause: "暂停",
    back: "上一步",
    forward: "下一步",
    step: "步骤",
    start: (mp) => `起点：单位所在格的移动力为 ${mp}。`,
    round: (round, offers, improved) => `第 ${round} 轮：尝试 ${offers} 次，更新 ${improved} 格。`,
    lastRound: (round) => `第 ${round} 轮没有变化，结束。`,
    walkStart: (place, mp) => `目标 ${place} 的剩余移动力为 ${mp}。`,
    walkStep: (place, mp) => `最大的邻格是 ${place}，值为 ${mp}。`,
    walkRight: (cost) => `回到单位。这条路径消耗 ${cost}。`,
    walkWrong: (cost) => `这条路径不合法或不是最省的。最少消耗 ${cost}。`,
    cut: "移动范围太大，只演示前 100,000 次访问。请减少移动力再试。",
    linesTitle: "方法的伪代码",
    lines: {
      rounds: [
        "剩余[起点] = 移动力",
        "重复：",
        " 对每个已到达的格子及其邻格：",
        "  新值 = 剩余[格子] − 消耗",
        "  若 新值 > 剩余[邻格]：",
        "   剩余[邻格] = 新值",
        "直到某一轮没有变化",
      ],
      scan: [
        "扫描(格子, 移动力)：",
        " 若 移动力 < 0：返回",
        " 若 移动力 ≤ 剩余[格子]：返回",
        " 剩余[格子] = 移动力",
        " 对每个邻格：",
        "  若不能进入或是来路：跳过",
        "  扫描(邻格, 移动力 − 消耗)",
        " 返回",
      ],
      dijkstra: [
        "剩余[起点] = 移动力，加入队列",
        "只要队列不空：",
        " 取出移动力最大的格子",
        " 若这一项已过时：跳过",
        " 对每个能进入的邻格：",
        "  新值 = 剩余[格子] − 消耗",
        "  若 新值 > 剩余[邻格]：",
        "   记下新值，加入队列",
      ],
      walk: ["格子 = 目标", "只要格子不是起点：", " 格子 = 值最大的邻格"],
    },
    speed: "速度",
    eachOffer: "每步只尝试一次",
    record: {
      rounds: (place, sum, before) => `${gain(place, sum, before)}记下。`,
      scan: (place, sum, before) => `${gain(place, sum, before)}记下，并从这里继续。`,
      dijkstra: (place, sum, before) => `${gain(place, sum, before)}记下，并加入队列。`,
    },
    cutShort: (mp) => `按这张地图的规则剩下 ${mp}`,
    noBetter: (place, sum, best) => `${place}：${sum}，不大于 ${best}。`,
    tooDear: (place, cost, mp) => `${place} 消耗 ${cost}，而移动力只剩 ${mp}，走不到。`,
    barred: (place) => `无法走到 ${place}，跳过。`,
    offMap: (place) => `${place} 在地图之外，跳过。`,
    wayBack: (place) => `${place} 是来路，跳过。`,
    goBack: (from, to) => `${from} 的邻格都试过了，返回 ${to}。`,
    take: (place, mp) => `从队列取出 ${place}。它的 ${mp} 是队列中最大的，不会再变。`,
    drop: (place, mp, best) => `${place} 加入队列时是 ${mp}，现在已是 ${best}，跳过。`,
    done: { rounds: "结束：最后一轮没有变化。", scan: "结束：起点的邻格都试过了。", dijkstra: "结束：队列已空。" },
    total: (tiles, visits) => `可到达 ${tiles} 格，共访问 ${visits} 次。`,
    queue: (length) => `队列：${length} 格`,
    comparing: (visits) => `三种方法各访问 ${visits} 次之后。`,
    compared: "结束：三种方法得到同一张表。",
    visits: (count) => `访问 ${count} 次`,
    states: { running: "进行中", done: "已结束", cut: "未结束" },
    walkLost: "在这张地图的规则下，沿最大的邻格回不到单位。",
    cannotShow:
      "一张表无法演示“每第二次斜走更贵”的规则。方法为每格保存两个值，分别对应斜走奇数次和偶数次，地图上只显示较好的一个。",
    linked: "分享的链接会停在这一步。",
    programTitle: "可复制的程序",
    programLanguage: "编程语言",
    program: "程序",
    programComments: {
      left: "每一格的剩余移动力；-1 表示无法到达。",
      cost: "进入每一格的消耗；0 表示墙。",
      heap: "用堆会更快。",
      outdated: "这一项已经过时。",
    },
    programOwn: `针对这张地图和单位的完整程序。可以把它的输出粘贴到“${check.title}”。`,
    programSample: "自带一张小地图的完整程序：它只支持整数的地形消耗和四个邻格，地图最大 40 × 40。",
  },

  embed: {
    offer: "嵌入到文章",
    label: "嵌入文章的代码",
    title: "可以动手试的移动范围（TileReach）",
    paste: "请把这段 HTML 粘贴到文章里。",
    local: "这个页面在你自己的电脑上。请先把它放到网上，再从那里复制嵌入代码。",
    open: "在 TileReach 中打开",
    reset: "还原",
  },
  check,
};
