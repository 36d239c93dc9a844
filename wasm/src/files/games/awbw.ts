// Advance Wars By Web maps: JSON, or rows of terrain ids with no header.
import * as v from "valibot";
import { pastLimit } from "../../runtime/errors.ts";
import { limits } from "../../runtime/limits.ts";
import type { Edge, Scene, Terrain, Traits, Unit } from "../../schema/scene.ts";
import { fileError } from "../errors.ts";
import type { Document, Importer } from "../importer.ts";
import { listNotice, notice } from "../notices.ts";
import { checkSize, sceneOfIds } from "../tile-ids.ts";
import { count, validated } from "../validate.ts";
import { armies, hidingTerrains, movementTypes, terrains, type UnitType, unitTypes } from "./awbw-tables.ts";
import { costOfDigit, rowsOf } from "./cells.ts";

const kinds = Object.entries(terrains).map(([name, [costs, ids]]) => ({
  name,
  costs,
  ids: ids.split(" ").map(Number),
}));
const kindById = new Map(kinds.flatMap((kind) => kind.ids.map((id) => [id, kind] as const)));
const emptyTerrain = { name: "Empty", costs: "", ids: [0] };

/** The site's maps are a few dozen tiles a side, so a longer text is not one. */
const longestText = 200_000;
/** Numbers this large are unlikely to be costs, so they suggest this format. */
const firstRoad = 15;

const mapSchema = v.object({
  "Size X": count,
  "Size Y": count,
  "Terrain Map": v.array(v.custom<unknown[]>(Array.isArray)),
  "Predeployed Units": v.nullish(
    v.array(
      v.object({ "Unit ID": count, "Unit X": count, "Unit Y": count, "Country Code": v.optional(v.string(), "") }),
    ),
    [],
  ),
});

/** Accepts a text whose cells are all ids or empty. It is "likely" if it has a few bases among plain ground. */
function guessMap(text: string): ReturnType<NonNullable<Importer["guess"]>> {
  if (text.length > longestText || !text.includes(",") || /[^\d,\s]/.test(text)) return undefined;
  const lines = text.trim().split(/[\r\n]+/);
  const ids = lines
    .flatMap((line) => line.split(","))
    .filter((cell) => cell.trim())
    .map(Number);
  if (!ids.every((id) => kindById.has(id))) return undefined;
  const share = (...names: string[]) =>
    ids.filter((id) => names.includes(kindById.get(id)?.name ?? "")).length / ids.length;
  const [headquarters, ground] = [share("HQ", "Lab"), share("Plain", "Wood", "Mountain", "Sea", "Shoal", "Road")];
  const isLikely =
    ids.length >= 25 &&
    headquarters > 0 &&
    headquarters <= 0.1 &&
    share("City", "Base") > 0 &&
    share("Plain", "Sea") >= 0.15 &&
    ground >= 0.4;
  return {
    json: { text },
    likelihood: isLikely ? "likely" : ids.some((id) => id >= firstRoad) ? "possible" : "remote",
  };
}

function contentOf(main: Document) {
  if (!("Terrain Map" in main.json)) {
    const rows = rowsOf(main.json.text as string);
    return { width: rows[0]?.cells.length ?? 0, ids: rows.flatMap(({ cells }) => cells.map(Number)), deployed: [] };
  }
  const {
    "Size X": width,
    "Size Y": height,
    "Terrain Map": columns,
    "Predeployed Units": deployed,
  } = validated(mapSchema, main);
  checkSize(width, height);
  const isWhole = columns.length === width && columns.every((column) => column.length === height);
  // It is kept column by column.
  const cellAt = (at: number) => columns[at % width]?.[Math.floor(at / width)];
  const ids = isWhole
    ? Array.from({ length: width * height }, (_, at) =>
        typeof cellAt(at) === "object" ? (cellAt(at) ? -1 : 0) : Number(cellAt(at)),
      )
    : [];
  if (!isWhole || !ids.every((id) => Number.isInteger(id) && id >= 0))
    throw fileError("file.field", { file: main.name, field: "Terrain Map" });
  if (deployed.length > limits.units) throw pastLimit("limit.units");
  return { width, ids, deployed };
}

const teleporter = 195;
const mostPassages = 100_000;

