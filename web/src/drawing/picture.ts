// Everything that is drawn over the ground, worked out from the state.
import { computed } from "@preact/signals-core";
import type { Tile, Unit } from "tilereach";
import { comparison, firstDifference } from "../learn/check.ts";
import { slide } from "../learn/lesson.ts";
import { explanation, overlay, path, range, threats, walk } from "../state/answers.ts";
import { board, scene, selected, selectedUnit, shownOverlay, target } from "../state/store.ts";
import { carriedAt, isLifted, outlined, pointed, showsCursor } from "../state/tools.ts";
import { shownName, words } from "../wording/index.ts";
import { geometry } from "./camera.ts";
import { rgba } from "./colours.ts";
import type { Frame } from "./frame.ts";
import { type Arrow, drawArrow, drawBox, drawMarks, drawPiece, type Marks, type Piece, teamColour } from "./pieces.ts";
import { drawColours, drawLabels, drawOutline } from "./wash-layer.ts";
import { overlayWash, remainingWash, type Wash } from "./washes.ts";

/** The view's table, or the last one while a worker makes the next, if that fits the map. */
const shownTable = computed(() => {
  const table = overlay.value.value ?? overlay.value.outdated;
  const { width, height } = board.value;
  return table?.kind === shownOverlay.value && table.width === width && table.values.length === width * height
    ? table
    : undefined;
});

export const wash = computed((): Wash | null => {
  const reach = range.value;
  if (!reach) return null;
  if (slide.value) return remainingWash(slide.value.valueAt, reach.mp);
  if (shownTable.value && !comparison.value) return overlayWash(shownTable.value, reach);
  const plain = remainingWash((x, y) => reach.remaining(x, y), reach.mp);
  if (!comparison.value?.differences.length) return plain;
  const theirs = new Map(
    comparison.value.differences.map(({ x, y, theirs: text }) => [y * board.value.width + x, text]),
  );
  const theirsAt = (x: number, y: number) => theirs.get(y * board.value.width + x);
  const red = rgba(235, 60, 45, 0.5);
  return {
    colourAt: (x, y) => (theirsAt(x, y) === undefined ? plain.colourAt(x, y) : red),
    labelAt: (x, y) =>
      theirsAt(x, y) === undefined
        ? plain.labelAt(x, y)
        : `${reach.remaining(x, y) ?? "-"}≠${theirsAt(x, y)?.slice(0, 6) || "-"}`,
    legend: [{ colour: red, mark: "≠", text: words().legend.differs }],
  };
});

function arrow(): Arrow | undefined {
  if (slide.value) return { path: slide.value.arrow };
  if (firstDifference.value && !pointed.value) return { path: firstDifference.value.path };
  if (explanation.value.value?.route) return explanation.value.value.route;
  return path.value ? { path: path.value, cost: walk.value?.cost } : undefined;
}

function marks(): Marks[] {
  const one = (tile: Tile | null | undefined) => (tile ? [tile] : []);
  return [
    { style: "lesson", tiles: slide.value?.marked ?? [] },
    { style: "wrong", tiles: one(firstDifference.value?.tile) },
    { style: "pinned", tiles: one(target.value) },
    { style: showsCursor.value ? "cursor" : "pointed", tiles: one(pointed.value) },
  ];
}

function pieceOf(unit: Unit, index: number): Piece {
  const isSelected = index === selected.value;
  const initial = [...shownName(unit.name || unit.class || "")][0];
  const table = shownTable.value;
  const isFriend = (unit.team ?? 0) === (selectedUnit.value?.team ?? 0);
  const standsOut = isSelected && (scene.value.units.length > 1 || isLifted.value);
  return {
    at: (isSelected && carriedAt.value) || geometry.value.centre(unit.x, unit.y),
    team: unit.team ?? 0,
    label: isSelected || !initial ? String(unit.mpLeft ?? unit.mp) : initial,
    ring: threats.value.value?.includes(index) ? "threat" : standsOut ? "selected" : undefined,
    danger: table?.kind === "danger" && isFriend ? table.values[unit.y * table.width + unit.x] : 0,
    isLifted: isSelected && (isLifted.value || carriedAt.value !== null),
  };
}

/** The view's colours, labels and outline. It changes far less often than the pointer moves. */
export const viewLayer = computed(() => {
  const [shown, reach, lesson, now] = [wash.value, range.value, slide.value, board.value];
  return (frame: Frame): void => {
    if (!shown || !reach) return;
    drawColours(frame, shown);
    drawOutline(frame, (x, y) => (lesson ? lesson.valueAt(x, y) : reach.remaining(x, y)) !== null, reach.bounds);
    drawLabels(frame, shown, (x, y) => now.unitAt(x, y) !== null);
  };
});

export const pieceLayer = computed(() => {
  const [shownArrow, shownMarks, box] = [arrow(), marks(), outlined.value];
  const colour = teamColour(selectedUnit.value?.team ?? 0);
  const { units } = scene.value;
  const pieces = units.map(pieceOf);
  const top = selected.value;
  return (frame: Frame): void => {
    for (const some of shownMarks) drawMarks(frame, some);
    if (box) drawBox(frame, box);
    if (shownArrow) drawArrow(frame, shownArrow, colour);
    for (const [index, piece] of pieces.entries())
      if (index !== top && frame.shows(units[index] as Unit)) drawPiece(frame, piece);
    if (top !== null) drawPiece(frame, pieces[top] as Piece);
  };
});
