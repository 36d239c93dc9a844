// A choke point is a gap that costs something to close.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "queries/gaps.hpp"
#include "queries/loops.hpp"
#include "search/dijkstra.hpp"

namespace tilereach {
namespace {

class Detours {
public:
  Detours(const Movement& movement, const WalkGraph& graph, const TileFlags& isEnd, const Loops& loops, Deadline& deadline)
      : movement_(movement), graph_(graph), isEnd_(isEnd), loops_(loops), deadline_(deadline), levels_(movement.stateCount()) {}

  /// Tries every two ends and keeps the longest detour, which no order of the tiles can change.
  void measure(ChokePoint& choke) {
    places_.clear();
    loopOf_.clear();
    const int first = graph_.indexOf(choke.tiles[0]);
    for (const Tile tile : choke.tiles) addPlacesOver(graph_.indexOf(tile), 0);
    closed_ = places_.size();
    for (const Tile tile : choke.tiles) {
      for (const int next : graph_.neighbours(graph_.indexOf(tile))) {
        if (isEnd_[next] != 0) addPlacesOver(next, loops_.through(first, next));
      }
    }
    choke.detour = 0;
    std::vector<std::int64_t> through(places_.size());
    for (std::size_t from = closed_; from < places_.size() && choke.detour; ++from) {
      for (const bool isClosed : {false, true}) searchFrom(from, isClosed, through, choke);
    }
    forget();
  }

private:
  void forget() {
    for (; !touched_.empty(); touched_.pop_back()) levels_[touched_.back()] = 0;
  }

  /// A level that no step can improve on keeps a search out.
  void shut(int state) {
    levels_[state] = endlessMp + 2;
    touched_.push_back(state);
  }

  /// Lists the places from which the unit covers a tile, each once.
  void addPlacesOver(int tile, int loop) {
    for (const int place : graph_.tilesAround(tile, movement_.bodyAt({}).size - 1, 0)) {
      const State state = movement_.stateOn(graph_.tileOf(place));
      if (!movement_.canBeIn(state) || levels_[state.cell] != 0) continue;
      shut(state.cell);
      places_.push_back(state.cell);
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
  const TileFlags& isEnd_;
  const Loops& loops_;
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
  Deadline deadline(board.timeLimit(), progress, gapPasses * areaOf(board.grid().box()));
  const Movement movement = Movement(board.data(), unit).without(unitRules);
  const WalkGraph graph(movement, board.data().army.traits(unit).mp);
  Gaps gaps = findGaps(graph, deadline);
  // Each gap's number is 1 more than its first tile. It becomes 1 more than its index in the list.
  std::vector<ChokePoint> found;
  for (int tile = 0; tile < graph.size(); ++tile) {
    int& number = gaps.numberOf[tile];
    if (number == 0) continue;
    if (number == tile + 1) found.emplace_back();
    number = number == tile + 1 ? static_cast<int>(found.size()) : gaps.numberOf[number - 1];
    found[number - 1].tiles.push_back(graph.tileOf(tile));
  }
  const Loops loops(movement, graph, found, gaps.numberOf);
  const Movement summing = movement.summingPrices();
  Detours detours(summing, graph, gaps.isEnd, loops, deadline);
  for (ChokePoint& choke : found) {
    if (deadline.finishPart()) detours.measure(choke);
  }
  std::erase_if(found, [](const ChokePoint& choke) { return choke.detour == 0; });
  if (deadline.isOver()) return errorOf(deadline);
  return found;
}

} // namespace tilereach
