// The classic methods and slips.
#include "cache.hpp"
#include "lessons/slips.hpp"
#include "values.hpp"

#include <emscripten/bind.h>

namespace tilereach::wasm {
namespace {

val story(CacheSlot range, int method) {
  const Story found = storyOf(rangeAt(range), static_cast<Method>(method));
  std::vector<int> numbers;
  for (const auto& [act, from, to, held, price, offer, before, stage] : found.moments) {
    for (const int number : {static_cast<int>(act), from.x, from.y, to.x, to.y, held, price, offer, before, stage}) {
      numbers.push_back(number);
    }
  }
  return object(
      {{"numbers", copyOf(numbers)}, {"complete", val(found.complete)}, {"valuesPerTile", val(found.valuesPerTile)}});
}

val pathByHighest(CacheSlot range, int x, int y) { return toJs(highestNeighbourPath(rangeAt(range), {x, y})); }
Outcome solveWithSlip(CacheSlot slot, CacheSlot range) { return keep(slot, payingForTileLeft(rangeAt(range))); }

} // namespace

EMSCRIPTEN_BINDINGS(lessons) {
  emscripten::function("story", story);
  emscripten::function("highestNeighbourPath", pathByHighest);
  emscripten::function("payingForTileLeft", solveWithSlip);
}

} // namespace tilereach::wasm