/** Teleporters cost nothing and cannot be stopped on, so all tiles next to one patch are joined by edges. */
function passagesIn(ids: readonly number[], width: number): Edge[] {
  const tileOf = (at: number) => ({ x: at % width, y: Math.floor(at / width) });
  const sidesOf = (at: number) =>
    [at - width, at % width > 0 ? at - 1 : -1, at % width < width - 1 ? at + 1 : -1, at + width].filter(
      (side) => side in ids,
    );
  const seen = new Set<number>();
  const edges = new Map<string, Edge>();
  for (const [first, id] of ids.entries()) {
    if (id !== teleporter || seen.has(first)) continue;
    const [patch, adjacent] = [new Set([first]), new Set<number>()];
    for (const at of patch) {
      seen.add(at);
      for (const side of sidesOf(at)) if (ids[side] !== 0) (ids[side] === teleporter ? patch : adjacent).add(side);
    }
    if (edges.size + adjacent.size ** 2 / 2 > mostPassages) throw fileError("file.walls", {});
    for (const from of adjacent) {
      for (const to of adjacent)
        if (from < to && !sidesOf(from).includes(to))
          edges.set(`${from} ${to}`, { kind: "teleport", from: tileOf(from), to: tileOf(to) });
    }
  }
  return [...edges.values()];
}

const traitsOf = ([, , mp, vision, attack]: UnitType): Traits => ({
  mp,
  vision,
  ...(attack && { attack }),
  ...(attack && attack[0] > 1 && { indirect: true }),
});

export const awbw: Importer = {
  format: "awbw",
  guess: guessMap,
  roleOf: (json) => ("Terrain Map" in json ? "map" : undefined),
  isDamaged: (text) => /"(Terrain Map|Player Count|Size X)"\s*:/.test(text),

  async read(main, { solver }) {
    const { width, ids, deployed } = contentOf(main);
    const unknown = new Set<string>();
    const digitsByKey = new Map<string, string>();
    const terrainOf = (id: number): [string, Terrain] => {
      if (id !== 0 && !kindById.has(id)) unknown.add(String(id));
      // Armies that join the site get new ids, and all of those are buildings.
      const kind =
        kindById.get(id) ?? (id === 0 ? emptyTerrain : { name: `Terrain ${id}`, costs: "11111---", ids: [id] });
      const key = String(kind.ids[0]);
      digitsByKey.set(key, kind.costs);
      const hides = hidingTerrains.includes(kind.name) && { hides: true };
      return [key, { name: kind.name, cost: costOfDigit(kind.costs[0]), ...hides }];
    };
    const ground = sceneOfIds(solver, ids, width, terrainOf, "square");
    const edges = passagesIn(ids, width);
    const classes = Object.entries(movementTypes).map(([name, typical], index) => {
      const costs = [...digitsByKey].map(([key, digits]) => [key, costOfDigit(digits[index])]);
      return [name, { ...traitsOf(unitTypes.get(typical) as UnitType), costs: Object.fromEntries(costs) }];
    });

    const codes = [...new Set(deployed.map((unit) => unit["Country Code"]))];
    const teams = codes.flatMap((code, team) => (armies.has(code) ? [[team, { ...armies.get(code) }]] : []));
    const units = new Map<number, Unit>();
    for (const { "Unit ID": id, "Unit X": x, "Unit Y": y, "Country Code": code } of deployed) {
      const type = unitTypes.get(id);
      if (!type || x >= width || y >= ground.map.length) continue;
      // Units of one movement type differ, so each has its own traits. A transport must not take its class's attack.
      const [name, movement] = type;
      const team = codes.indexOf(code);
      units.set(y * width + x, { x, y, name, class: movement, team, attack: null, ...traitsOf(type) });
    }
    const scene: Scene = {
      ...ground,
      ...(edges.length > 0 && { edgeKinds: { teleport: { name: "Teleporter" } }, edges }),
      classes: Object.fromEntries(classes),
      ...(teams.length > 0 && { teams: Object.fromEntries(teams) }),
      units: units.size > 0 ? [...units.values()] : ground.units.map(({ x, y }) => ({ x, y, class: "foot" })),
    };
    const notices = [
      ...listNotice("file.unknownTerrain", unknown),
      ...(units.size < deployed.length ? [notice("file.unitsLeftOut", { count: deployed.length - units.size })] : []),
      notice("file.awbw", {}),
    ];
    return { scene, notices };
  },
};
