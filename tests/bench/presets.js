// The range of every unit of each preset's example, solved and visited. The peer is a heap on a graph of each unit's own
// legal steps, with the other units' effects already in it, which a game would have to redo after each move.
import FlatQueue from "flatqueue";
import * as examples from "../../web/src/model/sources/preset-examples.ts";
import { micros, mustAgree, race, ratio, table } from "./timing.js";

const styles = {
  "Fire Emblem": examples.fantasy,
  "Advance Wars": examples.modern,
  Wesnoth: examples.hexes,
  Freeciv: examples.empire,
  "Civilization V": examples.frontier,
  Tabletop: examples.dungeon,
  "Final Fantasy Tactics": examples.terraces,
};

/** The unit's steps out of a tile, found by walking each with MP to spare. Prices are in half MP. */
function stepsOutOf(board, scene, unit, from) {
  const own = { ...board.unit(unit), ...from, mpLeft: 1000 };
  const size = own.size ?? 1;
  const covered = Array.from({ length: size * size }, (_, at) => [
    from.x + (at % size),
    from.y + Math.floor(at / size),
  ]);
  const under = covered.map(([x, y]) => board.unitAt(x, y));
  const others = scene.units.filter(
    (other, index) => index !== unit && !(other.team === own.team && under.includes(index)),
  );
  const near = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ x: from.x + dx, y: from.y + dy })));
  const far = (scene.edges ?? []).flatMap((edge) => [edge.from, edge.to]).filter((end) => !near.some(isSame(end)));
  try {
    const placed = board.with({ units: [own, ...others] });
    return [...near, ...far.filter((end, index) => far.findIndex(isSame(end)) === index)].flatMap((to) => {
      const { illegal, cost, mpLeft } = placed.walk(0, [from, to]);
      const isDiagonal = near.includes(to) && to.x !== from.x && to.y !== from.y;
      return illegal ? [] : [{ to: to.y * board.width + to.x, price: 2 * cost, halts: mpLeft === 0, isDiagonal }];
    });
  } catch {
    // The unit would be on an enemy, or partly off the map.
    return [];
  }
}

const isSame = (a) => (b) => a.x === b.x && a.y === b.y;

/** A state is a tile and, with 5-10-5, whether the next diagonal is dear. */
class GraphHeap {
  queue = new FlatQueue();
  count = 0;

  constructor(board, scene, unit) {
    const { width, height } = board;
    const second = 2 * (scene.rules.secondDiagonal ?? 0);
    const tiles = Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
    this.shift = second > 0 ? 1 : 0;
    const steps = tiles.flatMap((tile) => {
      const out = stepsOutOf(board, scene, unit, tile);
      return (second > 0 ? [0, 1] : [0]).map((phase) =>
        out.flatMap(({ to, price, halts, isDiagonal }) => {
          const turns = second > 0 && isDiagonal ? 1 : 0;
          const full = price + (phase & turns) * second;
          return [
            (to << this.shift) + (phase ^ turns),
            scene.rules.lastStep === "anyLeft" ? 1 : full,
            halts ? 1e6 : full,
          ];
        }),
      );
    });
    /** For each step: where it leads, the least MP that buys it, and what it takes. */
    this.steps = Int32Array.from(steps.flat());
    this.firsts = new Int32Array(steps.length + 1);
    for (const [state, { length }] of steps.entries()) this.firsts[state + 1] = this.firsts[state] + length;
    this.levels = new Int32Array(steps.length).fill(-1);
    this.best = second > 0 ? new Int32Array(tiles.length).fill(-1) : this.levels;
    this.touched = new Int32Array(tiles.length);
    this.start = scene.units[unit].y * width + scene.units[unit].x;
    this.mp = 2 * board.unit(unit).mp;
  }

  solve() {
    const { steps, firsts, levels, best, touched, queue, shift, start, mp } = this;
    for (let index = 0; index < this.count; index++) {
      const tile = touched[index];
      best[tile] = -1;
      if (shift > 0) levels[2 * tile] = levels[2 * tile + 1] = -1;
    }
    let count = 1;
    touched[0] = start;
    best[start] = levels[start << shift] = mp;
    queue.push(start << shift, -mp);
    while (queue.length > 0) {
      const left = -queue.peekValue();
      const state = queue.pop();
      if (left !== levels[state]) continue;
      for (let step = firsts[state], end = firsts[state + 1]; step < end; step += 3) {
        const next = steps[step];
        const after = Math.max(left - steps[step + 2], 0);
        if (after <= levels[next] || left < steps[step + 1]) continue;
        if (best[next >> shift] < 0) touched[count++] = next >> shift;
        levels[next] = after;
        if (after > best[next >> shift]) best[next >> shift] = after;
        if (after > 0) queue.push(next, -after);
      }
    }
    this.count = count;
    return count;
  }
}

function presetRow(solver, name, scene) {
  const board = solver.board(scene);
  const { width } = board;
  const peers = scene.units.map((_, unit) => new GraphHeap(board, scene, unit));
  const repeats = 100;
  const ours = () => {
    let sum = 0;
    const visit = (x, y, left) => {
      sum = (sum + x + 3 * y + 2 * left) | 0;
    };
    for (let go = 0; go < repeats * peers.length; go++) board.range(go % peers.length).forEach(visit);
    return sum;
  };
  const theirs = () => {
    let sum = 0;
    for (let go = 0; go < repeats * peers.length; go++) {
      const peer = peers[go % peers.length];
      const { touched, best } = peer;
      for (let index = 0, count = peer.solve(); index < count; index++) {
        const row = (touched[index] / width) | 0;
        sum = (sum + (touched[index] - row * width) + 3 * row + best[touched[index]]) | 0;
      }
    }
    return sum;
  };
  mustAgree(name, [ours()], [theirs()]);
  const [own, heap] = race(ours, theirs);
  const tiles = peers.reduce((sum, { count }) => sum + count, 0);
  return [name, Math.round(tiles / peers.length), micros(own / repeats / peers.length), ratio(heap, own)];
}

export function measurePresets(solver) {
  const rows = Object.entries(styles).map(([name, example]) => presetRow(solver, name, example()));
  return table(["A whole army, solved and visited", "Tiles a unit", "TileReach, µs a unit", "flatqueue"], rows);
}
