// English: what the map as text leaves out.

export const textExport = {
  checking: "Checking what the text holds…",
  whole: "The text holds all of this scene.",
  lacks: (lost: string[], saveScene: string) =>
    `The text holds the tiles, walls and costs. It leaves out: ${lost.join("; ")}. ${saveScene} keeps everything.`,
  cannotOpen: (why: string) => `The text could not be opened again. ${why}`,
  losses: {
    units: "where the units stand",
    mp: "MP",
    traits: "units' teams and traits",
    grid: "the kind of grid",
    heights: "heights",
    edges: "thin walls and other edges",
    crossings: "crossings",
    teams: "teams' names, colours and sides",
    classes: "classes",
    rules: "rules",
    objectives: "objectives",
    plan: "the plan",
    notes: "notes",
    name: "terrain names",
    color: "terrain colours",
    stops: "terrain that stops a unit",
    passOnly: "terrain that can only be passed",
    opaque: "terrain that blocks sight",
    harm: "harmful terrain",
    hides: "terrain that hides units",
    unusedTerrain: "terrain that no tile has",
  },
};
