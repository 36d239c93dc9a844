export const stamp = {
  stamp: {
    take: "Stamp units",
    key: "S takes the stamp.",
    name: "Stamp",
    class: "Class to stamp",
    team: "Team to stamp",
    prompt: "Tap tiles to place units. Tap such a unit again to take it away.",
    arrivalPrompt: "Tap a tile to have a unit arrive there in this step.",
    keys: "Enter places a unit, and “.” one more in line. 1–9 pick a class, and T the next team.",
    impassable: (place: string) => `The unit cannot arrive on ${place}, which is impassable to it.`,
  },
};
