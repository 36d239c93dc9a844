// Dijkstra's search under every rule. Ranges, turns and explanations all run on it.
#pragma once

#include "rules/step_cost.hpp"
#include "search/influence_map.hpp"
#include "support/deadline.hpp"
#include "support/radix_heap.hpp"

namespace tilereach {

enum class Heading : std::uint8_t { forwards, backwards };

/// `Level` holds the MP.
template <class Level> class Search {
public:
  struct Reached {
    State state;
    Level mp;
  };

  /// `levels` holds each state's best MP + 1, or 0. The search must keep within `reach` rows and columns of `centre`.
  Search(const Movement& movement, Tile centre, int reach, Level* levels, RadixHeap<Level>& queue,
         InfluenceMap::Buffers& influence, Deadline& deadline);
  ~Search() { queue_.clear(); }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Begins a move in a state, unless one has had as much MP there already. Call it only while no state is waiting,
  /// or straight after other calls of it.
  void addSource(const State& state, Level mp);

  /// The waiting state with the most MP, which is now final; empty when none is left, or the deadline is over.
  /// Backwards, it takes each step from its end, which is right for `Movement::summingPrices`.
  template <Heading heading = Heading::forwards> std::optional<Reached> next();

  /// Sets the level of each waiting state back to 0.
  void forgetWaiting();

  const Movement& movement() const { return movement_; }

private:
  template <Heading heading, bool isCommon> void spread(const Reached& reached);

  Movement movement_;
  const InfluenceMap influence_;
  Level* const levels_;
  RadixHeap<Level>& queue_;
  Deadline& deadline_;
};

/// For ways of any length.
using LongSearch = Search<std::int64_t>;

/// More than any way can cost.
inline constexpr std::int64_t endlessMp = std::int64_t{1} << 62;

} // namespace tilereach
