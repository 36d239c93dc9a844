// Turns and routes. Each turn is one search that sets out, with full MP, from every tile first reached
// in the turn before. A tile is so searched twice at most, unless an ally stands on it.
#include "../paths.hpp"
#include "../solvers/search.hpp"
#include "../validate.hpp"
#include "effort.hpp"

#include <map>

namespace tilereach {
namespace {

class Journey {
public:
  Journey(const Board& board, int unit)
      : rule_(board.data(), unit), unit_(board.units()[unit]), arrivals_(rule_.layout().size()) {
    for (const Unit& other : board.units()) {
      if (&other != &unit_) arrivals_[rule_.layout().cellOf(other.at)].turn = occupied;
    }
  }

  /// Travels until `target` has been reached or nothing new can be.
  std::optional<Error> travel(std::optional<Tile> target, const Progress& progress) {
    std::vector<std::int32_t> levels(rule_.layout().size());
    Search::Scratch scratch;
    Search search(rule_, unit_.at, limits::side, levels.data(), scratch);
    Effort effort(progress, levels.size());
    search.setOut(rule_.layout().cellOf(unit_.at), unit_.mpInHand());
    std::vector<Cell> stops;
    for (int turn = 1; turn == 1 || !stops.empty(); ++turn) {
      for (const Cell stop : stops) search.setOut(stop, unit_.mp);
      stops.clear();
      while (const auto reached = search.next()) {
        Arrival& arrival = arrivals_[reached->cell];
        if (arrival.turn == occupied) passings_[passingKey(reached->cell, turn)] = reached->mp;
        if (arrival.turn != never) continue;
        arrival = {turn, reached->mp};
        stops.push_back(reached->cell);
        if (!effort.add(16)) return effort.error();
      }
      if (target && turnsTo(*target)) break;
    }
    return {};
  }

  std::optional<int> turnsTo(Tile tile) const {
    const int turn = arrivals_[rule_.layout().cellOf(tile)].turn;
    if (turn == never || turn == occupied) return {};
    return tile == unit_.at ? 0 : turn;
  }

  Route routeTo(Tile target) const {
    const std::optional<int> turns = turnsTo(target);
    if (!turns) return {};
    Route route{{target}, {}};
    int direction = noDirection;
    for (int turn = *turns; turn > 0; --turn) {
      route.stops.push_back(static_cast<int>(route.path.size()) - 1);
      for (Tile tile = route.path.back(); !beginsTurn(tile, turn); tile = route.path.back()) {
        direction = directionBack(rule_, tile, direction, [&](Tile other) { return mpDuring(turn, other); });
        route.path.push_back(tile + rule_.grid().directions(tile)[direction]);
      }
    }
    std::reverse(route.path.begin(), route.path.end());
    std::reverse(route.stops.begin(), route.stops.end());
    for (int& stop : route.stops) stop = static_cast<int>(route.path.size()) - 1 - stop;
    return route;
  }

private:
  static constexpr int never = 0;
  static constexpr int occupied = -1;

  /// The first turn in which a tile is reached, and the most MP left then. The start counts as turn 1.
  struct Arrival {
    int turn = never;
    Points mp = 0;
  };

  static std::int64_t passingKey(Cell cell, int turn) { return std::int64_t{turn} << 32 | cell; }

  bool beginsTurn(Tile tile, int turn) const {
    return turn == 1 ? tile == unit_.at : arrivals_[rule_.layout().cellOf(tile)].turn == turn - 1;
  }

  std::optional<Points> mpDuring(int turn, Tile tile) const {
    const Cell cell = rule_.layout().cellOf(tile);
    if (arrivals_[cell].turn == turn) return arrivals_[cell].mp;
    if (beginsTurn(tile, turn)) return unit_.mp;
    const auto passing = passings_.find(passingKey(cell, turn));
    if (passing == passings_.end()) return {};
    return passing->second;
  }

  StepRule rule_;
  const Unit& unit_;
  std::vector<Arrival> arrivals_;
  /// MP left on allies' tiles, by turn. No turn ends there, so a later one may pass with more.
  std::map<std::int64_t, Points> passings_;
};

} // namespace

Result<Table<std::int32_t>> findTurns(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  Journey journey(board, unit);
  if (auto error = journey.travel({}, progress)) return *error;
  Table<std::int32_t> table{board.grid().box(), {}};
  table.values.reserve(static_cast<std::size_t>(table.box.width) * table.box.height);
  for (int y = 0; y < table.box.height; ++y) {
    for (int x = 0; x < table.box.width; ++x) table.values.push_back(journey.turnsTo({x, y}).value_or(-1));
  }
  return table;
}

Result<Route> findRoute(const Board& board, int unit, Tile target) {
  if (auto error = validateQuery(board, unit)) return *error;
  if (!board.grid().contains(target)) return Route{};
  Journey journey(board, unit);
  if (auto error = journey.travel(target, {})) return *error;
  return journey.routeTo(target);
}

} // namespace tilereach
