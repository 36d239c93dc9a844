// The screen of a small game on TileReach. chapter.ts has the game itself.
import { load } from "tilereach";
import { act, blue, endTurn, type Game, healthOf, move, outcome, rangeOf, scene, targetsOf } from "./chapter.ts";

const opening: Game = { board: (await load()).board(scene), wounds: {}, news: [] };
const { width, height } = opening.board;

let game = opening;
let history: Game[] = [];
let chosen: number | null = null;

const element = (id: string) => document.getElementById(id) as HTMLElement;

function show(next: Game, past = [...history, game]): void {
  [game, history, chosen] = [next, past, null];
  draw();
}

const withoutNews = (): Game => ({ ...game, news: [] });

function tap(x: number, y: number): void {
  if (outcome(game)) return;
  const there = game.board.seenBy(blue).unitAt(x, y);
  if (chosen !== null && there !== null && targetsOf(game, chosen).includes(there)) {
    show(act(withoutNews(), chosen, there));
  } else if (chosen !== null && there === null && rangeOf(game, chosen).canStop(x, y)) {
    show(move(withoutNews(), chosen, { x, y }));
  } else {
    chosen = game.board.unitsOf(blue).find((unit) => unit === there && unit !== chosen) ?? null;
    draw();
  }
}

const cells = Array.from({ length: width * height }, (_, index) => {
  const [x, y] = [index % width, Math.floor(index / width)];
  const button = element("map").appendChild(document.createElement("button"));
  button.addEventListener("click", () => tap(x, y));
  return { x, y, button, ground: scene.terrain[opening.board.key(x, y) as keyof typeof scene.terrain].name };
});

function statusLine(): string {
  if (outcome(game)) return `You ${outcome(game)}.`;
  return chosen === null ? "Choose a blue unit." : "Choose a yellow tile to move, or a ringed unit to hit or heal.";
}

function draw(): void {
  const [known, visible] = [game.board.seenBy(blue), game.board.visible(blue)];
  const range = chosen === null ? null : rangeOf(game, chosen);
  const targets = chosen === null ? [] : targetsOf(game, chosen);
  for (const { x, y, button, ground } of cells) {
    const index = known.unitAt(x, y) ?? -1;
    const unit = known.unit(index);
    const team = unit?.team ?? blue;
    const marks = [
      unit ? scene.teams[team]?.name : ground,
      !visible.at(x, y) && "fog",
      team === blue && unit?.mpLeft === 0 && "done",
      index === chosen ? "chosen" : range?.canStop(x, y) && "reach",
      targets.includes(index) && "target",
    ].filter(Boolean);
    button.className = marks.join(" ");
    button.textContent = unit ? `${unit.class?.[0]}${healthOf(game, unit)}` : "";
    button.ariaLabel = `${x}, ${y}: ${marks.join(" ")}${unit ? `, ${unit.class}, health ${healthOf(game, unit)}` : ""}`;
  }
  element("status").textContent = statusLine();
  element("news").textContent = game.news.join(" ");
}

element("map").style.setProperty("--width", String(width));
element("end").addEventListener("click", () => outcome(game) || show(endTurn(withoutNews())));
element("undo").addEventListener("click", () => show(history.at(-1) ?? game, history.slice(0, -1)));
element("restart").addEventListener("click", () => show(opening, []));
draw();
