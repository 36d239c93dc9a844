// English: the lessons and the embed.
import { check } from "./check.ts";
import { counted } from "./counted.ts";
import { page } from "./page.ts";

const gain = (place: string, sum: string, before: number | null) =>
  `${place}: ${sum}${before === null ? "" : `, which beats ${before}`}.`;

export const learn = {
  lesson: {
    title: "How it works",
    method: "Method",
    chapters: { rounds: "Rounds", scan: "Scan", dijkstra: "Dijkstra", compare: "Side by side", walk: "Walk back" },
    about: {
      rounds:
        "In each round, every reached tile offers its neighbours its own MP less their cost. A better offer replaces the old value. It ends when a round changes nothing.",
      scan: "Record the MP on a tile if it beats the value there, else turn back. Then try up, down, left and right. The table starts at −1: started at 0, it would lose the tiles reached with 0 left.",
      dijkstra:
        "Reached tiles wait in a queue, and the one with the most MP goes next. No later path can beat it, so its value is final and it makes its offers only once.",
      compare:
        "All three end in the same table. A visit is one look at a neighbour, and a darker tile was looked at more often. Drag the unit or change its MP to see the counts grow.",
      walk: "From the target, step to the neighbour with the most MP left; on a tie up, down, left, right. That is enough with tile costs alone. With dearer diagonals, guarded corners or the Forbid rule, step only where a legal step gives exactly this tile's value.",
    },
    play: "Play the steps",
    pause: "Pause",
    back: "Step back",
    forward: "Step forward",
    step: "Step",
    start: (mp: number) => `Start with ${mp} MP on the unit's tile.`,
    round: (round: number, offers: number, improved: number) =>
      `Round ${round}: ${counted(offers, "offer")}, ${counted(improved, "tile")} improved.`,
    lastRound: (round: number) => `Round ${round} changes nothing. Done.`,
    walkStart: (place: string, mp: number) => `The target ${place} has ${mp} MP left.`,
    walkStep: (place: string, mp: number) => `The highest neighbour is ${place}, with ${mp}.`,
    walkRight: (cost: number) => `Back at the unit. The path costs ${cost}.`,
    walkWrong: (cost: number) => `This path is illegal or too dear. The best costs ${cost}.`,
    cut: "This range is too large to show whole, so the steps stop after 100,000 visits. Try fewer MP.",
    linesTitle: "The method's lines",
    lines: {
      rounds: [
        "left[start] = MP",
        "repeat:",
        " for each reached tile, neighbour:",
        "  offer = left[tile] − cost",
        "  if offer > left[neighbour]:",
        "   left[neighbour] = offer",
        "until a round changes nothing",
      ],
      scan: [
        "scan(tile, mp):",
        " if mp < 0: return",
        " if mp ≤ left[tile]: return",
        " left[tile] = mp",
        " for each neighbour:",
        "  if shut, or the way back: skip",
        "  scan(neighbour, mp − cost)",
        " return",
      ],
      dijkstra: [
        "left[start] = MP, and queue it",
        "while the queue is not empty:",
        " take the tile with the most MP",
        " if its entry is outdated: skip",
        " for each open neighbour:",
        "  offer = left[tile] − cost",
        "  if offer > left[neighbour]:",
        "   record it, and queue it",
      ],
      walk: ["tile = target", "while tile is not the start:", " tile = its highest neighbour"],
    },
    speed: "Speed",
    eachOffer: "One offer at a time",
    record: {
      rounds: (place: string, sum: string, before: number | null) => `${gain(place, sum, before)} Record it.`,
      scan: (place: string, sum: string, before: number | null) =>
        `${gain(place, sum, before)} Record it and go on from there.`,
      dijkstra: (place: string, sum: string, before: number | null) =>
        `${gain(place, sum, before)} Record it and queue it.`,
    },
    cutShort: (mp: number) => `a rule of this map leaves ${mp}`,
    noBetter: (place: string, sum: string, best: number) => `${place}: ${sum}, which does not beat ${best}.`,
    tooDear: (place: string, cost: number, mp: number) => `${place} costs ${cost}, with ${mp} MP left. Too dear.`,
    barred: (place: string) => `The step to ${place} is barred. Skip it.`,
    offMap: (place: string) => `${place} is off the map. Skip it.`,
    wayBack: (place: string) => `${place} is where the scan came from. Skip it.`,
    goBack: (from: string, to: string) => `Every neighbour of ${from} is tried. Return to ${to}.`,
    take: (place: string, mp: number) => `Take ${place} from the queue. Its ${mp} is the most there, so it is final.`,
    drop: (place: string, mp: number, best: number) =>
      `${place} was queued with ${mp} and has ${best} by now. Skip it.`,
    done: {
      rounds: "Done: the last round changed nothing.",
      scan: "Done: every neighbour of the start is tried.",
      dijkstra: "Done: the queue is empty.",
    },
    total: (tiles: number, visits: number) => `${counted(tiles, "tile")} in reach, after ${counted(visits, "visit")}.`,
    queue: (length: number) => `Queue: ${counted(length, "tile")}`,
    comparing: (visits: number) => `Each method after ${counted(visits, "visit")}.`,
    compared: "Done: all three have the same table.",
    visits: (count: number) => counted(count, "visit"),
    states: { running: "running", done: "done", cut: "not done" },
    walkLost: "Under this map's rules the highest neighbours do not lead back to the unit.",
    cannotShow:
      "One table cannot show dearer second diagonals. The method keeps two values for each tile, after an odd and an even number of diagonals, and the map shows only the better.",
    linked: `${page.share.button} opens at this step.`,
    programTitle: "A program to copy",
    programLanguage: "Programming language",
    program: "Program",
    programComments: {
      left: "The MP left on each tile; -1 is out of reach.",
      cost: "What it costs to enter each tile; 0 is a wall.",
      heap: "A heap is faster.",
      outdated: "An outdated entry.",
    },
    programOwn: `A whole program for this map and unit. Paste what it prints into ${check.title}.`,
    programSample:
      "A whole program, with a small map of its own: it knows only whole tile costs and four neighbours, on up to 40 × 40 tiles.",
  },

  embed: {
    offer: "Embed in an article",
    label: "Embed for an article",
    title: "A movement range to try, in TileReach",
    paste: "Paste this HTML into your article.",
    local: "This page is on your own computer. Put it on the web first, and copy the embed there.",
    open: "Open in TileReach",
    reset: "Reset",
  },
  check,
};
