// The one range that lives in wasm. The wrapper solves an older one again when it is needed.
#include "numbers.hpp"
#include "values.hpp"

#include <emscripten/bind.h>

#include <array>

namespace tilereach::wasm {
namespace {

Range current;

/// Describes `current` at a fixed address, so that a query crosses into wasm once. src/levels.ts reads it.
std::array<std::int32_t, 13> header;

void describeCurrent() {
  const Levels& levels = current.levels();
  const auto address = levels.inBytes ? reinterpret_cast<std::intptr_t>(levels.bytes.data() + levels.first)
                                      : reinterpret_cast<std::intptr_t>(levels.words.data() + levels.first);
  header = {current.count(),   levels.box.x,      levels.box.y, levels.box.width,    levels.box.height,
            levels.stride,     levels.scale,      levels.rest,  int{levels.inBytes}, static_cast<std::int32_t>(address),
            current.start().x, current.start().y, current.mp()};
}

std::intptr_t headerAddress() { return reinterpret_cast<std::intptr_t>(header.data()); }

/// Returns whether it could. A what-if that gives one coordinate keeps the unit's other.
bool solve(Handle handle, int unit, int x, int y, int mp) {
  const Board& board = boardAt(handle);
  WhatIf whatIf{{}, given(mp)};
  if (x != absent || y != absent) {
    const Tile place = x != absent && y != absent ? Tile{} : board.placeOf(unit).value_or(Tile{});
    whatIf.at = Tile{given(x).value_or(place.x), given(y).value_or(place.y)};
  }
  const std::optional<Error> error = findRangeInto(current, board, unit, whatIf);
  if (error)
    failed(*error);
  else
    describeCurrent();
  return !error;
}

void solvePayingForTileLeft() {
  current = payingForTileLeft(current);
  describeCurrent();
}

val copyOfTiles() {
  std::vector<int> numbers(std::size_t{2} * current.count());
  current.forEach([to = numbers.begin()](Tile tile, Points left) mutable {
    *to++ = tile.x | tile.y << 16;
    *to++ = left;
  });
  return copyOf(numbers);
}

std::intptr_t listBytes() { return listOf(current); }
NumberList targets() { return numbersOf(findTargets(current)); }
NumberList attackFrom(int x, int y) { return numbersOf(findAttackFrom(current, {x, y})); }
NumberList attackOn(int unit) { return numbersOf(findAttackOn(current, unit)); }
NumberList pathTo(int x, int y) { return numbersOf(current.pathTo({x, y})); }
val pathByHighest(int x, int y) { return toJs(highestNeighbourPath(current, {x, y})); }
std::string table(bool classic) { return current.table(classic ? TableStyle::classic : TableStyle::aligned); }

val reason(int x, int y) {
  const Result<Reason> found = findReason(current, {x, y});
  if (!found) return toJs(found.error());
  return object({{"obstacle", val(static_cast<int>(found->obstacle))}, {"mpNeeded", toJs(found->mpNeeded)}});
}

val story(int method) {
  const Story found = storyOf(current, static_cast<Method>(method));
  std::vector<int> numbers;
  for (const auto& [act, from, to, held, price, offer, before, stage] : found.moments) {
    for (const int number : {static_cast<int>(act), from.x, from.y, to.x, to.y, held, price, offer, before, stage}) {
      numbers.push_back(number);
    }
  }
  return object(
      {{"numbers", copyOf(numbers)}, {"complete", val(found.complete)}, {"valuesPerTile", val(found.valuesPerTile)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(range) {
  emscripten::function("headerAddress", headerAddress);
  emscripten::function("solve", solve);
  emscripten::function("solvePayingForTileLeft", solvePayingForTileLeft);
  emscripten::function("listBytes", listBytes);
  emscripten::function("copyOfTiles", copyOfTiles);
  emscripten::function("targets", targets);
  emscripten::function("attackFrom", attackFrom);
  emscripten::function("attackOn", attackOn);
  emscripten::function("pathTo", pathTo);
  emscripten::function("highestNeighbourPath", pathByHighest);
  emscripten::function("table", table);
  emscripten::function("whyNot", reason);
  emscripten::function("story", story);
}

} // namespace tilereach::wasm
