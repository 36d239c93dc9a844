// Distances: one search backwards from the goals.
#include <tilereach/tactics.hpp>

#include "board/checks.hpp"
#include "search/dijkstra.hpp"

namespace tilereach {

Result<Table<std::int64_t>> findDistances(const Board& board, int unit, std::span<const Tile> goals,
                                          const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  if (auto error = validateGoals(board.grid(), goals)) return *error;
  const Grid& grid = board.grid();
  const Movement movement = Movement(board.data(), unit).summingPrices();
  const Tile start = board.data().army.placeOf(unit);
  Table<std::int64_t> table{grid.box(), std::vector<std::int64_t>(areaOf(grid.box()), -1)};
  Deadline deadline(board.timeLimit(), progress, table.values.size());
  std::vector<std::int64_t> levels(movement.stateCount());
  // The progress callback may run other queries, so this search has buffers of its own.
  RadixHeap<std::int64_t> queue;
  InfluenceMap::Buffers influence;
  LongSearch search(movement, start, limits::side, levels.data(), queue, influence, deadline);
  for (const Tile goal : goals) search.addSource(movement.startOn(goal), endlessMp);
  while (const auto reached = search.next<Heading::backwards>()) {
    const Tile tile = reached->state.tile;
    // A step may begin where the unit could never be, but no way then leads on from there.
    if (reached->mp == endlessMp || tile == start || search.movement().canBeIn(reached->state)) {
      table.values[tile.y * grid.width + tile.x] = endlessMp - reached->mp;
    }
    if (!deadline.finishPart()) break;
  }
  if (deadline.isOver()) return errorOf(deadline);
  return table;
}

} // namespace tilereach
