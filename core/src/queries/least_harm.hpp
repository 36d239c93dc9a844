// Paths that weigh harm against MP.
#pragma once

#include "queries/paths.hpp"
#include "support/deadline.hpp"

namespace tilereach {

class LeastHarm {
public:
  LeastHarm(const StateTable& table, const Movement& movement, Tile start, Deadline& deadline)
      : table_(table), movement_(movement.overReachedTiles()), start_(movement.startOn(start)), deadline_(deadline) {}

  /// What `findPath` gives for a tile in reach. It means nothing if the deadline is then over.
  Path pathTo(Tile target, PathChoice choice);

  /// Replaces each tile of the range with the one before it on its cheapest path.
  void stepBack(std::span<Tile> tiles);

private:
  /// A way from a state to the target.
  struct Label {
    // Ways are ranked by these five, in this order.
    std::int64_t harm = 0;
    /// Its last step leaves 0 MP where another could leave more.
    bool losesMp = false;
    std::int64_t cost = 0;
    /// Which of the steps into the target it ends with, in the order in which `PathTracer` tries them.
    int lastStep = 0;
    int bends = 0;

    /// The least MP with which it can be walked.
    std::int64_t need = 0;
    State state;
    int direction = 0;
    /// The label of the rest of the way, or -1 on the target.
    int rest = -1;
  };

  std::int64_t harmOf(const Path& path) const;

  /// The best path that leaves at least `leastLeft` and has less harm than `tooMuch`; empty if there is none.
  /// Unless it `heedsMp`, the unit may not be able to pay for it.
  Path search(Tile target, Points leastLeft, std::int64_t tooMuch, bool heedsMp);
  void extend(int index, bool canLoseMp, std::int64_t tooMuch, bool heedsMp);
  void push(const Label& label);
  bool isWorse(int one, int other) const;

  struct Worse {
    const LeastHarm* search;
    bool operator()(int one, int other) const { return search->isWorse(one, other); }
  };

  StateTable table_;
  Movement movement_;
  State start_;
  Deadline& deadline_;
  std::vector<Label> labels_;
  /// A heap of the labels that wait.
  std::vector<int> waiting_;
  /// By state: the least need of the labels taken there, or 0. It is all 0 between searches.
  std::vector<Points> taken_;
  int lastSteps_ = 0;
};

} // namespace tilereach
