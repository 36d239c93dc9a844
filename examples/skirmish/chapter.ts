// The chapter's map, its armies and its rules. TileReach does the moving and the seeing, and the game the fighting.
import type { Board, FullUnit, SceneInput, Tile } from "tilereach";

export const [blue, red, green] = [0, 1, 2];
const village = { x: 3, y: 0 };
const fullHealth = 4;

export const scene = {
  map: [
    "...v..~..f..",
    "..f...~.....",
    "......~..f..",
    "....^..f....",
    "....^.......",
    "..f...~..f..",
    "......~.....",
    "..f...~..f..",
  ],
  terrain: {
    ".": { name: "grass", cost: 1 },
    v: { name: "village", cost: 1 },
    f: { name: "wood", cost: 2, hides: true },
    "^": { name: "trap", cost: 1, harm: 1 },
    "~": { name: "water", cost: null },
  },
  classes: {
    Lord: { mp: 5, attack: [1, 1], vision: 4 },
    Archer: { mp: 5, attack: [2, 2], vision: 5 },
    Healer: { mp: 5, attack: [1, 1], vision: 3 },
    Rider: { mp: 7, attack: [1, 1], vision: 4, costs: { f: 3 } },
    Militia: { mp: 4, attack: [1, 1], vision: 3 },
    Bandit: { mp: 4, attack: [1, 1], vision: 3, terrain: { "^": {} } },
    Chief: { mp: 3, attack: [1, 2], vision: 3 },
  },
  teams: { [blue]: { name: "blue" }, [red]: { name: "red" }, [green]: { name: "green", side: blue } },
  units: [
    { id: "lord", class: "Lord", x: 4, y: 2 },
    { id: "archer", class: "Archer", x: 2, y: 4 },
    { id: "healer", class: "Healer", x: 1, y: 2 },
    { id: "militia", class: "Militia", team: green, x: 3, y: 6 },
    { id: "lurker", class: "Bandit", team: red, x: 7, y: 3 },
    { id: "raider", class: "Bandit", team: red, x: 10, y: 6 },
    { id: "chief", class: "Chief", team: red, x: 11, y: 1 },
  ],
  // Acting takes all of a unit's MP, so the board knows who has had their go.
  rules: { attackNeedsMp: true },
} as const satisfies SceneInput;

/** Nothing in a game is ever changed, so Undo only has to keep the old ones. */
export interface Game {
  board: Board;
  /** By a unit's id. */
  wounds: Readonly<Record<string, number>>;
  /** What has happened since the player last acted. */
  news: readonly string[];
  hasRecruit?: boolean;
}

export const healthOf = ({ wounds }: Game, { id = "" }: FullUnit) => fullHealth - (wounds[id] ?? 0);

export function outcome({ board }: Game): "win" | "lose" | null {
  if (board.unitWithId("lord") === null) return "lose";
  return board.unitWithId("chief") === null ? "win" : null;
}

const told = (game: Game, news: string): Game => ({ ...game, news: [...game.news, news] });

/** Harm below 0 heals. */
function hurt(game: Game, index: number, harm: number): Game {
  const unit = game.board.unit(index);
  if (!unit?.id) return game;
  const next = { ...game, wounds: { ...game.wounds, [unit.id]: Math.max((game.wounds[unit.id] ?? 0) + harm, 0) } };
  return healthOf(next, unit) > 0 ? next : told({ ...next, board: next.board.remove(index) }, `The ${unit.id} falls.`);
}

/** A unit plans with what its side knows. */
export const rangeOf = ({ board }: Game, unit: number) => board.seenBy(board.unit(unit)?.team ?? blue).range(unit);

export const targetsOf = (game: Game, unit: number): number[] =>
  rangeOf(game, unit).targets({ allies: game.board.unit(unit)?.class === "Healer" });

/** The path is then played on the true board, where a hidden enemy may cut it short. */
function follow(game: Game, unit: number, path: readonly Tile[]): Game {
  const { board, illegal, harm } = game.board.travel(unit, path);
  const id = board.unit(unit)?.id;
  let next = { ...game, board };
  if (illegal) next = told(next, `The ${id} is ambushed.`);
  return harm > 0 ? hurt(told(next, `The ${id} steps in a trap.`), unit, harm) : next;
}

function withRecruit(game: Game): Game {
  const { board } = game;
  const isVisited = board.unitsOf(blue).some((unit) => unit === board.unitAt(village.x, village.y));
  const [x, y] = [village.x - 1, village.y];
  if (game.hasRecruit || !isVisited || board.unitAt(x, y) !== null) return game;
  return told(
    { ...game, hasRecruit: true, board: board.add({ id: "rider", class: "Rider", x, y }) },
    "A rider joins you.",
  );
}

export const move = (game: Game, unit: number, { x, y }: Tile): Game =>
  withRecruit(follow(game, unit, rangeOf(game, unit).safestPathTo(x, y) ?? []));

/** Walks to where the other unit is in reach, and hits or heals it. */
export function act(game: Game, unit: number, other: number): Game {
  const [stand] = rangeOf(game, unit).attackOn(other);
  const there = stand ? move(game, unit, stand) : game;
  const actor = there.board.unit(unit);
  // A trap or an ambush may have come first.
  if (!actor || there.board.range(unit).attackOn(other).length === 0) return there;
  const heals = actor.class === "Healer";
  const done = { ...there, board: there.board.update(unit, { mpLeft: 0 }) };
  const news = `The ${actor.id} ${heals ? "heals" : "hits"} the ${there.board.unit(other)?.id}.`;
  return hurt(told(done, news), other, heals ? -2 : actor.team === red ? 1 : 2);
}

/** The whole AI: hit an enemy in reach, or else head for one that is known. The raider makes for the village. */
function playByItself(game: Game, index: number): Game {
  const unit = game.board.unit(index);
  if (!unit || outcome(game)) return game;
  const [enemy] = targetsOf(game, index);
  if (enemy !== undefined) return act(game, index, enemy);
  const known = game.board.seenBy(unit.team ?? blue);
  const way = known.approach(index) ?? (unit.id === "raider" ? known.approach(index, [village]) : null);
  return way ? follow(game, index, way.path) : game;
}

const withNewTurn = (game: Game, team: number): Game => ({ ...game, board: game.board.newTurn(team) });
const playTeam = (game: Game, team: number) => game.board.unitsOf(team).reduce(playByItself, withNewTurn(game, team));

export const endTurn = (game: Game): Game => withNewTurn([green, red].reduce(playTeam, game), blue);
