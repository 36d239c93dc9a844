// A whole plan as an animation: its frames, their captions and how long each stays.
import type { Box, Scene, Tile } from "tilereach";
import { between, type Point } from "../model/geometry/geometry.ts";
import { boxBetween, boxRound, grown, onMap } from "../model/geometry/tiles.ts";
import { isHidden } from "../model/plan/in-fog.ts";
import { type PlayedStep, positionAfter, type Replay } from "../model/plan/replay.ts";
import { words } from "../wording/index.ts";
import type { ShownArt } from "./art.ts";
import { stepLine, turnHeading } from "./captions.ts";
import { pictureAfter } from "./example-picture.ts";
import type { CaptionLine, Film, Picture, Shot } from "./picture-types.ts";
import { tilesOfStep } from "./plan-marks.ts";

/** The frames in which units walk: for the whole plan, for one move, and for one tile of its path. */
const mostWalkingFrames = { plan: 400, move: 10, tile: 2 };
const milliseconds = { walking: 50, start: 1500, step: 900, stepOfLongPlan: 450, end: 2500, longestNote: 30_000 };
const longPlan = 60;
/** A larger map is cut to the tiles where something happens. */
const mostTilesAcross = 32;
const mostSamples = 16;

/** About 17 letters a second. A Chinese character is worth three or four. */
function readingTime(note = ""): number {
  const letters = [...note].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 3.5 : 1), 0);
  return Math.min(Math.round(letters) * 60, milliseconds.longestNote);
}

/** The picture with the last move under way. */
function partWay(picture: Picture, share: number): Picture {
  const { steps, pieces } = picture.foreground;
  const move = steps.at(-1);
  const end = move?.tiles.at(-1);
  if (!move || !end) return picture;
  const walked = share * (move.tiles.length - 1);
  const centres = move.tiles.slice(Math.floor(walked)).map(({ x, y }) => picture.ground.geometry.centre(x, y));
  const at = between(centres[0] as Point, centres[1] as Point, walked % 1);
  const foreground = {
    ...picture.foreground,
    steps: steps.with(-1, { ...move, walked }),
    pieces: pieces.map((piece) => (piece.tile.x === end.x && piece.tile.y === end.y ? { ...piece, at } : piece)),
  };
  return { ...picture, foreground };
}

/** Only what the side in fog knows counts, or the cut would tell where the others are. */
function boxOfAction(start: Picture, tiles: readonly Tile[]): Box {
  const { board } = start.ground;
  const { pieces, notes } = start.foreground;
  const boxes = [...pieces.map(({ tile }) => tile), ...notes, ...tiles].map((tile) => boxBetween(tile, tile));
  const whole = { x: 0, y: 0, width: board.width, height: board.height };
  if (Math.max(board.width, board.height) <= mostTilesAcross || boxes.length === 0) return whole;
  const margin = 3 + Math.max(...pieces.map(({ size }) => size), 1);
  const box = grown(
    boxes.reduce((all, one) => boxRound(all, one)),
    margin,
  );
  return boxBetween(onMap(board, box), onMap(board, { x: box.x + box.width - 1, y: box.y + box.height - 1 }));
}

/** The start, the end, and the first step of each look, so that every colour is in one of them. */
function sampledCounts({ steps }: Replay, lines: readonly CaptionLine[]): number[] {
  const firsts = new Map<string, number>();
  for (const [index, { step }] of steps.entries()) {
    const look = step.do === "paint" ? `paint ${step.key}` : `${step.do} ${lines[index]?.number?.colour}`;
    if (!firsts.has(look)) firsts.set(look, index + 1);
  }
  return [...new Set([0, steps.length, ...firsts.values()])].slice(0, mostSamples);
}

/** `breathe` is awaited between steps, since in fog each takes the solver a while. */
export async function filmOf(level: Scene, replay: Replay, breathe: () => unknown, art?: ShownArt): Promise<Film> {
  const { steps } = replay;
  const lines: CaptionLine[] = [];
  for (const played of steps) {
    lines.push(stepLine(played, level));
    tilesOfStep(played, level);
    await breathe();
  }
  const walkOf = (played?: PlayedStep) =>
    played?.step.do === "move" && !played.fault ? tilesOfStep(played, level).length - 1 : 0;
  const framesEach = Math.floor(mostWalkingFrames.plan / steps.filter((played) => walkOf(played) > 0).length);
  const usual = steps.length > longPlan ? milliseconds.stepOfLongPlan : milliseconds.step;

  function stayOf(count: number): number {
    const [played, next] = [steps[count - 1], steps[count]];
    if (!played || !next) return played ? milliseconds.end : milliseconds.start;
    // A run of hidden steps has nothing to look at.
    if (isHidden(played, level) && isHidden(next, level)) return milliseconds.walking;
    return played.step.do === "endTurn" ? usual / 1.5 : usual;
  }

  function shotsOf(count: number): Shot[] {
    const played = steps[count - 1];
    const picture = pictureAfter(level, replay, count, art);
    const line = lines[count - 1] ?? { text: words().pictures.start };
    const caption = { heading: turnHeading(positionAfter(replay, count), level), line, share: count / steps.length };
    const walking = Math.min(walkOf(played) * mostWalkingFrames.tile - 1, mostWalkingFrames.move, framesEach);
    const onTheWay = Array.from({ length: Math.max(walking, 0) }, (_, frame) => ({
      ...caption,
      picture: partWay(picture, (frame + 1) / (walking + 1)),
      milliseconds: milliseconds.walking,
    }));
    return [...onTheWay, { ...caption, picture, milliseconds: stayOf(count) + readingTime(line.note) }];
  }

  const tiles = steps.flatMap((played) => tilesOfStep(played, level));
  const box = boxOfAction(pictureAfter(level, replay, 0), tiles);
  return { title: level.title, box, lines, samples: sampledCounts(replay, lines), shotsOf };
}
