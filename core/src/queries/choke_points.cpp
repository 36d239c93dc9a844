// A choke point is a gap that costs something to close.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "queries/loops.hpp"
#include "search/dijkstra.hpp"
#include "support/sorting.hpp"

#include <utility>

namespace tilereach {
namespace {

class Detours {
public:
  Detours(const Movement& movement, const WalkGraph& graph, Gaps& gaps, Deadline& deadline)
      : movement_(movement), graph_(graph), gaps_(gaps), loops_(movement, graph, gaps), deadline_(deadline),
        levels_(movement.stateCount()) {}

  /// Takes the gap on a cell out of the gaps. It tries every two ends and keeps the longest detour, which no order of
  /// the tiles can change.
  ChokePoint take(Cell first) {
    ChokePoint choke{{}, {}, {}, 0};
    std::vector<Cell> cells;
    for (Cell cell = first; gaps_.nextOf[cell] != 0; cell = std::exchange(gaps_.nextOf[cell], 0)) cells.push_back(cell);
    sortAll(cells);
    places_.clear();
    loopOf_.clear();
    forget();
    for (const Cell cell : cells) {
      choke.tiles.push_back(movement_.layout().tileOf(cell));
      addPlacesOver(cell, 0);
    }
    closed_ = places_.size();
    for (const Cell cell : cells) {
      for (const Cell next : graph_.neighbours(cell)) {
        if (gaps_.isEnd[next] != 0) addPlacesOver(next, loops_.through(first, next));
      }
    }
    std::vector<std::int64_t> through(places_.size());
    for (std::size_t from = closed_; from < places_.size() && choke.detour; ++from) {
      for (int round = 0; round < 2; ++round) searchFrom(from, round == 1, through, choke);
    }
    return choke;
  }

private:
  void forget() {
    for (const int state : touched_) levels_[state] = 0;
    touched_.clear();
  }

  /// A level that no step can improve on keeps a search out.
  void shut(int state) {
    levels_[state] = endlessMp + 2;
    touched_.push_back(state);
  }

  /// Lists the places from which the unit covers a tile, each once.
  void addPlacesOver(Cell cell, int loop) {
    for (const Cell place : graph_.tilesAround(cell, movement_.bodyAt({}).size - 1, 0)) {
      if (levels_[place] != 0 || !movement_.canBeIn(movement_.stateAt(place))) continue;
      shut(place);
      places_.push_back(place);
      loopOf_.push_back(loop);
    }
  }

  /// With the gap open it fills `through` with each end's level, and with it closed it compares. It searches only as
  /// far as the ends, and not at all for those that closing cuts off.
  void searchFrom(std::size_t from, bool isClosed, std::vector<std::int64_t>& through, ChokePoint& choke) {
    forget();
    const int lastPhase = movement_.indexOf({{}, 0, movement_.phases() - 1});
    for (std::size_t place = 0; isClosed && place < closed_; ++place) {
      shut(places_[place]);
      shut(places_[place] + lastPhase);
    }
    const State start = movement_.stateAt(places_[from]);
    LongSearch search(movement_, start.tile, limits::side, levels_.data(), queue_, influence_, deadline_);
    search.addSource(start, endlessMp);
    std::int64_t settled = endlessMp + 1;
    for (std::size_t to = closed_; to < places_.size(); ++to) {
      std::int64_t level = 0;
      while (!isClosed || loopOf_[to] == loopOf_[from]) {
        level = std::max(levels_[places_[to]], levels_[places_[to] + lastPhase]);
        const auto reached = level < settled ? search.next() : std::nullopt;
        if (!reached) break;
        touched_.push_back(movement_.indexOf(reached->state));
        settled = reached->mp + 1;
      }
      if (!isClosed) through[to] = level;
      if (!choke.detour || through[to] - level <= *choke.detour) continue;
      choke.from = start.tile;
      choke.to = movement_.stateAt(places_[to]).tile;
      choke.detour = level == 0 ? std::nullopt : std::optional(through[to] - level);
    }
    search.forgetWaiting();
  }

  const Movement& movement_;
  const WalkGraph& graph_;
  Gaps& gaps_;
  const Loops loops_;
  Deadline& deadline_;
  /// First the `closed_` cells from which the unit covers some of the gap, then those of its ends, each with its loop.
  std::vector<Cell> places_;
  std::size_t closed_ = 0;
  std::vector<int> loopOf_;
  std::vector<int> touched_;
  std::vector<std::int64_t> levels_;
  RadixHeap<std::int64_t> queue_;
  InfluenceMap::Buffers influence_;
};

} // namespace

Result<std::vector<ChokePoint>> findChokePoints(const Board& board, int unit, const Progress& progress) {
  if (auto error = validateQuery(board, unit)) return *error;
  Movement movement = Movement(board.data(), unit).without(unitRules);
  const WalkGraph graph(movement, board.data().army.traits(unit).mp);
  Deadline deadline(board.timeLimit(), progress, gapPasses * movement.layout().size());
  Gaps gaps = findGaps(graph, deadline);
  movement = movement.summingPrices();
  Detours detours(movement, graph, gaps, deadline);
  std::vector<ChokePoint> found;
  for (Cell cell = 0; cell < graph.size(); ++cell) {
    if (gaps.nextOf[cell] == 0 || !deadline.finishPart()) continue;
    if (ChokePoint choke = detours.take(cell); choke.detour != 0) found.push_back(std::move(choke));
  }
  if (deadline.isOver()) return errorOf(deadline);
  return found;
}

} // namespace tilereach
