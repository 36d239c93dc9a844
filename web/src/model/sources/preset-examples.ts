// An example for each style of game, on a map that shows what is special about it.
import type { Scene } from "tilereach";
import { geometryOf } from "../geometry/geometry.ts";
import { withEdges } from "../terrain/edges.ts";
import { withClassEffect } from "../terrain/effects.ts";
import { withTerrain } from "../terrain/terrain-edits.ts";
import { strokeAcross, strokeAlong, strokeTo } from "../tools/strokes.ts";
import { inStyle, type Pair, type Placed, through } from "./in-style.ts";

const enemy = { team: 1 };

/** Draws as the page's tools do: along the lines through these points, or across from tile to tile. */
function drawn(scene: Scene, kind: string, way: "along" | "across", ...lines: Pair[][]): Scene {
  const geometry = geometryOf(scene.grid);
  const steps = lines.flatMap((line) => {
    const [first = { x: 0, y: 0 }, ...rest] = line.map(([x, y]) =>
      way === "along" ? { x, y } : geometry.centre(x, y),
    );
    return rest.reduce(strokeTo, way === "along" ? strokeAlong(geometry, first) : strokeAcross(scene.grid, first))
      .segments;
  });
  return withEdges(scene, steps, kind, false);
}

export function fantasy(): Scene {
  const map = [
    "mmmff...r...ffmmm",
    "mmff....r....ffmm",
    "mf......rr.....fm",
    "f...f....r..f....",
    "...ff.......ff...",
    "....f....r.......",
    ".........rr....f.",
    "..f...m...r...ff.",
    ".ff..mmm..r......",
    "......m...rr...ss",
    "ss.........r..sss",
    "ssss...f..sssssss",
    "sssssssssssssssss",
  ];
  const units: Placed[] = [
    [6, 5, "Horse"],
    [3, 6, "Foot"],
    [2, 3, "Flier"],
    [12, 2, "Armour", enemy],
    [14, 5, "Archer", enemy],
    [13, 9, "Pirate", enemy],
  ];
  return { ...inStyle("fireEmblem", map, units, { s: "~" }), view: { show: "danger" } };
}

/** The healer can reach a militiaman, who is of another team. The short way is over a trap, and most bandits are unseen. */
export function ambush(): Scene {
  const map = [
    "mmff.....ff..fmmm",
    "mf....f.......ffm",
    "f....ff....f....f",
    "..........fff....",
    "...........f.....",
    ".....t...t.......",
    "......f.....ff...",
    "..f.......t.ff..f",
    ".ff...ff.......ff",
    "mf.....f..rr..ffm",
    "mmf......rr..fmmm",
  ];
  const militia = { team: 2 };
  const units: Placed[] = [
    [4, 5, "Healer"],
    [3, 4, "Archer"],
    [5, 7, "Mage"],
    [2, 6, "Flier"],
    [8, 5, "Foot", militia],
    [8, 3, "Archer", militia],
    [10, 4, "Foot", enemy],
    [13, 6, "Archer", enemy],
    [12, 2, "Foot", enemy],
    [14, 4, "Mage", enemy],
  ];
  const scene = withTerrain(inStyle("fireEmblem", map, units, { t: "." }), ["t"], {
    name: "Trap",
    color: "#d9b77c",
    harm: 5,
  });
  return {
    ...withClassEffect(scene, "Flier", "t", {}),
    teams: { 0: { name: "Company" }, 1: { name: "Bandits" }, 2: { name: "Militia", side: 0 } },
    view: { show: "attack", fog: 0, target: { x: 7, y: 5 } },
  };
}

export function modern(): Scene {
  const map = [
    "~~~~~~~~~~~~~~~~~",
    "~~..ff..r..mm..~~",
    "~...f...r...m...~",
    "~.=============.~",
    "~.=..m..r..f..=.~",
    "~.=.mm..rr.ff.=.~",
    "~.=..f...r....=.~",
    "~.=.ff...r.m..=.~",
    "~.=============.~",
    "~....f...r..f...~",
    "~~~.....rr....~~~",
    "~~~~~~~~~~~~~~~~~",
  ];
  const units: Placed[] = [
    [6, 3, "Tank"],
    [3, 8, "Recon"],
    [7, 6, "Artillery"],
    [3, 5, "Infantry"],
    [2, 11, "Ship"],
    [11, 3, "Tank", enemy],
    [11, 6, "Infantry", enemy],
    [14, 6, "Copter", enemy],
  ];
  return { ...inStyle("advanceWars", map, units), view: { show: "attack" } };
}

