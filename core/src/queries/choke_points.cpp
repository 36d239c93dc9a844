// A choke point is a gap that costs something to close.
#include <tilereach/analysis.hpp>

#include "board/checks.hpp"
#include "queries/loops.hpp"
#include "search/dijkstra.hpp"
#include "support/sorting.hpp"

namespace tilereach {
namespace {

class Detours {
public:
  Detours(const Movement& movement, const WalkGraph& graph, const std::vector<Gap>& gaps, Deadline& deadline)
      : movement_(movement), graph_(graph), loops_(movement, graph, gaps), deadline_(deadline),
        levels_(movement.stateCount()) {}

  /// Tries every two ends on different sides and keeps the longest detour, which no order of the tiles can change.
  ChokePoint longestAt(Gap& gap) {
    ChokePoint choke{{}, {}, {}, 0};
    sortAll(gap.tiles);
    closed_.clear();
    places_.clear();
    for (const int tile : gap.tiles) {
      choke.tiles.push_back(graph_.tileOf(tile));
      forPlacesOver(tile, [&](const State& place) { closed_.push_back(place.cell); });
    }
    for (const Gap::End end : gap.ends) {
      forPlacesOver(end.tile, [&](const State& place) {
        if (std::ranges::count(closed_, place.cell) == 0)
          places_.push_back({place.tile, end.side, loops_.through(gap, end.tile), {}});
      });
    }
    for (const Place& from : places_) {
      measureFrom(from, false);
      measureFrom(from, true);
      for (const Place& to : places_) {
        const auto [through, round] = to.costs;
        if (through == endlessMp || !choke.detour || round - through <= *choke.detour) continue;
        choke.from = from.tile;
        choke.to = to.tile;
        choke.detour = round == endlessMp ? std::nullopt : std::optional(round - through);
      }
      if (!choke.detour) break;
    }
    return choke;
  }

private:
  /// Where the unit is next to the gap.
  struct Place {
    Tile tile;
    int side;
    int loop;
    /// Of the way here with the gap open, and closed. `endlessMp` stands for none.
    std::array<std::int64_t, 2> costs;
  };

  template <class Visit> void forPlacesOver(int index, Visit visit) const {
    const Tile tile = graph_.tileOf(index);
    forTilesIn(clipped(around(tile, movement_.bodyAt(tile).size - 1), graph_.grid()), [&](Tile place) {
      const State state = movement_.stateOn(place);
      if (movement_.bodyAt(place).covers(graph_.grid(), tile) && movement_.canBeIn(state)) visit(state);
    });
  }

  /// Searches only until it has the places of the other sides, and not at all for those that closing cuts off.
  void measureFrom(const Place& from, bool isClosed) {
    const auto isWanted = [&](const Place& to) { return to.side != from.side && (!isClosed || to.loop == from.loop); };
    int wanted = 0;
    for (Place& to : places_) {
      to.costs[int{isClosed}] = endlessMp;
      wanted += int{isWanted(to)};
    }
    touched_.clear();
    for (int phase = 0; isClosed && phase < movement_.phases(); ++phase) {
      for (const Cell cell : closed_) touched_.push_back(movement_.indexOf({{}, cell, phase}));
    }
    // A level that no step can improve on keeps the search out.
    for (const int state : touched_) levels_[state] = endlessMp + 2;
    LongSearch search(movement_, from.tile, limits::side, levels_.data(), queue_, influence_, deadline_);
    search.addSource(movement_.stateOn(from.tile), endlessMp);
    while (const auto reached = wanted > 0 ? search.next() : std::nullopt) {
      touched_.push_back(movement_.indexOf(reached->state));
      for (Place& to : places_) {
        if (to.tile != reached->state.tile || !isWanted(to) || to.costs[int{isClosed}] != endlessMp) continue;
        to.costs[int{isClosed}] = endlessMp - reached->mp;
        --wanted;
      }
    }
    search.forgetWaiting();
    for (const int state : touched_) levels_[state] = 0;
  }

  const Movement movement_;
  const WalkGraph& graph_;
  const Loops loops_;
  Deadline& deadline_;
  /// The cells of the places from which the unit covers some of the gap.
  std::vector<Cell> closed_;
  std::vector<Place> places_;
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
  std::vector<Gap> gaps = findGaps(graph, deadline);
  Detours detours(movement.summingPrices(), graph, gaps, deadline);
  std::vector<ChokePoint> found;
  for (Gap& gap : gaps) {
    if (!deadline.finishPart()) break;
    ChokePoint choke = detours.longestAt(gap);
    if (choke.detour != 0) found.push_back(std::move(choke));
  }
  if (deadline.isOver()) return errorOf(deadline);
  return found;
}

} // namespace tilereach
