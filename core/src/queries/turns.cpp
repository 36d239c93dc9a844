// Turns and routes. Each turn is one search that sets out, with full MP, from every tile first reached
// in the turn before. A tile is so searched twice at most, unless the unit cannot stop on it.
#include <tilereach/overlays.hpp>

#include "board/checks.hpp"
#include "queries/paths.hpp"
#include "search/dijkstra.hpp"
#include "support/deadline.hpp"

namespace tilereach {
namespace {

class TurnSearch {
public:
  TurnSearch(const Board& board, int unit)
      : board_(board), movement_(board.data(), unit), unit_(board.data().army.traits(unit)),
        start_(board.data().army.placeOf(unit)), turns_(movement_.layout().size()), levels_(movement_.stateCount()) {
    movement_.forTilesToPassIn(board.grid().box(), [this](Tile tile) { turnOn(tile) = noStop; });
    turnOn(start_) = never;
  }

  /// Travels until `target` has been reached or nothing new can be. With a target it keeps a log for `routeTo`.
  std::optional<Error> travel(std::optional<Tile> target, const Progress& progress) {
    // The progress callback may run other queries, so this search has buffers of its own.
    RadixHeap<Points> queue;
    InfluenceMap::Buffers influence;
    // A route ends at its target, so the share of the map that it has seen predicts nothing.
    Deadline deadline =
        target ? Deadline(board_.timeLimit()) : Deadline(board_.timeLimit(), progress, areaOf(board_.grid().box()));
    Search<Points> search(movement_, start_, limits::side, levels_.data(), queue, influence, deadline);
    search.addSource(movement_.startOn(start_), unit_.mpInHand());
    Path stops;
    for (int turn = 1; turn == 1 || !stops.empty(); ++turn) {
      for (const Tile stop : stops) search.addSource(movement_.stateOn(stop), unit_.mp);
      stops.clear();
      if (target) logStarts_.push_back(log_.size());
      while (const auto reached = search.next()) {
        const Tile tile = reached->state.tile;
        if (target && !beginsTurn(tile, turn)) log_.push_back({movement_.indexOf(reached->state), reached->mp});
        if (turnOn(tile) != never) continue;
        turnOn(tile) = turn;
        stops.push_back(tile);
        if (!deadline.finishPart()) break;
      }
      if (deadline.isOver()) return errorOf(deadline);
      if (target && turnsTo(*target)) break;
    }
    return {};
  }

  std::optional<int> turnsTo(Tile tile) {
    if (turnOn(tile) == never || turnOn(tile) == noStop) return {};
    return tile == start_ ? 0 : turnOn(tile);
  }

  Route routeTo(Tile target) {
    const std::optional<int> turns = turnsTo(target);
    if (!turns) return {};
    std::fill(levels_.begin(), levels_.end(), 0);
    PathTracer way(movement_, target);
    std::vector<int> stops(*turns);
    for (int turn = *turns; turn > 0; --turn) {
      stops[turn - 1] = way.steps();
      goBackThrough(turn, way);
    }
    for (int& stop : stops) stop = way.steps() - stop;
    return {way.finish(), stops};
  }

private:
  static constexpr int never = 0;
  static constexpr int noStop = -1;

  struct Visited {
    int state;
    Points mp;
  };

  /// The first turn in which a tile is reached. The start counts as turn 1.
  int& turnOn(Tile tile) { return turns_[movement_.layout().cellOf(tile)]; }
  bool beginsTurn(Tile tile, int turn) { return turn == 1 ? tile == start_ : turnOn(tile) == turn - 1; }

  /// Takes the last turn off the log.
  void goBackThrough(int turn, PathTracer& way) {
    const auto visits = std::span(log_).subspan(logStarts_[turn - 1]);
    for (const Visited visited : visits) levels_[visited.state] = visited.mp + 1;
    const auto isOrigin = [&](Tile tile) { return beginsTurn(tile, turn); };
    const Points mp = turn == 1 ? unit_.mpInHand() : unit_.mp;
    const int phase = turn == 1 ? movement_.firstPhase() : 0;
    way.extend(
        [&](const State& state) {
          return state.phase == phase && isOrigin(state.tile) ? mp : levels_[movement_.indexOf(state)] - 1;
        },
        isOrigin);
    for (const Visited visited : visits) levels_[visited.state] = 0;
    log_.resize(logStarts_[turn - 1]);
  }

  const Board& board_;
  Movement movement_;
  const UnitRecord& unit_;
  Tile start_;
  std::vector<int> turns_;
  std::vector<Points> levels_;
  /// The MP left in each state that a turn passed with more than any before it, and where each turn's begin.
  std::vector<Visited> log_;
  std::vector<std::size_t> logStarts_;
};

} // namespace

Result<Table<std::int32_t>> findTurns(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  TurnSearch search(board, unit);
  if (auto error = search.travel({}, progress)) return *error;
  Table<std::int32_t> table{board.grid().box(), {}};
  table.values.reserve(areaOf(table.box));
  forTilesIn(table.box, [&](Tile tile) { table.values.push_back(search.turnsTo(tile).value_or(-1)); });
  return table;
}

Result<Route> findRoute(const Board& board, int unit, Tile target) {
  if (auto error = validateQuery(board, unit)) return *error;
  if (!board.grid().contains(target)) return Route{};
  TurnSearch search(board, unit);
  if (auto error = search.travel(target, {})) return *error;
  return search.routeTo(target);
}

} // namespace tilereach
