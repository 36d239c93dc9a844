#include "goals.hpp"

#include "../paths.hpp"
#include "../solvers/search.hpp"
#include "../sorting.hpp"

#include <utility>

namespace tilereach {

std::optional<Approach> searchForGoals(const Movement& movement, Tile start, const Goals& goals, Effort& effort) {
  // All zero between searches. It is lent out, so that an exception leaves none half used.
  thread_local std::vector<std::int64_t> spare;
  thread_local LongSearch::Scratch scratch;
  std::vector<std::int64_t> levels = std::exchange(spare, {});
  if (levels.size() < movement.stateCount()) levels.resize(movement.stateCount());
  const Layout& layout = movement.layout();
  std::vector<Cell> cells;
  goals.forEachIn(
      movement.grid().box(), [] { return INT32_MAX; }, [&](Tile goal) { cells.push_back(layout.cellOf(goal)); });
  sortAll(cells);

  LongSearch search(movement, start, limits::side, levels.data(), scratch, effort);
  search.setOut(start, endlessMp);
  Extent extent(start);
  Nearest nearest(movement, start);
  while (const auto reached = search.next()) {
    extent.add(reached->state.tile);
    if (reached->mp < nearest.left()) break;
    if (std::binary_search(cells.begin(), cells.end(), reached->state.cell)) {
      nearest.weigh(reached->state.tile, reached->mp);
    }
  }
  std::optional<Approach> way;
  if (nearest.left() >= 0) {
    WayBack back(movement, nearest.tile());
    back.extend([&](const State& state) { return levels[state.cell] - 1; },
                [start](Tile tile) { return tile == start; });
    way = {back.finish(), endlessMp - nearest.left()};
  }
  search.forgetWaiting();
  forTilesIn(extent.box(), [&](Tile tile) { levels[layout.cellOf(tile)] = 0; });
  spare = std::move(levels);
  return way;
}

} // namespace tilereach