export function hexes(): Scene {
  const map = [
    "mmhh...ff...hhmmm",
    "mhh....fff...hhmm",
    "hh.....ff......hh",
    "....f.......w..ff",
    "...ff.......ww.ff",
    "....f...h....w..f",
    "........hh...ww..",
    "f...w......ss.w..",
    "ff.www....sssww~~",
    "fff.w~w...swww~~~",
    "ff..w~~wwwww~~~~~",
  ];
  return inStyle("wesnoth", map, [
    [5, 4, "Elvish Scout"],
    [6, 7, "Fencer"],
    [3, 5, "Spearman"],
    [9, 3, "Spearman", enemy],
    [9, 6, "Spearman", enemy],
    [14, 2, "Horseman", enemy],
  ]);
}

export function empire(): Scene {
  const map = [
    "~~~~~~~~~~~~~~~~~",
    "~~ff...hhm...~~~~",
    "~fff....hmm....~~",
    "~.f......hm.....~",
    "~.........h.....~",
    "~~....ff........~",
    "~~....fff.......~",
    "~......f..hh...~~",
    "~.........hm...~~",
    "~~f..........~~~~",
    "~~ff..~~~..f..~~~",
    "~~~~~~~~~~~~~~~~~",
  ];
  const scene = inStyle("freeciv", map, [
    [4, 4, "Horsemen"],
    [5, 8, "Warriors"],
    [11, 5, "Warriors", enemy],
    [9, 8, "Warriors", enemy],
  ]);
  const roads = [through("7,9 6,8 4,8 3,7 3,5 6,2 7,3 8,3 10,5 12,5 14,7")];
  return { ...drawn(scene, "road", "across", ...roads), view: { show: "turns" } };
}

/** A river ends any move but a scout's, except where the road bridges it. So does embarking. */
export function frontier(): Scene {
  const map = [
    "mmhff.....ffhhm",
    "mhff.......f.hm",
    "hf.....h......h",
    "f.....hh...f...",
    "...............",
    "..f........ff..",
    ".ff..h......f..",
    "..f.hh.........",
    "~.....f....h..~",
    "~~~...ff..~~~~~",
    "~~~~~~~~~~~~~~~",
  ];
  const scene = inStyle("civilization", map, [
    [5, 4, "Horseman"],
    [6, 7, "Scout"],
    [3, 5, "Archer"],
    [10, 2, "Warrior", enemy],
    [10, 6, "Warrior", enemy],
  ]);
  const withRiver = drawn(scene, "river", "along", through("9,0.3 8.5,2 8,3.7 7.5,5.5 8.5,7.2 9.5,8.9"));
  return drawn(withRiver, "road", "across", through("1,4 13,4"));
}

/** The ogre fits through the hall's arch, but through no door. */
export function dungeon(): Scene {
  const map = [
    "################",
    "#....#####.....#",
    "#..............#",
    "#........d..#..#",
    "#.......dd.....#",
    "#..#....dd.....#",
    "#..............#",
    "#.........##...#",
    "#.dd......##...#",
    "#..d...........#",
    "################",
  ];
  const scene = inStyle("tabletop", map, [
    [5, 5, "Fighter"],
    [3, 8, "Archer"],
    [13, 4, "Ogre", enemy],
    [13, 9, "Fighter", enemy],
  ]);
  const walls = ["1,4 5,4 5,2", "1,7 7,7 7,10", "10,2 10,4", "10,6 10,7", "12,7 15,7"].map(through);
  const doors = ["2,4 3,4", "4,7 5,7", "13,7 14,7"].map(through);
  const walled = drawn(drawn(scene, "wall", "along", ...walls), "door", "along", ...doors);
  const stairs = { ...walled, edgeKinds: { ...walled.edgeKinds, stairs: { name: "Stairs", cost: 10 } } };
  return withEdges(stairs, [{ from: { x: 1, y: 9 }, to: { x: 14, y: 1 } }], "stairs", false);
}

/** A thief jumps the terrace that the others must take the steps to. */
export function terraces(): Scene {
  const heights = [
    "9999887766554",
    "9999887700443",
    "9998884400332",
    "4444444400221",
    "4444444400110",
    "0004444000000",
    "0002200000000",
    "0000000000110",
    "0110000001221",
    "0110000001221",
  ];
  const map = heights.map((row) => ".".repeat(row.length));
  const scene = inStyle("finalFantasyTactics", map, [
    [6, 6, "Squire"],
    [8, 5, "Thief"],
    [2, 8, "Knight"],
    [1, 1, "Knight", enemy],
    [6, 0, "Squire", enemy],
  ]);
  return { ...scene, heights };
}
