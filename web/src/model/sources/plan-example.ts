// The example of a plan. Its notes are part of the scene, so it is made in one language.
import type { Scene, Step, Tile } from "tilereach";
import type { PictureWords } from "../../wording/shape.ts";
import { withTerrain } from "../terrain/terrain-edits.ts";
import { inStyle, type Placed, through } from "./in-style.ts";

const map = [
  "mmff...rr..fmmm",
  "mf.....rr....fm",
  "f...f..rr......",
  ".......r...f...",
  "pppppppwppppppp",
  "...f...r.......",
  "..ff..rr..ff...",
  "f.....rr...f..m",
  "mf...rr......mm",
];
const bandit = { team: 1 };
const placed: Placed[] = [
  [8, 3, "Healer"],
  [4, 6, "Armour"],
  [1, 3, "Archer"],
  [11, 4, "Foot", bandit],
  [12, 5, "Foot", bandit],
  [13, 2, "Horse", bandit],
  [12, 1, "Pirate", bandit],
];
const [healer, armour, archer, first, second, rider, pirate] = [0, 1, 2, 3, 4, 5, 6];
const crossing = { x: 7, y: 4 };

function move(unit: number | string, points: string, note?: string): Step {
  const path = through(points).map(([x, y]): Tile => ({ x, y }));
  return { do: "move", unit, path, ...(note && { note }) };
}

/** One armoured unit holds a bridge against three, until a pirate swims round it. */
export function bridge({ bridgePlan: say }: PictureWords): Scene {
  const plain = inStyle("fireEmblem", map, placed, { p: ".", w: "." });
  const level = withTerrain(withTerrain(plain, ["p"], { name: "Road" }), ["w"], { name: "Bridge" });
  const endTurn: Step = { do: "endTurn" };
  const plan: Step[] = [
    move(healer, "8,3 8,4 7,4 6,4 6,3 6,2", say.crosses),
    move(armour, "4,6 5,6 5,5 6,5 6,4", say.blocks),
    move(archer, "1,3 2,3 3,3 4,3 4,4 5,4", say.covers),
    endTurn,
    move(first, "11,4 10,4 9,4 8,4 7,4", say.charges),
    move(second, "12,5 11,5 10,5 9,5 8,5", say.queues),
    move(rider, "13,2 12,2 11,2 10,2 10,3 9,3"),
    move(pirate, "12,1 11,1 10,1 9,1 8,1", say.swims),
    endTurn,
    { do: "defeat", unit: first, note: say.shoots },
    { do: "paint", key: "r", tiles: [crossing], note: say.falls },
    move(healer, "6,2 5,2 5,1 4,1 3,1 2,1", say.withdraws),
    endTurn,
    move(pirate, "8,1 7,1 6,1 6,2 6,3", say.lands),
    endTurn,
    { do: "arrive", unit: { x: 0, y: 4, class: "Horse" }, tag: "relief", note: say.arrives },
    move("relief", "0,4 1,4 2,4 3,4 4,4 4,3 5,3"),
    { do: "defeat", unit: pirate, note: say.ends },
  ];
  return {
    ...level,
    title: say.title,
    teams: { 0: { name: "Company" }, 1: { name: "Bandits" } },
    notes: [
      { ...crossing, text: say.crossing },
      { x: 7, y: 1, text: say.water },
    ],
    plan,
    view: { step: 8, unit: pirate },
  };
}
