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
    closed_.clear();
    ends_.clear();
    loopOf_.clear();
    for (const Tile tile : choke.tiles) addPlacesOver(tile, closed_);
    for (const Tile tile : choke.tiles) {
      for (const int next : graph_.neighbours(graph_.indexOf(tile))) {
        if (isEnd_[next] != 0) addPlacesOver(graph_.tileOf(next), ends_);
        while (loopOf_.size() < ends_.size()) loopOf_.push_back(loops_.through(graph_.indexOf(tile), next));
      }
    }
    choke.detour = 0;
    std::vector<std::int64_t> through(ends_.size());
    for (std::size_t from = 0; from < ends_.size() && choke.detour; ++from) {
      for (const bool isClosed : {false, true}) searchFrom(from, isClosed, through, choke);
    }
  }

private:
  /// Adds the cells of the places from which the unit covers a tile, unless they are closed or listed already.
  void addPlacesOver(Tile tile, std::vector<Cell>& places) const {
    forTilesIn(clipped(around(tile, movement_.bodyAt(tile).size - 1), graph_.grid()), [&](Tile place) {
      const State state = movement_.stateOn(place);
      if (!movement_.bodyAt(place).covers(graph_.grid(), tile) || !movement_.canBeIn(state)) return;
      if (&places == &closed_ || std::ranges::count(closed_, state.cell) + std::ranges::count(places, state.cell) == 0)
        places.push_back(state.cell);
    });
  }

  /// With the gap open it fills `through` with each end's level, and with it closed it compares. It searches only as
  /// far as the ends, and not at all for those that closing cuts off.
  void searchFrom(std::size_t from, bool isClosed, std::vector<std::int64_t>& through, ChokePoint& choke) {
    const int lastPhase = movement_.indexOf({.phase = movement_.phases() - 1});
    touched_.clear();
    for (const Cell cell : std::span(closed_).first(isClosed ? closed_.size() : 0)) {
      // A level that no step can improve on keeps the search out.
      levels_[cell] = levels_[cell + lastPhase] = endlessMp + 2;
      touched_.push_back(cell);
      touched_.push_back(cell + lastPhase);
    }
    const State start = movement_.stateAt(ends_[from]);
    LongSearch search(movement_, start.tile, limits::side, levels_.data(), queue_, influence_, deadline_);
    search.addSource(start, endlessMp);
    std::int64_t settled = endlessMp + 1;
    for (std::size_t to = 0; to < ends_.size(); ++to) {
      std::int64_t level = 0;
      while (!isClosed || loopOf_[to] == loopOf_[from]) {
        level = std::max(levels_[ends_[to]], levels_[ends_[to] + lastPhase]);
        const auto reached = level < settled ? search.next() : std::nullopt;
        if (!reached) break;
        touched_.push_back(movement_.indexOf(reached->state));
        settled = reached->mp + 1;
      }
      if (!isClosed) through[to] = level;
      if (!choke.detour || through[to] - level <= *choke.detour) continue;
      choke.from = start.tile;
      choke.to = movement_.stateAt(ends_[to]).tile;
      choke.detour = level == 0 ? std::nullopt : std::optional(through[to] - level);
    }
    search.forgetWaiting();
    for (const int state : touched_) levels_[state] = 0;
  }

  const Movement& movement_;
  const WalkGraph& graph_;
  const TileFlags& isEnd_;
  const Loops& loops_;
  Deadline& deadline_;
  /// The places from which the unit covers some of the gap, those next to it, and the loop of each of those.
  std::vector<Cell> closed_;
  std::vector<Cell> ends_;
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
