// Unity and Mono have no PriorityQueue and no top-level statements, so these use neither.
import type { Method } from "tilereach";
import type { Comments, Writer } from "./program.ts";

const bodies = (say: Comments): Record<Method, string> => ({
  rounds: `        left[startY][startX] = mp;
        bool changed = true;
        while (changed) {
            changed = false;
            int[][] before = left.Select(row => row.ToArray()).ToArray();
            for (int y = 0; y < Cost.Length; y++)
            for (int x = 0; x < Cost[y].Length; x++)
            foreach (var next in Neighbours(x, y)) {
                int offer = before[y][x] - Cost[next.y][next.x];
                if (offer > left[next.y][next.x]) {
                    left[next.y][next.x] = offer;
                    changed = true;
                }
            }
        }
        return left;
    }`,
  scan: `        Scan(left, startX, startY, mp);
        return left;
    }

    static void Scan(int[][] left, int x, int y, int offer) {
        if (offer <= left[y][x]) return;
        left[y][x] = offer;
        foreach (var next in Neighbours(x, y))
            Scan(left, next.x, next.y, offer - Cost[next.y][next.x]);
    }`,
  dijkstra: `        left[startY][startX] = mp;
        var queue = new SortedSet<(int mp, int x, int y)> { (mp, startX, startY) };
        while (queue.Count > 0) {
            (int mp, int x, int y) here = queue.Max;
            queue.Remove(here);
            if (here.mp < left[here.y][here.x]) continue; // ${say.outdated}
            foreach (var next in Neighbours(here.x, here.y)) {
                int offer = here.mp - Cost[next.y][next.x];
                if (offer > left[next.y][next.x]) {
                    left[next.y][next.x] = offer;
                    queue.Add((offer, next.x, next.y));
                }
            }
        }
        return left;
    }`,
});

export const csharp: Writer = (method, { costs, start, mp }, say) => `using System;
using System.Collections.Generic;
using System.Linq;

class Program {
    // ${say.left}
    static int[][] Reach(int startX, int startY, int mp) {
        int[][] left = Cost.Select(row => row.Select(_ => -1).ToArray()).ToArray();
${bodies(say)[method]}

    static IEnumerable<(int x, int y)> Neighbours(int x, int y) {
        (int x, int y)[] around = { (x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y) };
        foreach (var next in around) {
            bool onMap = next.y >= 0 && next.y < Cost.Length && next.x >= 0 && next.x < Cost[0].Length;
            if (onMap && Cost[next.y][next.x] > 0) yield return next;
        }
    }

    // ${say.cost}
    static readonly int[][] Cost = {
${costs.map((row) => `        new[] { ${row.join(", ")} },`).join("\n")}
    };

    static void Main() {
        foreach (int[] row in Reach(${start.x}, ${start.y}, ${mp})) Console.WriteLine(string.Join(" ", row));
    }
}
`;
