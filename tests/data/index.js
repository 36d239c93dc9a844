// The test data, for the tests in JavaScript.
import { readFileSync } from "node:fs";

export const dataText = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

export const cases = (...names) => names.flatMap((name) => JSON.parse(dataText(`cases/${name}.json`)));
export const sceneCases = cases("basic", "exposure", "rules", "wesnoth-engine", "edges", "height", "tabletop", "size", "sight", "armies", "ground");
export const classicText = dataText("cases/classic-map.txt");
export const classicTable = dataText("cases/classic-table.txt").trim();
