// Facts about the terrain and the units of Advance Wars By Web, in clear weather.
import type { Team } from "../../schema/scene.ts";

/** Each movement type, in the order of the costs below, with the id of a typical unit. */
export const movementTypes = { foot: 1, mech: 2, tread: 4, tyre: 5, air: 13, ship: 18, lander: 17, pipe: 960900 };

/** A digit for each movement type, or "-" where it cannot go, and the ids. Each army's buildings have ids of their own. */
export const terrains: Record<string, readonly [costs: string, ids: string]> = {
  Plain: ["11121---", "1"],
  Mountain: ["21--1---", "2"],
  Wood: ["11231---", "3"],
  River: ["21--1---", "4 5 6 7 8 9 10 11 12 13 14"],
  Road: ["11111---", "15 16 17 18 19 20 21 22 23 24 25"],
  Bridge: ["11111---", "26 27"],
  Sea: ["----111-", "28"],
  Shoal: ["11111-1-", "29 30 31 32"],
  Reef: ["----122-", "33"],
  City: ["11111---", "34 38 43 48 53 81 86 91 96 119 124 151 158 165 172 183 190 198 205 212 219"],
  Base: ["11111--1", "35 39 44 49 54 82 87 92 97 118 123 150 157 164 171 182 189 197 204 211 218"],
  Airport: ["11111---", "36 40 45 50 55 83 88 93 98 117 122 149 156 163 170 181 188 196 203 210 217"],
  Port: ["1111111-", "37 41 46 51 56 84 89 94 99 121 126 155 162 169 176 187 194 202 209 216 223"],
  HQ: ["11111---", "42 47 52 57 85 90 95 100 120 125 153 160 167 174 185 192 200 207 214 221"],
  Pipe: ["-------1", "101 102 103 104 105 106 107 108 109 110 113 114"],
  "Missile silo": ["11111---", "111 112"],
  Rubble: ["11121---", "115 116"],
  "Com tower": ["11111---", "127 128 129 130 131 132 133 134 135 136 137 152 159 166 173 184 191 199 206 213 220"],
  Lab: ["11111---", "138 139 140 141 142 143 144 145 146 147 148 154 161 168 175 186 193 201 208 215 222"],
  Teleporter: ["--------", "195"],
};

/** In fog these are seen only from next to them. */
export const hidingTerrains = ["Wood", "Reef"];

export type UnitType = readonly [
  name: string,
  movement: keyof typeof movementTypes,
  mp: number,
  vision: number,
  attack?: readonly [number, number],
];

export const unitTypes: ReadonlyMap<number, UnitType> = new Map<number, UnitType>([
  [1, ["Infantry", "foot", 3, 2, [1, 1]]],
  [2, ["Mech", "mech", 2, 2, [1, 1]]],
  [3, ["Medium tank", "tread", 5, 1, [1, 1]]],
  [4, ["Tank", "tread", 6, 3, [1, 1]]],
  [5, ["Recon", "tyre", 8, 5, [1, 1]]],
  [6, ["APC", "tread", 6, 1]],
  [7, ["Artillery", "tread", 5, 1, [2, 3]]],
  [8, ["Rocket", "tyre", 5, 1, [3, 5]]],
  [9, ["Anti-air", "tread", 6, 2, [1, 1]]],
  [10, ["Missile", "tyre", 4, 5, [3, 5]]],
  [11, ["Fighter", "air", 9, 2, [1, 1]]],
  [12, ["Bomber", "air", 7, 2, [1, 1]]],
  [13, ["Battle copter", "air", 6, 3, [1, 1]]],
  [14, ["Transport copter", "air", 6, 2]],
  [15, ["Battleship", "ship", 5, 2, [2, 6]]],
  [16, ["Cruiser", "ship", 6, 3, [1, 1]]],
  [17, ["Lander", "lander", 6, 1]],
  [18, ["Submarine", "ship", 5, 5, [1, 1]]],
  [28, ["Black boat", "lander", 7, 1]],
  [29, ["Carrier", "ship", 5, 4, [3, 8]]],
  [30, ["Stealth", "air", 6, 4, [1, 1]]],
  [46, ["Neotank", "tread", 6, 1, [1, 1]]],
  [960900, ["Piperunner", "pipe", 9, 4, [2, 5]]],
  [968731, ["Black bomb", "air", 9, 1]],
  [1141438, ["Mega tank", "tread", 4, 1, [1, 1]]],
]);

/** By country code. */
export const armies: ReadonlyMap<string, Team> = new Map(
  Object.entries({
    os: { name: "Orange Star", color: "#e8642c" },
    bm: { name: "Blue Moon", color: "#3478e0" },
    ge: { name: "Green Earth", color: "#2fa84a" },
    yc: { name: "Yellow Comet", color: "#d6a916" },
    bh: { name: "Black Hole", color: "#4a3c66" },
    rf: { name: "Red Fire", color: "#c0322e" },
    gs: { name: "Grey Sky", color: "#7d8287" },
    bd: { name: "Brown Desert", color: "#9a6a3c" },
    ab: { name: "Amber Blossom", color: "#e8962e" },
    js: { name: "Jade Sun", color: "#7fa584" },
    ci: { name: "Cobalt Ice", color: "#2a44a8" },
    pc: { name: "Pink Cosmos", color: "#e858b8" },
    tg: { name: "Teal Galaxy", color: "#22988f" },
    pl: { name: "Purple Lightning", color: "#9a3cd8" },
    ar: { name: "Acid Rain", color: "#6b8018" },
    wn: { name: "White Nova", color: "#d8c4b4" },
    aa: { name: "Azure Asteroid", color: "#62c0dc" },
    ne: { name: "Noir Eclipse", color: "#403838" },
    sc: { name: "Silver Claw", color: "#a4b4c0" },
    uw: { name: "Umber Wilds", color: "#a85414" },
  }),
);
