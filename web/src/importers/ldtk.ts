// LDtk projects and level files: one IntGrid layer of one level.
import type { Terrain } from "tilereach";
import * as v from "valibot";
import { Refusal } from "../refusal.ts";
import { words } from "../wording/index.ts";
import {
  baseName,
  checkSize,
  count,
  type Document,
  emptyTile,
  emptyTileChoice,
  type Imported,
  type Importer,
  sceneOfIds,
  shaped,
} from "./imported.ts";

const layerSchema = v.object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: count,
  __cHei: count,
  layerDefUid: v.number(),
  intGridCsv: v.optional(v.custom<unknown[]>(Array.isArray), []),
});
const levelSchema = v.object({
  identifier: v.string(),
  iid: v.optional(v.string()),
  externalRelPath: v.nullish(v.string()),
  layerInstances: v.nullish(v.array(layerSchema)),
});
const levels = v.optional(v.array(levelSchema), []);
const value = v.object({ value: v.number(), identifier: v.nullish(v.string()), color: v.optional(v.string()) });
const projectSchema = v.object({
  defs: v.object({ layers: v.array(v.object({ uid: v.number(), intGridValues: v.optional(v.array(value), []) })) }),
  levels,
  worlds: v.optional(v.array(v.object({ identifier: v.string(), levels })), []),
});
type Level = v.InferOutput<typeof levelSchema>;

const wallWords = /wall|solid|block|collis|obstacle|墙|牆/i;
export const isProject = ({ json }: Document): boolean => "defs" in json && ("levels" in json || "worlds" in json);
export const isLevel = ({ json }: Document): boolean => "layerInstances" in json;

/** The level, from its own file if the project keeps it apart and that file was opened too. */
function withLayers(level: Level, documents: readonly Document[]): Level {
  if (level.layerInstances) return level;
  const isIt = ({ name, json }: Document) =>
    level.iid && json.iid ? json.iid === level.iid : name === baseName(level.externalRelPath ?? "");
  const file = documents.filter(isLevel).find(isIt);
  return file ? { ...level, layerInstances: shaped(levelSchema, file).layerInstances } : level;
}

const intGrids = (level: Level) => level.layerInstances?.filter(({ __type }) => __type === "IntGrid") ?? [];

function choice(name: "level" | "layer", labels: readonly string[], chosen: number): Imported["choices"][number] {
  const options = labels.map((label, index) => ({ value: String(index), label: () => label }));
  return { name, label: () => words().importing[name], options, value: String(chosen) };
}

export const ldtk: Importer = {
  opens: (document) => isProject(document) || isLevel(document),

  async read(main, others, picks) {
    const projectFile = isProject(main) ? main : others.find(isProject);
    const project = projectFile && shaped(projectSchema, projectFile);
    const inWorlds = project?.worlds.flatMap((world) =>
      world.levels.map((level) => ({ ...level, identifier: `${world.identifier} / ${level.identifier}` })),
    );
    const listed = project
      ? [...project.levels, ...(inWorlds ?? [])]
      : others.filter(isLevel).map((file) => shaped(levelSchema, file));
    const all = listed.map((level) => withLayers(level, others));
    const levelIndex = Number(
      picks.level ??
        Math.max(
          0,
          all.findIndex((level) => intGrids(level).length > 0),
        ),
    );
    const level = all[levelIndex];
    if (level && !level.layerInstances)
      throw new Refusal("file.levelMissing", level.externalRelPath ?? level.identifier);
    const layers = level ? intGrids(level) : [];
    // The first layer is the top one.
    const layerIndex = layers[Number(picks.layer)]
      ? Number(picks.layer)
      : Math.max(
          0,
          layers.findIndex(({ intGridCsv }) => intGridCsv.some(Boolean)),
        );
    const layer = layers[layerIndex];
    if (!layer) throw new Refusal("file.noIntGrid");
    checkSize(layer.__cWid, layer.__cHei);
    if (layer.intGridCsv.length !== layer.__cWid * layer.__cHei || !layer.intGridCsv.every(Number.isInteger))
      throw new Refusal("file.layer", layer.__identifier);

    const values = project?.defs.layers.find(({ uid }) => uid === layer.layerDefUid)?.intGridValues ?? [];
    const empty = picks.empty ?? "floor";
    const walls: string[] = [];
    const terrainOf = (id: number): [string, Terrain] => {
      if (id === 0) return emptyTile(empty);
      const defined = values.find((entry) => entry.value === id);
      const name = defined?.identifier ?? `${layer.__identifier} ${id}`;
      const isWall = empty === "floor" && wallWords.test(name);
      if (isWall) walls.push(name);
      return [String(id), { name, color: defined?.color, cost: isWall ? null : 1 }];
    };
    const scene = sceneOfIds(layer.intGridCsv as number[], layer.__cWid, terrainOf);
    const notices = [{ text: () => words().importing.noCosts(walls.join(", ")) }];
    if (!project) notices.push({ text: () => words().importing.missingProject });
    const choices = [
      choice(
        "level",
        all.map(({ identifier }) => identifier),
        levelIndex,
      ),
      choice(
        "layer",
        layers.map(({ __identifier }) => __identifier),
        layerIndex,
      ),
      emptyTileChoice(empty),
    ];
    return { scene, notices, choices };
  },
};
