#include "queries/goals.hpp"

#include "queries/paths.hpp"
#include "search/scratch.hpp"
#include "support/sorting.hpp"

#include <utility>

namespace tilereach {

std::optional<Approach> searchForGoals(const Movement& movement, Tile start, const Goals& goals, Deadline& deadline) {
  Scratch& scratch = scratchFor(movement.layout());
  // It is all zero between searches. It is borrowed, so that an exception leaves none half used.
  std::vector<std::int64_t> levels = std::exchange(scratch.longLevels, {});
  if (levels.size() < movement.stateCount()) levels.resize(movement.stateCount());
  const Layout& layout = movement.layout();
  std::vector<Cell> cells;
  goals.forEachIn(
      movement.grid().box(), [] { return INT32_MAX; }, [&](Tile goal) { cells.push_back(layout.cellOf(goal)); });
  sortAll(cells);

  LongSearch search(movement, start, limits::side, levels.data(), scratch.longQueue, scratch.influence, deadline);
  search.addSource(movement.startOn(start), endlessMp);
  Extent extent(start);
  Nearest nearest(movement, start);
  while (const auto reached = search.next()) {
    extent.add(reached->state.tile);
    if (reached->mp < nearest.left()) break;
    if (std::binary_search(cells.begin(), cells.end(), reached->state.cell)) {
      nearest.consider(reached->state.tile, reached->mp);
    }
  }
  std::optional<Approach> way;
  if (nearest.left() >= 0) {
    PathTracer back(movement, nearest.tile());
    back.extend([&](const State& state) { return levels[state.cell] - 1; },
                [start](Tile tile) { return tile == start; });
    way = {back.finish(), endlessMp - nearest.left()};
  }
  search.forgetWaiting();
  forTilesIn(extent.box(), [&](Tile tile) { levels[layout.cellOf(tile)] = 0; });
  scratch.longLevels = std::move(levels);
  return way;
}

} // namespace tilereach
