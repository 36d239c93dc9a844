// Universal VTT: a battle map's picture, with its walls, doors and windows as lines.
import * as v from "valibot";
import type { Edge, EdgeKind, Scene, Tile } from "../schema/scene.ts";
import { codedOption } from "./choices.ts";
import { type Crossing, Crossings, diagonalSteps, straightSteps } from "./crossings.ts";
import { fileError } from "./errors.ts";
import type { Importer } from "./importer.ts";
import { notice } from "./notices.ts";
import { fromBase64 } from "./streams.ts";
import { checkSize } from "./tile-ids.ts";
import { validated } from "./validate.ts";

const coordinate = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));
const point = v.object({ x: coordinate, y: coordinate });
const lines = v.nullish(v.array(v.array(point)), []);
const mapSchema = v.object({
  resolution: v.object({ map_origin: v.optional(point, { x: 0, y: 0 }), map_size: point }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: v.nullish(v.array(v.object({ bounds: v.tuple([point, point]), closed: v.optional(v.boolean(), true) })), []),
  image: v.nullish(v.string(), ""),
});

const newEdgeKinds = (): Record<string, EdgeKind> => ({
  wall: { name: "Wall", cost: null, opaque: true },
  shut: { name: "Shut door", cost: null, opaque: true },
  open: { name: "Open door", color: "#5fbf6f" },
  window: { name: "Window", cost: null },
});

/** 30 feet, in squares. */
const mp = 6;
const mostEdges = 200_000;
/** How far past its ends a narrow door looks for a step, in tiles. */
const doorReach = 0.75;

const idOf = ({ from, to }: Pick<Edge, "from" | "to">) => `${from.x},${from.y} ${to.x},${to.y}`;

class EdgeBuilder {
  readonly #crossings: Crossings;
  /** Each edge, with the number of lines that cross it. */
  readonly #edges = new Map<string, Edge & { lines: number }>();

  constructor(width: number, height: number) {
    this.#crossings = new Crossings(width, height);
  }

  #set({ from, to }: Crossing, kind: string): void {
    const id = idOf({ from, to });
    this.#edges.set(id, { kind, from, to, lines: (this.#edges.get(id)?.lines ?? 0) + 1 });
    if (this.#edges.size > mostEdges) throw fileError("file.walls", {});
  }

  /** A diagonal needs an edge of its own only where both ways round it are open, as past a pillar. */
  addWall(points: readonly Tile[], directions: readonly Tile[]): void {
    for (let end = 1; end < points.length; end++) {
      for (const crossing of this.#crossings.of(points[end - 1] as Tile, points[end] as Tile, directions))
        if (directions === straightSteps || !this.#hasEdgeRound(crossing)) this.#set(crossing, "wall");
    }
  }

  #hasEdgeRound({ from, to }: Crossing): boolean {
    const [x, y] = [from.x, Math.min(from.y, to.y)];
    const sides = [
      [0, 0, 1, 0],
      [0, 1, 1, 1],
      [0, 0, 0, 1],
      [1, 0, 1, 1],
    ] as const;
    return sides.some(([a, b, c, d]) => this.#edges.has(`${x + a},${y + b} ${x + c},${y + d}`));
  }

  /** A narrow door may cross no step. It then takes over the nearest step that its wall crosses. */
  addPortal(start: Tile, end: Tile, kind: string): void {
    const own = [...this.#crossings.of(start, end, straightSteps)].filter(
      (step) => this.#edges.get(idOf(step))?.kind !== "wall",
    );
    for (const crossing of own) this.#set(crossing, kind);
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    if (own.length > 0 || kind === "window" || length === 0) return;
    const past = (fraction: number) => ({
      x: start.x + (end.x - start.x) * fraction,
      y: start.y + (end.y - start.y) * fraction,
    });
    const near = [...this.#crossings.of(past(-doorReach / length), past(1 + doorReach / length), straightSteps)];
    // Prefer a step that only one wall crosses, or the door would open a second room too.
    const rank = (step: Crossing) =>
      Math.abs((this.#edges.get(idOf(step))?.lines ?? 9) - 1) + Math.abs(step.fraction - 0.5);
    const [best] = near.sort((a, b) => rank(a) - rank(b));
    if (best) this.#set(best, kind);
  }

  edges(): Edge[] {
    return Array.from(this.#edges.values(), ({ kind, from, to }) => ({ kind, from, to }));
  }
}

function pictureIn(base64: string): Uint8Array {
  try {
    return fromBase64(base64.replace(/^data:[^,]*,/, ""));
  } catch {
    // The walls are still worth having. `ArtBuilder` reports an empty image as missing.
    return new Uint8Array();
  }
}

export const uvtt: Importer = {
  format: "uvtt",
  roleOf: (json) =>
    "resolution" in json && ("line_of_sight" in json || "portals" in json || ("image" in json && "format" in json))
      ? "map"
      : undefined,
  isDamaged: (text) => /"(map_origin|pixels_per_grid|line_of_sight)"\s*:/.test(text),

  async read(main, { solver, chooser, artBuilder }) {
    const { resolution, line_of_sight, objects_line_of_sight, portals, image } = validated(mapSchema, main);
    const { map_origin: origin, map_size: size } = resolution;
    const [width, height] = [Math.ceil(size.x - 1e-3), Math.ceil(size.y - 1e-3)];
    checkSize(width, height);
    // A cropped export keeps the whole map's lines.
    const onMap = (points: readonly Tile[]) => points.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    const hasFurniture = objects_line_of_sight.length > 0;
    const blocks =
      hasFurniture && chooser.choose("furniture", [codedOption("ignored"), codedOption("wall")], "ignored") === "wall";
    const walls = [...line_of_sight, ...(blocks ? objects_line_of_sight : [])].map(onMap);
    const hasDoors = portals.some(({ closed }) => closed);
    const door = hasDoors ? chooser.choose("doors", [codedOption("shut"), codedOption("open")], "shut") : "shut";

    const builder = new EdgeBuilder(width, height);
    for (const wall of walls) builder.addWall(wall, straightSteps);
    for (const { bounds, closed } of portals)
      builder.addPortal(...(onMap(bounds) as [Tile, Tile]), closed ? door : "window");
    for (const wall of walls) builder.addWall(wall, diagonalSteps);

    const map = new Array<string>(height).fill(".".repeat(width));
    const ground: Scene = { version: 1, grid: "square8", map, terrain: { ".": { name: "Floor", cost: 1 } }, units: [] };
    const scene = {
      ...ground,
      edgeKinds: newEdgeKinds(),
      edges: builder.edges(),
      units: [{ ...solver.centralTile(ground), mp }],
    };
    const picture = image ? artBuilder.wholeImage(main.name, pictureIn(image)) : undefined;
    artBuilder.stamp(picture, { x: 0, y: 0 }, [size.x, 0, 0, size.y], { x: size.x / 2 - 0.5, y: size.y / 2 - 0.5 });
    const { art, notices } = artBuilder.finish(scene, { x: 0, y: 0 });
    if (hasDoors) notices.push(notice("file.doors", {}));
    if (hasFurniture && !blocks) notices.push(notice("file.furniture", {}));
    return { scene, notices, art };
  },
};
