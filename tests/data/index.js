// The test data, for the tests in JavaScript.
import { readFileSync } from "node:fs";


export const dataText = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const cases = (...names) => names.flatMap((name) => JSON.parse(dataText(`cases/${name}.json`)));
const all = cases("basic", "rules", "wesnoth-engine", "map-text", "more-text");

export const sceneCases = all.filter((one) => "scene" in one);
export const textCases = all.filter((one) => "text" in one);
export const classicText = dataText("cases/classic-map.txt");
export const classicTable = dataText("cases/classic-table.txt").trim();
