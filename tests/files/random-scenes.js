// Seeded scenes with every rule, and the answers to compare them by.
import { dice } from "../session/dice.js";
import { solver } from "./support.js";

export const grids = ["square", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"];

export const oddNames = [
  '<b a="1">&amp;</b>',
  "]]><!ENTITY x 'y'><!--",
  "\0\x07\x1b\x7f\x85",
  "two\r\nlines\tand\u2028more ",
  "🏹骑士",
  "\ud800\uffff",
  "\\u0041\\",
  "__proto__",
  "../../a.b: c",
  " ",
];

export function randomScene(seed) {
  const { below, pick } = dice(seed);
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, index) => make(index));
  const someOf = (fields) => Object.fromEntries(Object.entries(fields).filter(() => below(3) === 0));
  const byName = (names, make) => Object.fromEntries(names.map((name) => [name, make()]));
  const few = (names) => [...new Set(some(4, () => pick(names)))];
  const [width, height] = [1 + below(11), 1 + below(11)];
  const rows = (make) => Array.from({ length: height }, () => Array.from({ length: width }, make));
  const tile = () => ({ x: below(width), y: below(height) });
  const flag = () => below(3) > 0;
  const cost = () => pick([1, 1, 1, 2, 0.5, 0.07, 3.33, 9999, null]);
  const name = () => pick(oddNames);
  const declared = few(["f", "w", "1", "#", ...oddNames]);
  const keys = [...declared, "1", "1", ".", "2.5", "#"];
  const kinds = [...new Set(["wall", ...few(oddNames)])];
  const classNames = few(["Knight", ...oddNames]);
  const onTerrain = () => someOf({ stops: flag(), passOnly: flag(), harm: below(4) });
  const onEdge = () => someOf({ cost: cost(), extra: pick([0, 1, 0.25]), stops: flag() });
  const attack = () => pick([[1, 1], [0, 2], [[2, 2]], JSON.parse("[[1, 1], [3, 4]]")]);
  const traits = () => ({
    ...someOf({ mp: pick([0, 3, 4.5, 9]), attack: attack(), size: pick([1, 1, 2, 3]), vision: below(5) }),
    ...someOf({ indirect: flag(), skirmisher: flag(), zoc: flag(), passEnemies: flag() }),
    ...someOf({ climb: pick([0, 1.5]), drop: below(4), climbCost: pick([0, 0.5]) }),
  });
  const unit = (index) => ({
    ...tile(),
    ...traits(),
    ...(below(4) === 0 && someOf({ attack: null, climb: null, drop: null, vision: null })),
    ...someOf({ mpLeft: below(9), moved: flag(), oddDiagonal: flag(), id: `${name()}${index}`, name: name() }),
    ...someOf({ team: pick([0, 1, 2, -7]) }),
    ...(classNames.length > 0 && flag() ? { class: pick(classNames) } : { mp: 1 + below(7) }),
  });
  const scene = {
    version: 1,
    grid: grids[seed % grids.length],
    map: rows(() => pick(keys)),
    ...someOf({ heights: flag() ? rows(() => below(4)) : rows(() => pick([0, 1, -2.25, 12, 9999])) }),
    terrain: byName(declared, () => ({
      cost: cost(),
      ...onTerrain(),
      ...someOf({ name: name(), color: pick(["#a1b2c3", "red", name()]), opaque: flag(), hides: flag() }),
    })),
    edgeKinds: byName(kinds, () => ({ ...onEdge(), ...someOf({ opaque: flag(), name: name() }) })),
    crossings: some(2, () => ({ kind: pick(kinds), from: [pick(keys)], to: [pick(keys), "7"] })),
    classes: byName(classNames, () => ({
      mp: 4,
      ...traits(),
      costs: byName(few([...keys, "7"]), cost),
      ...someOf({ terrain: byName(few(keys), onTerrain), edges: byName(few(kinds), onEdge) }),
    })),
    teams: { 2: { name: name(), side: below(3) } },
    units: [],
    rules: {
      ...someOf({ zoc: pick(["stop", "forbid", "slide"]), lastStep: "anyLeft", passAllies: false, passCost: 0.5 }),
      ...someOf({ diagonalCost: 1.41, cutCorners: true, secondDiagonal: 1 }),
      ...someOf({ attackNeedsMp: true, heightBlocksSight: true }),
    },
    ...someOf({ title: name(), objectives: [tile(), tile()], notes: [{ ...tile(), text: name() }] }),
  };
  // Units that overlap and edges on one step are errors, so each is tried first.
  function addIfValid(list, item) {
    const longer = [...(scene[list] ?? []), item];
    try {
      solver.board({ ...scene, [list]: longer }).dispose();
      scene[list] = longer;
    } catch (error) {
      if (!error.code) throw error;
    }
  }
  for (const from of some(14, tile)) {
    const to = flag() ? { x: from.x + below(2), y: from.y + below(2) } : tile();
    addIfValid("edges", { kind: pick(kinds), from, to, ...someOf({ oneWay: flag() }) });
  }
  for (const one of some(9, unit)) addIfValid("units", one);
  const actor = () => (scene.units.length > 0 && flag() ? below(scene.units.length) : "help");
  scene.plan = some(6, () =>
    pick([
      { do: "move", unit: actor(), path: [tile(), tile()], note: name() },
      { do: "defeat", unit: actor() },
      { do: "arrive", unit: { ...tile(), mp: 3 }, tag: "help" },
      { do: "paint", key: pick(keys), tiles: [tile()] },
      { do: "door", from: tile(), to: tile(), kind: pick(kinds) },
      { do: "endTurn" },
    ]),
  );
  scene.view = someOf({ unit: 0, target: tile(), show: "danger", kept: [0], fog: 1, step: 0 });
  return scene;
}

export function answersOf(scene) {
  const board = solver.board(scene);
  return scene.units.map(({ team = 0 }, unit) => {
    const range = board.range(unit);
    const tables = [board.attack(unit), board.turns(unit), board.sight(unit), board.danger(team), board.visible(team)];
    return [range.tiles().map((tile) => [tile, range.pathTo(tile.x, tile.y)]), tables.map(({ values }) => values)];
  });
}

/** A row may be a string or a list. */
export const withPlainRows = (scene) => ({
  ...scene,
  map: scene.map.map((row) => [...row]),
  heights:
    (scene.heights?.some((row) => [...row].some(Number)) && scene.heights.map((row) => [...row].map(Number))) ||
    undefined,
});
