// English: saved pictures of a plan, files for a game, and the example of a plan.

export const pictures = {
  pictures: {
    saveGif: "Save as GIF",
    savingGif: "Making the GIF",
    savedGif: (megabytes: string) => `The GIF is ready: ${megabytes} MB.`,
    turn: (round: number, team: string) => `Turn ${round} · ${team}`,
    note: (text: string) => `“${text}”`,
    start: "The start",
    skipped: (step: string, reason: string) => `${step} (skipped: ${reason})`,
    tiled: "Tiled map (zip)",
    answers: "Ranges for your tests (JSON)",
    tooLarge: {
      tiled: "The Tiled map would be larger than 32 MB. Save the scene instead.",
      answers: "The answers would be larger than 32 MB. Use fewer units, less MP or a smaller map.",
    },
  },
  bridgePlan: {
    title: "Hold the bridge",
    crossing: "The only crossing on foot",
    water: "Pirates can swim",
    crosses: "The healer crosses first, or the bandits will catch her.",
    blocks: "Stop behind the bridge, not on it. He can be hit only from the bridge, so by one enemy a turn.",
    covers: "Safe behind the armour, and two tiles from the bridge: just in bow range.",
    charges: "He takes the only tile from which to strike.",
    queues: "The others can only wait.",
    swims: "The pirate needs no bridge. Next turn he can reach the healer.",
    shoots: "The archer shoots over the armour's head.",
    falls: "The bridge is empty, so cut it down. Now only the pirate can cross.",
    withdraws: "Out of the pirate's reach.",
    lands: "He lands beside the armour, and nobody can follow him.",
    arrives: "Help comes up the west road.",
    ends: "Caught between horse and armour. No bandit can reach anyone now.",
  },
};
