// A gate is a chain of one to three tiles that parts the tiles round it in two. Gates in a row make a gap, which counts
// if it leads from open ground to open ground. Each test sees only the map and what whole passes have found, so the
// order of the tiles does not matter.
#include "queries/gaps.hpp"

#include <utility>

namespace tilereach {
namespace {

constexpr int widest = 3;

class GapFinder {
public:
  GapFinder(const WalkGraph& graph, Deadline& deadline, Gaps& gaps)
      : graph_(graph), deadline_(deadline), gaps_(gaps), passOf_(graph.size()), axes_(graph.size()),
        seen_(graph.size()), roundOf_(graph.size()), toNetwork_(graph.size()), waysOut_(graph.size()) {}

  void find() {
    for (pass_ = 1; pass_ <= 2 * widest; ++pass_) {
      // The tile in front of a door is a gate too. So gates on open ground come second, and keep clear of the others.
      width_ = (pass_ + 1) / 2;
      if (pass_ % 2 == 1) open_ = graph_.openGround(width_ == widest ? widest + 2 : width_ + 1);
      for (Cell cell = 0; cell < graph_.size() && deadline_.spend(4) && deadline_.finishPart(); ++cell)
        tryGatesAround(cell);
      if (pass_ % 2 == 0) keepPassages();
    }
  }

private:
  /// What `findSides` has made of a cell. The last three are the kinds of side.
  enum Seen : std::uint8_t { far, shut, near, inGap, nook, narrowSide, openSide };

  void see(Cell cell, Seen how) {
    seen_[cell] = how;
    window_.push_back(cell);
  }

  void seeAround(std::span<const Cell> gap, int margin, Seen how) {
    for (const Cell middle : gap) {
      see(middle, inGap);
      for (const Cell cell : graph_.tilesAround(middle, margin, margin)) {
        if (seen_[cell] == far && (how == near || passOf_[cell] != 0)) see(cell, how);
      }
    }
  }

  /// Counts the sides of some tiles in the ground up to `margin` away, with the gates up to `shutMargin` away shut.
  int findSides(std::span<const Cell> gap, int margin, int shutMargin) {
    for (const Cell cell : window_) seen_[cell] = far;
    window_.clear();
    seeAround(gap, shutMargin, shut);
    seeAround(gap, margin, near);
    openSides_ = 0;
    int sides = 0;
    for (const Cell cell : gap) {
      for (const Cell next : graph_.neighbours(cell))
        sides += int{seen_[next] == near && fillSide(next, margin) != nook};
    }
    deadline_.spend(4 * std::ssize(window_));
    return sides;
  }

  /// A nook leads no farther and has no open ground. With a margin of 1, even the corner of a room is one.
  Seen fillSide(Cell first, int margin) {
    Seen kind = nook;
    int openTiles = 0;
    const std::size_t begin = window_.size();
    see(first, nook);
    for (std::size_t done = begin; done < window_.size(); ++done) {
      openTiles += open_[window_[done]];
      for (const Cell next : graph_.neighbours(window_[done])) {
        if (seen_[next] < near) kind = narrowSide;
        if (seen_[next] == near) see(next, nook);
      }
    }
    if (margin > 1 && openTiles >= width_ * width_) {
      kind = openSide;
      ++openSides_;
    }
    for (const Cell cell : std::span(window_).subspan(begin)) seen_[cell] = kind;
    return kind;
  }

  bool isTaken(Cell cell) const { return passOf_[cell] != 0 && passOf_[cell] < pass_; }

  bool mayBeInGate(Cell cell) const {
    if (pass_ % 2 == 1) return open_[cell] == 0 && !isTaken(cell);
    for (const Cell next : graph_.neighbours(cell)) {
      if (isTaken(next)) return false;
    }
    return !isTaken(cell);
  }

  /// Tries the tile with each choice of as many neighbours as the width asks for.
  void tryGatesAround(Cell middle) {
    if ((width_ < widest && !graph_.isNearBarrier(middle)) || !mayBeInGate(middle)) return;
    Neighbours tips;
    for (const Cell next : graph_.straightNeighbours(middle)) {
      if (graph_.isNearBarrier(next) && mayBeInGate(next)) tips.cells[tips.count++] = next;
    }
    for (int choice = 0; choice < 1 << tips.count; ++choice) {
      Neighbours gate;
      gate.cells[gate.count++] = middle;
      for (int bit = 0; bit < tips.count; ++bit) {
        if ((choice >> bit & 1) != 0) gate.cells[gate.count++] = tips.cells[bit];
      }
      if (gate.count != width_ || findSides(gate, 1, 0) != 2) continue;
      for (const Cell cell : gate) {
        const int axis = axisOf(middle, cell);
        passOf_[cell] = pass_;
        axes_[cell] |= axis;
        axes_[middle] |= axis;
      }
    }
  }

  /// The bits of a straight step's direction and its opposite, or 0 if there is no such step.
  int axisOf(Cell from, Cell to) const {
    for (int axis = 3; axis < 64; axis <<= 2) {
      for (const Cell next : graph_.along(from, axis)) {
        if (next == to) return axis;
      }
    }
    return 0;
  }

