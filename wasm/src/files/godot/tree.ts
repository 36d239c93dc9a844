// A Godot scene as the engine builds it: each instance is a copy of its base scene, with what the file changes in it.
import { pastLimit } from "../../runtime/errors.ts";
import { limits, type Tile } from "../../schema/scene.ts";
import { type Matrix, product, rotated } from "../art.ts";
import { fileError, inFile } from "../errors.ts";
import type { Document } from "../importer.ts";
import { baseName } from "../paths.ts";
import { type Project, sectionsOf } from "./project.ts";
import { numbersIn, type Section } from "./text.ts";

/** A value as it is written. Its references hold only in its own file. */
export interface Value {
  text: string;
  file: Document;
  line: number;
}

export interface Node {
  name: string;
  type?: string;
  values: Map<string, Value>;
  groups: string[];
  /** The paths of the scene that it is an instance of, and of that one's bases. */
  scenes: string[];
  /** The name of a scene that it comes from, and that was not opened. */
  missing?: string;
  children: Map<string, Node>;
}

/** Scenes that each hold several of the next multiply, so the files' size is no limit. */
const mostParts = 300_000;

const emptyNode = (name: string, missing?: string): Node => ({
  name,
  values: new Map(),
  groups: [],
  scenes: [],
  missing,
  children: new Map(),
});

export function treeOf(main: Document, project: Project): Node {
  const open = new Set<Document>();
  let parts = 0;

  /** A node's own `depth` counts the nodes and scenes that it is in. */
  function apply(node: Node, section: Section, file: Document, depth: number): void {
    const { attributes, values, line } = section;
    parts += 1 + values.size;
    if (parts > mostParts) throw fileError("file.nodes", { most: mostParts });
    if (depth > limits.nesting) throw pastLimit("limit.nesting");
    const path = project.pathOf(attributes.get("instance"), file);
    if (path !== undefined) {
      const base = project.baseOf(section, file);
      node.scenes.push(path);
      node.missing = base ? undefined : baseName(path);
      if (base && open.has(base))
        throw inFile(file.name, fileError("file.cycle", { file: base.name }, { line, column: 1 }));
      if (base) build(node, base, depth + 1);
    }
    if (attributes.has("type")) [node.type, node.missing] = [attributes.get("type"), undefined];
    for (const [group] of attributes.get("groups")?.matchAll(/[^[\]",&\s][^",]*(?=")/g) ?? []) node.groups.push(group);
    for (const [key, text] of values) node.values.set(key, { text, file, line });
  }

  function build(root: Node, file: Document, depth: number): void {
    open.add(file);
    if (!nodes.has(file))
      nodes.set(
        file,
        sectionsOf(file).filter(({ tag }) => tag === "node"),
      );
    for (const [index, section] of (nodes.get(file) as Section[]).entries()) {
      const parent = section.attributes.get("parent");
      const steps = (parent ?? ".").split("/", limits.nesting + 1).filter((step) => step !== ".");
      if (parent !== undefined || index > 0) steps.push(section.attributes.get("name") ?? "");
      let node = root;
      for (const name of steps) {
        if (!node.children.has(name)) node.children.set(name, emptyNode(name, node.missing));
        node = node.children.get(name) as Node;
      }
      node.name ||= section.attributes.get("name") ?? "";
      apply(node, section, file, depth + steps.length);
    }
    open.delete(file);
  }

  const nodes = new Map<Document, Section[]>();
  const root = emptyNode("");
  build(root, main, 0);
  return root;
}

/** From a node's own pixels to the scene's. */
export interface Transform {
  matrix: Matrix;
  origin: Tile;
}

export function applied({ matrix, origin }: Transform, { x, y }: Tile): Tile {
  return { x: origin.x + matrix[0] * x + matrix[2] * y, y: origin.y + matrix[1] * x + matrix[3] * y };
}

export function unapplied({ matrix: [a, b, c, d], origin }: Transform, point: Tile): Tile {
  const [x, y, determinant] = [point.x - origin.x, point.y - origin.y, a * d - b * c];
  return { x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant };
}

/** A node, with what it takes from those above it. */
export interface Placed {
  node: Node;
  /** The names from the root's child down to it. */
  path: string[];
  transform: Transform;
  z: number;
  isVisible: boolean;
  children: Placed[];
}

export const textOf = (node: Node, key: string): string | undefined => node.values.get(key)?.text;

const unmoved: Transform = { matrix: [1, 0, 0, 1], origin: { x: 0, y: 0 } };

export function placed(node: Node, parent?: Omit<Placed, "children">): Placed {
  // A plain Node has no place, so passes none on.
  const above = node.type === "Node" || textOf(node, "top_level") === "true" ? undefined : parent;
  const outer = above?.transform ?? unmoved;
  const [x, y] = numbersIn(textOf(node, "position"));
  const [across, down] = numbersIn(textOf(node, "scale"));
  const turn = rotated(((Number(textOf(node, "rotation")) || 0) * 180) / Math.PI);
  const own = {
    node,
    path: parent ? [...parent.path, node.name] : [],
    transform: {
      matrix: product(outer.matrix, product(turn, [across || 1, 0, 0, down || 1])),
      origin: applied(outer, { x: x || 0, y: y || 0 }),
    },
    z: (Number(textOf(node, "z_index")) || 0) + (textOf(node, "z_as_relative") === "false" ? 0 : (above?.z ?? 0)),
    isVisible: textOf(node, "visible") !== "false" && parent?.isVisible !== false,
  };
  return { ...own, children: [...node.children.values()].map((child) => placed(child, own)) };
}

/** A node and all below it, in the tree's order. */
export function flattened(top: Placed, all: Placed[] = []): Placed[] {
  all.push(top);
  for (const child of top.children) flattened(child, all);
  return all;
}
