/** The most that any input may have. */
export const limits = {
  side: 2048,
  bytes: 32 * 2 ** 20,
  terrains: 4096,
  classes: 256,
  units: 2000,
  edgeKinds: 256,
  edges: 200_000,
  crossings: 64,
  teams: 256,
  unitSize: 8,
  weapons: 8,
  vision: 4096,
  harm: 9999,
  height: 9999,
  cost: 9999,
  mp: 10_000_000,
  attackDistance: 64,
  nesting: 64,
  /** Of a plan, and the tiles that one of them names. */
  steps: 2000,
  tilesInStep: 4096,
  /** On tiles. */
  notes: 200,
  /** In UTF-16 code units, as a text field counts. */
  noteLength: 500,
  titleLength: 200,
  /** How long one query may work, unless its board is given another `timeLimit`. */
  seconds: 30,
} as const;
