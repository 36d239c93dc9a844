import type { Method } from "tilereach";
import type { Comments, Writer } from "./program.ts";

const bodies = (say: Comments): Record<Method, string> => ({
  rounds: `    left[start_y][start_x] = mp
    changed = True
    while changed:
        changed = False
        before = [row[:] for row in left]
        for y, row in enumerate(before):
            for x, here in enumerate(row):
                for nx, ny in neighbours(x, y):
                    offer = here - COST[ny][nx]
                    if offer > left[ny][nx]:
                        left[ny][nx] = offer
                        changed = True`,
  scan: `
    def scan(x, y, offer):
        if offer <= left[y][x]:
            return
        left[y][x] = offer
        for nx, ny in neighbours(x, y):
            scan(nx, ny, offer - COST[ny][nx])

    scan(start_x, start_y, mp)`,
  dijkstra: `    left[start_y][start_x] = mp
    queue = [(0, start_x, start_y)]
    while queue:
        spent, x, y = heapq.heappop(queue)
        if mp - spent < left[y][x]:
            continue  # ${say.outdated}
        for nx, ny in neighbours(x, y):
            offer = left[y][x] - COST[ny][nx]
            if offer > left[ny][nx]:
                left[ny][nx] = offer
                heapq.heappush(queue, (mp - offer, nx, ny))`,
});

export const python: Writer = (
  method,
  { costs, start, mp },
  say,
) => `${method === "dijkstra" ? "import heapq\n\n\n" : ""}\
# ${say.left}
def reach(start_x, start_y, mp):
    left = [[-1] * len(row) for row in COST]
${bodies(say)[method]}
    return left


def neighbours(x, y):
    for nx, ny in (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y):
        if 0 <= ny < len(COST) and 0 <= nx < len(COST[ny]) and COST[ny][nx] > 0:
            yield nx, ny


# ${say.cost}
COST = [
${costs.map((row) => `    [${row.join(", ")}],`).join("\n")}
]

for row in reach(${start.x}, ${start.y}, ${mp}):
    print(*row)
`;
