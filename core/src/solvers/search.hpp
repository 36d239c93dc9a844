// Dijkstra's search under every rule. Ranges, turns and explanations all run on it.
#pragma once

#include "../step_rule.hpp"
#include "radix_heap.hpp"

namespace tilereach {

class Search {
public:
  /// Buffers that one search after another can use.
  struct Scratch {
    RadixHeap queue;
    /// All zero between searches.
    std::vector<Influence> influence;
  };

  struct Reached {
    Cell cell;
    Tile tile;
    Points mp;
  };

  /// `levels` is laid out like the board, and holds each tile's best MP + 1, or 0. The search must keep
  /// within `reach` steps of `centre`.
  Search(const StepRule& rule, Tile centre, int reach, std::int32_t* levels, Scratch& scratch);
  ~Search();
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Sets out from a cell, unless it has had as much MP already. Call it only while no tile is waiting,
  /// or straight after other calls of it.
  void setOut(Cell cell, Points mp);

  /// The waiting tile with the most MP, which is now final; empty when none is left.
  std::optional<Reached> next();

private:
  const StepRule rule_;
  const Tile centre_;
  const int reach_;
  std::int32_t* const levels_;
  Scratch& scratch_;
};

} // namespace tilereach