  /// Whether a tile has a gate of this width that is in no row yet.
  bool isLoose(Cell cell) const { return passOf_[cell] >= pass_ - 1 && roundOf_[cell] != round_; }

  /// Gates that touch are not in a row if they lie crosswise, as at a junction, or are the fronts of two doors.
  bool areInRow(Cell one, Cell other) {
    if (passOf_[one] == 2 && passOf_[other] == 2) return findSides(std::array{one, other}, 1, 0) <= 2;
    return ((axes_[one] ^ axes_[other]) & axisOf(one, other)) == 0;
  }

  /// Gathers the row of gates from one of its tiles, finds its sides, and counts those with open ground. There are none
  /// if a way leads round it close by. One through the next gate does not count, since twin doors are still doors.
  int findRow(Cell first) {
    row_.clear();
    row_.push_back(first);
    roundOf_[first] = round_;
    for (std::size_t done = 0; done < row_.size(); ++done) {
      const Cell cell = row_[done];
      for (const Cell next : width_ == 1 ? graph_.neighbours(cell) : graph_.straightNeighbours(cell)) {
        if (!isLoose(next) || !areInRow(cell, next)) continue;
        roundOf_[next] = round_;
        row_.push_back(next);
      }
    }
    const bool counts = findSides(row_, width_ == widest ? 4 : 2, 0) >= 2 ||
                        (width_ < widest && findSides(row_, width_ + 4, 2) >= 2 && openSides_ >= 2);
    findSides(row_, width_ + 1, width_ + 1);
    return counts ? openSides_ : 0;
  }

  Cell networkOf(Cell cell) {
    for (; toNetwork_[cell] != 0; cell += toNetwork_[cell]) toNetwork_[cell] += toNetwork_[cell + toNetwork_[cell]];
    return cell;
  }

  void join(Cell one, Cell other) {
    const Cell root = networkOf(one);
    const Cell joined = networkOf(other);
    toNetwork_[joined] = root - joined;
    const int waysOut = std::exchange(waysOut_[joined], 0);
    waysOut_[root] += waysOut;
  }

  /// Bends and junctions link rows of gates in networks. One with a single way out to open ground is a dead end. With
  /// two it is one passage, however it bends. With more, each way out is a gap of its own.
  void keepPassages() {
    const auto isNarrow = [this](Cell cell) { return (open_[cell] | passOf_[cell]) == 0; };
    std::vector<Cell> gapOf(graph_.size());
    for (Cell cell = 0; cell < graph_.size(); ++cell) toNetwork_[cell] = waysOut_[cell] = 0;
    for (round_ = pass_ - 1; round_ <= pass_; ++round_) {
      // The first round counts the ways out.
      const bool hasCounted = round_ == pass_;
      for (Cell first = 0; first < graph_.size() && !deadline_.isOver(); ++first) {
        if (isNarrow(first)) {
          for (const Cell next : graph_.neighbours(first)) {
            if (isNarrow(next)) join(first, next);
          }
        }
        if (!isLoose(first)) continue;
        const int openSides = findRow(first);
        const Cell network = networkOf(first);
        if (!hasCounted) waysOut_[network] += openSides;
        const bool isKept = hasCounted && openSides > 0 && waysOut_[network] >= 2;
        const bool isFork = waysOut_[network] > 2;
        Cell& gap = gapOf[network];
        if (isKept && (isFork || gap == 0)) gap = gaps_.nextOf[first] = first;
        for (const Cell cell : row_) {
          if (isKept && cell != gap) gaps_.nextOf[cell] = std::exchange(gaps_.nextOf[gap], cell);
          for (const Cell next : graph_.neighbours(cell)) {
            if (seen_[next] == narrowSide && width_ < widest) join(first, next);
            if (isKept && seen_[next] >= (isFork && openSides == 1 ? narrowSide : openSide)) gaps_.isEnd[next] = 1;
          }
        }
      }
    }
  }

  const WalkGraph& graph_;
  Deadline& deadline_;
  Gaps& gaps_;
  int pass_ = 0;
  int width_ = 0;
  /// The ground that is open for a gap of this width.
  CellFlags open_;
  /// The pass that found a gate on each cell, or 0, and the directions in which its gates lie.
  CellFlags passOf_;
  CellFlags axes_;
  /// What the last `findSides` saw, which cells those are, and how many sides had open ground.
  CellFlags seen_;
  std::vector<Cell> window_;
  int openSides_ = 0;
  /// The row in hand. Each round gathers all rows anew, and notes its number on their cells.
  std::vector<Cell> row_;
  int round_ = 0;
  CellFlags roundOf_;
  /// Disjoint sets of cells, by the offset to the parent. The root counts the set's ways out to open ground.
  std::vector<int> toNetwork_;
  std::vector<int> waysOut_;
};

} // namespace

Gaps findGaps(const WalkGraph& graph, Deadline& deadline) {
  Gaps gaps{std::vector<Cell>(graph.size()), CellFlags(graph.size())};
  GapFinder(graph, deadline, gaps).find();
  return gaps;
}

} // namespace tilereach
