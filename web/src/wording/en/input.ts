// English: what is said about texts, files and links.

export const input = {
  importing: {
    file: "File",
    level: "Level",
    layer: "Layer",
    visible: "All visible layers",
    property: "Costs from",
    anyCost: "Cost property",
    ids: "Tile ids, priced here",
    empty: "Empty tiles are",
    floor: "Floor",
    wall: "Wall",
    tile: (id: number) => `Tile ${id}`,
    unpriced: "Each tile id became a terrain that costs 1. Price them below.",
    missingTilesets: (names: string) => `Missing tileset: ${names}. Open it too, to get its costs and names.`,
    missingProject: "Open the .ldtk project too, to get names and colours.",
    fromAbove: "Shown from above, as a square grid.",
    noCosts: (walls: string) =>
      `LDtk has no costs, so each value costs 1.${walls && ` Impassable by its name: ${walls}.`}`,
    openedOnly: (name: string) => `Opened ${name}. Text maps open one at a time.`,
  },

  refusals: {
    "link.cut": (_: string) => "This link was cut short. Ask for the whole link, or for a saved scene.",
    "link.damaged": (_: string) => "This link is damaged: some of its characters have changed. Ask for it again.",
    "link.newer": (_: string) => "This link was made by a newer TileReach. Open it in a newer copy of the page.",
    "file.cost": (tile: string) => `Tile ${tile} is not a cost up to 9999 with at most two decimals.`,
    "file.encoding": (name: string) => `The layer encoding "${name}" is not known.`,
    "file.field": (field: string) => `This field is missing or not valid: ${field}.`,
    "file.inflates": (layer: string) =>
      `Layer "${layer}" inflates to more than its tiles can hold, or past the limit of 32 MB.`,
    "file.json": (detail: string) => `This is not valid JSON: ${detail}`,
    "file.layer": (layer: string) => `The data of layer "${layer}" is damaged, or does not fit its size.`,
    "file.layers": (_: string) =>
      "The visible layers hold more than 16 times the tiles of the largest map. Hide some in Tiled.",
    "file.layout": (layout: string) =>
      `The "${layout}" layout cannot be represented. Orthogonal, isometric, oblique and hexagonal maps can.`,
    "file.levelMissing": (file: string) => `This level is in a file of its own. Open ${file} too.`,
    "file.noIntGrid": (_: string) => "This level has no IntGrid layer.",
    "file.noTiles": (_: string) => "There are no tiles to read.",
    "file.tilesetAlone": (_: string) => "This is a tileset. Open it together with its map.",
    "file.unknown": (root: string) => `This is XML that begins with ${root}, not a Tiled map.`,
    "file.unreadable": (_: string) => "The file could not be read.",
    "file.xml": (detail: string) => `This XML cannot be read: ${detail}`,
  },
};
