// English: "Check my table".
import { counted } from "./counted.ts";

export const check = {
  title: "Check my table",
  yours: "Your table",
  placeholder:
    "Paste what your code printed for this\nmap and unit: a table or a dictionary,\nof MP left or of cost spent.",
  matches: "Every tile matches.",
  windowMatches: "Every tile in your table matches.",
  unchecked: (count: number) => `It leaves out ${counted(count, "tile")} in reach, which could not be checked.`,
  twoWays: "Your table can be read in more than one way.",
  orRight: "Or it is right for the unit as it stands.",
  causes: (count: number) => `Any one of these ${count} causes would give your table.`,
  otherStart: (place: string) => `Your table starts on another tile, ${place}.`,
  otherPlace: (place: string) => `Your table may start on another tile: it is right around ${place}.`,
  otherMp: (mp: number) => `Your table is for ${mp} MP.`,
  otherwiseRight: "Apart from that, it is right.",
  moveUnit: "Move the unit there",
  selectUnit: (name: string) => `Select ${name}`,
  giveMp: (mp: number) => `Give the unit ${mp} MP`,
  withMp: (action: string, mp: number) => `${action}, with ${mp} MP`,
  sentinel: (value: number) => `${value} is read as out of reach.`,
  sentences: (sentences: string[]) => sentences.join(" "),
  differ: (count: number) => (count === 1 ? "1 tile differs." : `${counted(count, "tile")} differ.`),
  first: (place: string, theirs: string | null, right: string) =>
    `The first is ${place}, where you have ${theirs ?? "nothing"}. ${right}`,
  outOfReach: "It is out of reach.",
  right: {
    left: (mp: number) => `The arrow gets there with ${mp} MP left.`,
    classic: (mp: number) => `The arrow gets there with ${mp} MP left.`,
    spent: (cost: number) => `The arrow gets there for a cost of ${cost}.`,
    reach: (_: number) => "The arrow gets there, so it is in reach.",
  },
  spentLegend: "cost spent",
  spentDiffers: "right cost ≠ your value",
  bugs: {
    firstVisit:
      "Your code keeps a tile's first visit. A later path can be cheaper, so drop the “visited” test and enter a tile again whenever the new value is better.",
    zeroMissing:
      "Tiles with exactly 0 MP left are missing. Accept a step when MP ≥ cost, and start the table at −1, not 0.",
    zeroLostToNoise:
      "Tiles with exactly 0 MP left are lost to floating point: 0.3 − 0.1 − 0.2 is below 0. Count in whole hundredths.",
    swapped: "Rows and columns are swapped. Look for [x][y] where [y][x] is meant.",
    upsideDown: "The table is upside down. Here row 0 is at the top, and y grows downwards.",
    paysLeaving: "Your code pays for the tile it leaves. Pay for the tile it enters.",
    paysStart: "Your table begins one step short. The start is free, so do not pay for the unit's own tile.",
    overspends: "Your code enters a tile with any MP left. Enter only when MP ≥ cost.",
    diagonals: "Your code also steps diagonally. This map has four neighbours to a tile.",
    ignoresUnits: "Your code moves as if the other units were not there.",
    offMap: "Your code steps off the map. Test both ends of x and y: in Python, index −1 is the last item.",
  },
  styles: {
    left: "Read as MP left.",
    classic: "Read as MP left with 0 for out of reach, which cannot show whether tiles with 0 left are reached.",
    spent: "Read as cost spent.",
    reach: "Read as the tiles in reach, without their values.",
  },
  alignments: {
    corner: (width: number, height: number) =>
      `Your table is ${width} × ${height}, unlike the map. It was laid on the top left corner.`,
    window: (width: number, height: number) => `Your table is a window of ${width} × ${height} around the unit.`,
    rowFirst: (_width: number, _height: number) => "Its keys are read as (row, column).",
    fromUnit: (_width: number, _height: number) => "Its keys count from the unit's tile.",
    fromOne: (_width: number, _height: number) => "Its keys count from 1.",
  },
  noTable: "There is no table of numbers in this text.",
  ragged: (line: number, found: number, expected: number) =>
    `Line ${line} of your table has ${counted(found, "cell")}, where others have ${expected}.`,
  shortened: {
    numpy: "numpy shortened this print with “...”, so tiles are missing. Use print(table.tolist()).",
    pandas: "pandas shortened this print with “...”, so tiles are missing. Use print(table.to_string()).",
    console: "This print is shortened, so tiles are missing. Print it whole: in JavaScript, JSON.stringify(table).",
  },
};
