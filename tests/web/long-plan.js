// A plan of any length, in which two armies pace to and fro on a 64 × 64 map.

export function longPlan(length) {
  const map = Array.from({ length: 64 }, (_, y) =>
    Array.from({ length: 64 }, (_, x) => (y % 3 !== 1 && (x * x * 7 + y * y * 13 + x * y) % 11 < 3 ? 2 : 1)).join(""),
  );
  const units = Array.from({ length: 40 }, (_, index) => {
    const team = index < 20 ? 0 : 1;
    return { x: 3 + 34 * team + ((index * 7) % 17), y: 1 + 3 * (index % 20), mp: 6, vision: 7, team };
  });
  const plan = [];
  for (let turn = 0; plan.length < length; turn++) {
    for (const [unit, { x, y, team }] of units.entries()) {
      const path = Array.from({ length: 7 }, (_, along) => ({ x: x + along, y }));
      if (team === turn % 2) plan.push({ do: "move", unit, path: turn % 4 < 2 ? path : path.reverse() });
    }
    plan.push({ do: "endTurn" });
  }
  return { map, units, plan: plan.slice(0, length), view: { step: length } };
}
