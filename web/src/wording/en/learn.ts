// English: "How it works" and "Check my table".
import { counted } from "./counted.ts";

export const learn = {
  lesson: {
    title: "How it works",
    method: "Method",
    chapters: { rounds: "Rounds", scan: "Scan", walk: "Walk back" },
    about: {
      rounds:
        "In each round, every reached tile offers its neighbours its own MP less their cost. A better offer replaces the old value. It ends when a round changes nothing.",
      scan: "Record the MP on a tile if it beats the value there, else turn back. Then try up, down, left and right. The table starts at −1: started at 0, it would lose the tiles reached with 0 left.",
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
    recorded: (place: string, mp: number) => `${place}: record ${mp} and go on.`,
    notBetter: (place: string, mp: number, best: number) => `${place}: ${mp} does not beat ${best}. Turn back.`,
    refused: (place: string) => `${place}: too dear, or barred. Turn back.`,
    walkStart: (place: string, mp: number) => `The target ${place} has ${mp} MP left.`,
    walkStep: (place: string, mp: number) => `The highest neighbour is ${place}, with ${mp}.`,
    walkRight: (cost: number) => `Back at the unit. The path costs ${cost}.`,
    walkWrong: (cost: number) => `This path is illegal or too dear. The best costs ${cost}.`,
    cut: "This range is too large to show whole, so the steps stop after 100,000 visits. Try fewer MP.",
    visits: (rounds: string, scan: string) => `Tile visits: ${rounds} by rounds, ${scan} by scan.`,
  },

  check: {
    title: "Check my table",
    yours: "Your table",
    placeholder: "Paste the table that your code printed\nfor this map and unit: MP left,\nor cost spent.",
    matches: "Every tile matches.",
    differ: (count: number) => (count === 1 ? "1 tile differs." : `${counted(count, "tile")} differ.`),
    first: (place: string, theirs: string, right: number | null) =>
      `The first is ${place}, where you have ${theirs}. ${right === null ? "It is out of reach." : `The arrow gets there with ${right} MP left.`}`,
    slips: {
      zeroMissing:
        "Tiles with exactly 0 MP left are missing. Accept a step when MP ≥ cost, and start the table at −1, not 0.",
      swapped: "Rows and columns are swapped. Look for [x][y] where [y][x] is meant.",
      paysLeaving: "Your code pays for the tile it leaves. Pay for the tile it enters.",
    },
    styles: {
      left: "Read as MP left.",
      classic: "Read as MP left with 0 for out of reach, which cannot show whether tiles with 0 left are reached.",
      spent: "Read as cost spent.",
    },
    otherSize: (width: number, height: number) =>
      `Your table is ${width} × ${height}, unlike the map. It was laid on the top left corner.`,
  },
};
