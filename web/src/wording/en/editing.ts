// English: editing, the table of costs, and saved work.
import { counted, listed } from "./counted.ts";
import { page } from "./page.ts";

const partNames = [
  "thirds",
  "quarters",
  "fifths",
  "sixths",
  "sevenths",
  "eighths",
  "ninths",
  "tenths",
  "elevenths",
  "twelfths",
];
const partsName = (parts: number) => partNames[parts - 3] ?? `parts of 1/${parts}`;

export const editing = {
  entry: {
    refused: (text: string, old: string) => `“${text}” was not taken${old === "" ? "" : `, so it is still ${old}`}.`,
    needCost: (least: number, most: number) =>
      `A cost is a number from ${least} to ${most} with at most two decimals, a fraction such as 1/2, or - for impassable.`,
    needsParts: (text: string, parts: number) =>
      `Costs have at most two decimals, which cannot hold ${text} exactly. Count in ${partsName(parts)}: multiply every cost and MP by ${parts}.`,
    countIn: (parts: number) => `Count in ${partsName(parts)}`,
    counted: (parts: number) => `Every cost and MP is now ${parts} times what it was.`,
  },

  lost: {
    units: (count: number, names: string[]) => `Left out for want of a place on the map: ${listed(count, names)}.`,
    moved: (name: string) => `${name} has been moved, since its tile is gone or impassable.`,
    notes: (count: number) => `${counted(count, "note")} went with ${count === 1 ? "its tile" : "their tiles"}.`,
    planAside: "The plan and notes stay with the level that you left, and come back with it.",
    tiles: `The map as it was is kept in a copy, under ${page.examplesMenu}.`,
    typing: "The text that you were typing has given way to this change.",
    text: "Your text could not hold this change, so it was written anew as plain rows.",
  },

  goingBack: {
    taken: (parts: string[]) => `Taken back: the changes to ${parts.join(", ")}.`,
    parts: { costs: "costs", rules: "rules", classes: "classes", traits: "units' traits" },
    nothing: "No cost, rule, class or trait has changed.",
    kept: "What you painted, placed or planned stays.",
  },

  documents: {
    isNew: "This is a new map.",
    keep: "Keep my costs and units",
    isSame: "Your costs and units were kept.",
    afresh: "Start a new map instead",
    isSaved: (title: string) => `This is “${title}”, with the costs and units that you gave it.`,
    isLike: (title: string) => `This is a new map, but much like “${title}”.`,
    isApart: "What you pasted is a map of its own.",
    join: "Put it into the last text instead",
  },

  tileKinds: {
    title: "Kinds of tile",
    hint: "Tap a tile to switch wall and floor.",
    kind: (key: string, count: number) => `${key}, ${counted(count, "tile")}, is a wall`,
    price: (key: string) => `Price of every ${key}`,
    more: (count: number) => `More kinds (${count})`,
    wall: "Wall",
    floor: "Floor",
    makeWall: "Make them walls",
    makeFloor: "Make them floor",
    cost: "cost",
    pinned: "Tiles like the pinned one",
    pinnedCost: "Price of these tiles",
    unpin: "Unpin",
  },

  costs: {
    terrain: "Terrain",
    base: "Base",
    baseHint: "What a unit pays unless its class has a cost of its own",
    copy: "Copy costs",
    copyHint: "Copy the table for a spreadsheet",
    paste: "Paste costs",
    pasteHint: "Paste cells from a spreadsheet, with or without headings",
    pasteByHand: "The browser would not paste. Click a cell of the table, and paste there.",
    pasted: (count: number) => `Pasted ${counted(count, "cost")}.`,
    unknownRows: (count: number, names: string[]) => `No terrain here is called ${listed(count, names)}.`,
    outside: (count: number) => `${counted(count, "cell")} fell outside the table.`,
    badCell: (terrain: string, column: string, text: string, why: string) =>
      `Nothing was pasted, because of “${text}” for ${terrain}, ${column}. ${why}`,
    nothingPasted:
      "No costs were found in that. Copy cells of numbers, with or without the terrains' names beside them.",
  },

  work: {
    title: "Your work in this browser",
    mapTitle: "Title",
    newTitle: "New title",
    untitled: "Untitled map",
    /** The title that an example gets when the user changes it. */
    ofExample: {
      classic: "My classic",
      river: "My river",
      fantasy: "My knights",
      bridge: "My bridge",
      ambush: "My ambush",
      modern: "My tanks",
      hexes: "My hexes",
      empire: "My roads",
      frontier: "My frontier",
      dungeon: "My dungeon",
      terraces: "My heights",
      blank: "",
    },
    about: (width: number, height: number, units: number) => `${width} × ${height}, ${counted(units, "unit")}`,
    rename: "Rename",
    copy: "Make a copy",
    copyOf: (title: string) => `${title} (copy)`,
    earlier: (title: string) => `${title} (earlier)`,
    remove: "Delete this work",
    confirm: (title: string) => `Delete “${title}” for good?`,
    forked: "Another tab has changed this map too, so this one is saved as a copy.",
    notLasting:
      "A browser may clear this: Safari does after seven days unused. A saved file or a link is the lasting copy.",
    askToKeep: "Ask the browser to keep it",
    keeping: { granted: "It has agreed.", denied: "It has not agreed." },
  },
};
