// The nodes of a Godot scene that stand on the map, and so may be units.
import type { Tile } from "../../schema/scene.ts";
import { baseName, withoutEnding } from "../paths.ts";
import { type Entity, looksLikeUnit, valueNamed } from "../units/entities.ts";
import { type Property, wordsOf } from "../vocabulary.ts";
import { holdsTiles } from "./layers.ts";
import type { Project } from "./project.ts";
import { numbersIn, unquoted } from "./text.ts";
import type { Node, Placed } from "./tree.ts";

/** It has a `cell` if it names one and has no position. Otherwise it stands at `point`, in the scene's pixels. */
export interface NodeEntity extends Entity {
  point: Tile;
  cell?: Tile;
}

const interfaceTypes = /^(CanvasLayer|Control|Panel|Label|RichTextLabel|\w*(Container|Button|Rect|Bar)|Window)$/;
const bodyTypes = /^(Node|Marker|Area|Path|(Animated)?Sprite|(Character|Static|Rigid|Animatable)Body)2D$/;
const groupWords =
  /\b(units|enemies|players|allies|heroes|monsters|mobs|npcs|characters|actors|entities|spawns|points|positions|group|team|squad|army|party|container|manager)\d*$/;
const cellNames =
  /^(start|starting|initial|spawn|current)?(cell|tile|coords?|coordinates?|(grid|cell|tile|map|board)(pos|position|coords?|cell))$/;
/** Bounds the work on a node or resource with very many values. */
const mostValues = 200;

const stemOf = (path: string) => withoutEnding(baseName(path));
const isTileMap = (node: Node) => node.type?.startsWith("TileMap") || [...node.values.keys()].some(holdsTiles);

/** Its exported values, and those of resources such as its stats, which are named as in "stats.move_range". */
function describedBy(node: Node, project: Project): { properties: Property[]; files: string[] } {
  const [own, ofResources, files]: [Property[], Property[], string[]] = [[], [], []];
  const isPlain = (text: string) => !/^(Sub|Ext)Resource/.test(text);
  for (const [key, { text, file }] of [...node.values].slice(0, mostValues)) {
    const name = key.replace(/^metadata\//, "");
    if (/^(metadata\/_|(position|scale|z_index|visible)$)/.test(key)) continue;
    if (isPlain(text)) own.push({ name, value: unquoted(text) });
    const path = project.pathOf(text, file);
    if (path && /\.(gd|cs|t?res)$/.test(path) && !/material|shape|theme/.test(name)) files.push(stemOf(path));
    for (const [member, value] of project.resource(text, file)?.section.values ?? []) {
      if (ofResources.length >= mostValues) break;
      if (isPlain(value) && /^\w+$/.test(member) && value.length < 100)
        ofResources.push({ name: `${name}.${member}`, value: unquoted(value) });
    }
  }
  return { properties: [...own, ...ofResources], files };
}

function entityOf({ node, path, transform }: Placed, project: Project): NodeEntity {
  const { properties, files } = describedBy(node, project);
  const [x, y] = numbersIn(String(valueNamed({ properties }, cellNames)));
  const hasCell = !node.values.has("position") && Number.isInteger(x) && Number.isInteger(y);
  return {
    names: [node.name, ...node.groups.slice(0, mostValues), ...node.scenes.map(stemOf), ...files],
    layer: path.slice(0, -1).join(" / "),
    className: node.scenes.map(stemOf)[0],
    properties,
    point: transform.origin,
    ...(hasCell && { cell: { x: x as number, y: y as number } }),
  };
}

/** A unit's own sprite and shapes are not entities, and nor is the node that holds a team. */
export function entitiesOf(root: Placed, project: Project): NodeEntity[] {
  const isUnitItself = (entity: Entity) => looksLikeUnit({ ...entity, layer: "" });
  const isSetDown = ({ node }: Placed) => node.scenes.length > 0 && node.values.has("position");
  const holdsMap = (one: Placed): boolean => isTileMap(one.node) || one.children.some(holdsMap);

  function visit(one: Placed): NodeEntity[] {
    const { node, children } = one;
    if (interfaceTypes.test(node.type ?? "") && !holdsMap(one)) return [];
    const isInstance = node.scenes.length > 0;
    // A marker is never seen in the game, so hiding it says nothing.
    if (!one.isVisible && node.type !== "Marker2D" && (isInstance || children.length === 0)) return [];
    const isBody = node.type === undefined ? isInstance : bodyTypes.test(node.type);
    const isFolder =
      node.type === "Node2D" && !isInstance && !node.values.has("script") && !node.values.has("position");
    const isGroup = groupWords.test(wordsOf(node.name)) && (children.length > 0 || !node.values.has("position"));
    if (!isBody || isFolder || isGroup || isTileMap(node)) return children.flatMap(visit);
    const entity = entityOf(one, project);
    if (children.some((child) => isSetDown(child) && isUnitItself(entityOf(child, project))))
      return children.flatMap(visit);
    // A node that was never put anywhere is more often a controller than a unit on the first tile.
    const isPut = node.values.has("position") || entity.cell || (isInstance && isUnitItself(entity));
    if (isPut && isUnitItself(entity)) return one.isVisible || node.type === "Marker2D" ? [entity] : [];
    if (isPut && isInstance && !holdsMap(one)) return [entity];
    const inside = children.flatMap(visit);
    return isPut && !holdsMap(one) && !inside.some(isUnitItself) ? [entity] : inside;
  }
  return root.children.flatMap(visit);
}
