import type { Method } from "tilereach";
import type { Comments, Writer } from "./program.ts";

const bodies = (say: Comments): Record<Method, string> => ({
  rounds: `  left[startY][startX] = mp;
  let changed = true;
  while (changed) {
    changed = false;
    const before = left.map((row) => [...row]);
    for (let y = 0; y < COST.length; y++) {
      for (let x = 0; x < COST[y].length; x++) {
        for (const [nx, ny] of neighbours(x, y)) {
          const offer = before[y][x] - COST[ny][nx];
          if (offer > left[ny][nx]) {
            left[ny][nx] = offer;
            changed = true;
          }
        }
      }
    }
  }`,
  scan: `  function scan(x, y, offer) {
    if (offer <= left[y][x]) return;
    left[y][x] = offer;
    for (const [nx, ny] of neighbours(x, y)) {
      scan(nx, ny, offer - COST[ny][nx]);
    }
  }
  scan(startX, startY, mp);`,
  dijkstra: `  left[startY][startX] = mp;
  const queue = [[mp, startX, startY]];
  while (queue.length > 0) {
    queue.sort((a, b) => b[0] - a[0]); // ${say.heap}
    const [here, x, y] = queue.shift();
    if (here < left[y][x]) continue; // ${say.outdated}
    for (const [nx, ny] of neighbours(x, y)) {
      const offer = here - COST[ny][nx];
      if (offer > left[ny][nx]) {
        left[ny][nx] = offer;
        queue.push([offer, nx, ny]);
      }
    }
  }`,
});

export const javascript: Writer = (method, { costs, start, mp }, say) => `// ${say.left}
function reach(startX, startY, mp) {
  const left = COST.map((row) => row.map(() => -1));
${bodies(say)[method]}
  return left;
}

function neighbours(x, y) {
  const around = [[x, y - 1], [x, y + 1], [x - 1, y], [x + 1, y]];
  return around.filter(([nx, ny]) => COST[ny]?.[nx] > 0);
}

// ${say.cost}
const COST = [
${costs.map((row) => `  [${row.join(", ")}],`).join("\n")}
];

for (const row of reach(${start.x}, ${start.y}, ${mp})) console.log(row.join(" "));
`;
