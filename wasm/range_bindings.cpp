// The one range that lives in wasm. The wrapper solves an older one again when it is needed.
#include "values.hpp"

#include <emscripten/bind.h>

#include <array>

namespace tilereach::wasm {
namespace {

Range current;
Error lastFailure;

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
  if ((x != absent || y != absent) && static_cast<std::size_t>(unit) < board.units().size()) {
    whatIf.at = Tile{given(x).value_or(board.units()[unit].at.x), given(y).value_or(board.units()[unit].at.y)};
  }
  const std::optional<Error> error = findRangeInto(current, board, unit, whatIf);
  if (error)
    lastFailure = *error;
  else
    describeCurrent();
  return !error;
}

val solveFailure() { return toJs(lastFailure); }

void solvePayingForTileLeft() {
  current = payingForTileLeft(current);
  describeCurrent();
}

val pathTo(int x, int y) { return toJs(current.pathTo({x, y})); }
val pathByHighest(int x, int y) { return toJs(highestNeighbourPath(current, {x, y})); }
std::string table(bool classic) { return current.table(classic ? TableStyle::classic : TableStyle::aligned); }

val reason(int x, int y) {
  const Reason found = whyNot(current, {x, y});
  return object({{"obstacle", val(static_cast<int>(found.obstacle))}, {"mpNeeded", toJs(found.mpNeeded)}});
}

val traced(bool scan) {
  const Trace found = trace(current, scan ? Method::scan : Method::rounds);
  std::vector<int> numbers;
  for (const Visit& visit : found.visits) {
    for (const int number : {visit.from.x, visit.from.y, visit.to.x, visit.to.y, static_cast<int>(visit.outcome),
                             visit.offer, visit.stage}) {
      numbers.push_back(number);
    }
  }
  return object({{"numbers", copyOf(numbers)}, {"complete", val(found.complete)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(range) {
  emscripten::function("headerAddress", headerAddress);
  emscripten::function("solve", solve);
  emscripten::function("solveFailure", solveFailure);
  emscripten::function("solvePayingForTileLeft", solvePayingForTileLeft);
  emscripten::function("pathTo", pathTo);
  emscripten::function("highestNeighbourPath", pathByHighest);
  emscripten::function("table", table);
  emscripten::function("whyNot", reason);
  emscripten::function("trace", traced);
}

} // namespace tilereach::wasm
