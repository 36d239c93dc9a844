// English: a player's and a designer's views, comparing, and turns in Play.
import { counted, listed } from "./counted.ts";
import { page } from "./page.ts";

const enemies = (count: number) => (count === 1 ? "1 enemy" : `${count} enemies`);

export const armies = {
  aboutViews: {
    range: "Where the unit can go this turn.",
    attack: "What the unit can hit this turn, after moving.",
    danger: "How many enemies could attack each tile, once the unit stands there.",
    turns: "The fewest turns that the unit needs to each tile.",
    mobility: "How many tiles the unit would reach from each tile.",
    sight: "What the unit sees from where it stands.",
    shield: "Where to stand so that the fewest enemies can attack an ally.",
    front: "Which side gets to each tile first, and on which turn.",
    chokes: "The narrow places that ways must use, and the detour if one is closed.",
    unreachable: "Ground that this class could stand on, but can never get to.",
    compare: "Change a cost, a rule or the map, and see what the unit gains and loses.",
  },

  armies: {
    menu: "Armies",
    menuWith: (view: string) => `Armies: ${view}`,
    cannotStop: "occupied: the unit cannot stop here",
    canAttackYou: (count: number) => `${enemies(count)} can attack you here`,
    canAttackAlly: (count: number, name: string) => `${enemies(count)} could then attack ${name}`,
    someAfterOthers: (count: number, all: number) =>
      `,${count < all ? ` ${count} of them` : ""} once another steps aside`,
    afterOthers: (name: string) => `${name} (once another steps aside)`,
    allySafe: (name: string) => `no enemy could then attack ${name}`,
    hitFrom: (count: number) => (count === 0 ? "cannot be hit this turn" : `can be hit from ${counted(count, "tile")}`),
    helpFrom: (count: number) =>
      count === 0 ? "out of its reach this turn" : `can be reached from ${counted(count, "tile")}`,
    target: "can be hit",
    helped: "ally in reach, as for healing",
    weapons: (distances: string[]) => `Its weapons hit at distances ${distances.join(", ")}.`,
    noMpToAttack: "this unit has no MP left, so it cannot attack",
    nothingToHit: "no tile can be hit this turn",
    spentShot: "this unit has moved, so it cannot fire",
    seen: "in sight",
    unseen: "out of sight",
    keep: "Keep its range on show",
    clearKept: "Hide kept ranges",
    keptRanges: (count: number, names: string[]) => `range of ${listed(count, names)}`,

    guard: "Guard",
    guarded: "Ally to guard",
    noAlly: `This unit has no ally. Add one under ${page.layout.tabs.units}.`,
    reachAlly: "enemies that reach the ally if you stand there",
    bestPlace: "the fewest",
    shielded: (name: string, now: number, least: number) =>
      `${enemies(now)} can attack ${name} now, and ${least} if you stand on a green tile.`,
    noShield: (name: string, count: number) =>
      `Wherever you stand, ${count === 0 ? "no enemy" : enemies(count)} can attack ${name}.`,

    teamFirst: (team: string) => `${team} first, on that turn`,
    tie: "same turn",
    firstOn: (team: string, count: number) => `${team}: ${counted(count, "tile")}`,
    firstHere: (team: string | undefined, turn: number) =>
      `${team === undefined ? "several sides" : `${team} first,`} on turn ${turn}`,
    arrives: (team: string, turns: number | null) => `${team}: ${turns === null ? "never" : counted(turns, "turn")}`,
    even: "even",
    ahead: (team: string, turns: number) => `${team} leads by ${turns}`,
    alone: (team: string) => `only ${team} gets there`,
    nobody: "nobody gets there",
    unitsBlock: "Units block the way",
    mark: "Mark objectives",
    marking: "Objectives",
    markPrompt: "Tap a tile to make it an objective, and again to clear it.",
    clearObjectives: "Clear objectives",
    objectivesLost: (count: number) => `${counted(count, "objective")} fell off the map.`,

    chokeLegend: "choke point, with the cost of the detour",
    chokeCount: (count: number) => (count === 0 ? "No choke point." : `${counted(count, "choke point")}.`),
    detour: (cost: number | null) => (cost === null ? "the only way" : `the way round costs ${cost} more`),
    chokeHere: (detour: string) => `choke point: ${detour}`,

    cutOff: "can never be reached",
    barred: "impassable to it",
    neverReaches: (name: string, count: number) =>
      count === 0
        ? `${name} can reach all the ground that it could stand on.`
        : `${name} can never reach ${counted(count, "tile")}.`,
  },

  fog: {
    title: "Fog",
    about: "The map as one side sees it, in every view.",
    side: "Side whose view is shown",
    unseenBy: (side: string) => `not seen by ${side}`,
    inFog: "in fog",
    noLimit: (side: string) =>
      `Nothing is veiled, as ${side} can see any distance. Limit every unit's vision under ${page.layout.tabs.units}, or let a terrain hide units under ${page.layout.tabs.map}.`,
    seesAll: (side: string) => `Nothing is veiled, as every tile is in sight of ${side}.`,
    countsKnown: (side: string) => `Counts only the enemies known to ${side}.`,
    enemies: "known enemies that can hit it",
    noEnemies: "no known enemy can attack",
    safeLegend: "safe from them",
    safe: "safe from known enemies",
    allySafe: (name: string) => `no known enemy could then attack ${name}`,
    bumped: "An enemy is in the way.",
    met: (round: number) => `The armies met on turn ${round}, in the fog.`,
    vanished: "That unit is now hidden in the fog.",
    lift: "Turn fog off",
  },

  comparing: {
    gained: "gained",
    lost: "lost",
    change: "change in MP left",
    with: "Compare with",
    before: "Before my changes",
    againstBefore: "Since before: ",
    againstClass: (name: string) => `Beside ${name}: `,
    same: "no difference.",
    summary: (gained: number, lost: number, changed: number) =>
      `${counted(gained, "tile")} gained, ${lost} lost, and other MP left on ${changed}.`,
    was: (left: number | null) => (left === null ? "gained" : `${left} MP left on the other side`),
    whatIf: (name: string, cost: number) => `What if ${name} cost ${cost}?`,
    startHere: "Compare from here",
    goBack: "Back to before",
  },

  playing: {
    met: (round: number, place: string) => `The armies met on turn ${round}, at ${place}.`,
    step: "Move next unit",
    run: "Run until they meet",
    movesOthers: "End turn moves the other teams",
    never: {
      noEnemy: "The armies never meet: every unit is on the same side.",
      unseen: "The armies never meet: in the fog, no side sees an enemy that it can get to.",
      blocked: "The armies never meet: other units are in the way.",
      tooDear: "The armies never meet: every way has a step that costs more MP than the unit has.",
      noRoom: "The armies never meet: there is no room on the way for a large unit.",
      cutOff: "The armies never meet: no way leads to a tile from which a unit could strike.",
      circling: "The armies never meet: the units keep going round in circles.",
    },
    notYet: "The armies have not met yet. Run again to go on.",
  },
};
