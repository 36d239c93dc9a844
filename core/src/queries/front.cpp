// What whole armies can reach: who is first on each tile, and which ground nobody gets to.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "support/deadline.hpp"
#include "support/sorting.hpp"

#include <algorithm>

namespace tilereach {
namespace {

/// The work that `findTurns` does for each tile, in the units of `Deadline`.
constexpr std::int64_t turnsWork = 16;

/// The lowest team of each side, ascending.
std::vector<int> teamsOf(const BoardData& board) {
  std::vector<int> all;
  for (int unit = 0; unit < board.army.size(); ++unit) {
    if (board.army.has(unit)) all.push_back(board.army.traits(unit).team);
  }
  sortAll(all);
  std::vector<int> teams;
  std::vector<int> sides;
  for (const int team : all) {
    const int side = board.ground->legend->sideOf(team);
    if (std::ranges::find(sides, side) != sides.end()) continue;
    sides.push_back(side);
    teams.push_back(team);
  }
  return teams;
}

void addArrivals(Front& front, int team, const Table<std::int32_t>& turns, std::span<const Tile> objectives) {
  const auto several = static_cast<int>(front.teams.size());
  for (std::size_t tile = 0; tile < turns.values.size(); ++tile) {
    const int own = turns.values[tile];
    int& least = front.turns.values[tile];
    int& first = front.first.values[tile];
    if (own < 0 || (least >= 0 && own > least)) continue;
    first = own != least || first == team ? team : several;
    least = own;
  }
  for (std::size_t objective = 0; objective < objectives.size(); ++objective) {
    std::optional<int>& least = front.arrivals[objective * several + team];
    if (const std::optional<int> own = turns.at(objectives[objective])) least = std::min(least.value_or(*own), *own);
  }
}

} // namespace

Result<Front> findFront(const Board& board, std::span<const Tile> objectives, const Progress& progress) {
  if (auto error = validateGoals(board.grid(), objectives)) return *error;
  const Army& army = board.data().army;
  const Table<std::int32_t> none{board.grid().box(), std::vector<std::int32_t>(areaOf(board.grid().box()), -1)};
  Front front{teamsOf(board.data()), none, none, {}};
  front.arrivals.resize(objectives.size() * front.teams.size());
  Deadline deadline(board.timeLimit(), progress, army.size());
  for (const int unit : scattered(army.size())) {
    if (army.has(unit)) {
      const auto turns = findTurns(board, unit);
      if (!turns) return turns.error();
      int team = 0;
      while (board.data().ground->legend->sideOf(front.teams[team]) != army.traits(unit).side()) ++team;
      addArrivals(front, team, *turns, objectives);
      deadline.spend(turnsWork * std::ssize(none.values));
    }
    if (!deadline.finishPart()) return errorOf(deadline);
  }
  return front;
}

Result<Table<std::int16_t>> findUnreachable(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  const Army& army = board.data().army;
  const Board rested = withNewTurn(board, {});
  const auto alone = [&](int index) {
    std::vector<Tile> places(army.size(), Army::gone);
    places[index] = army.placeOf(index);
    return withPlaces(rested, places);
  };
  Table<std::int16_t> table{board.grid().box(), {}};
  const Board empty = alone(unit);
  forTilesIn(table.box, [&](Tile tile) { table.values.push_back(empty.canStand(unit, tile) ? 1 : -1); });
  Deadline deadline(board.timeLimit(), progress, army.size());
  for (const int other : scattered(army.size())) {
    const UnitRecord& traits = army.traits(other);
    if (army.has(other) && traits.side() == army.traits(unit).side() &&
        traits.profile.costs == army.traits(unit).profile.costs) {
      const auto turns = findTurns(alone(other), other);
      if (!turns) return turns.error();
      for (std::size_t tile = 0; tile < table.values.size(); ++tile) {
        if (turns->values[tile] >= 0 && table.values[tile] > 0) table.values[tile] = 0;
      }
      deadline.spend(turnsWork * std::ssize(table.values));
    }
    if (!deadline.finishPart()) return errorOf(deadline);
  }
  return table;
}

} // namespace tilereach
