// A gate is a chain of one to three tiles that parts the tiles round it in two. Gates in a row make a gap, which counts
// if it leads from open ground to open ground. Each test sees only the map and what whole passes have found, so the
// order of the tiles does not matter.
#include "queries/gaps.hpp"


namespace tilereach {
namespace {

constexpr int widest = 3;

class GapFinder {
public:
  GapFinder(const WalkGraph& graph, Deadline& deadline)
      : graph_(graph), deadline_(deadline), tiles_(graph.size()) {}

  Gaps find() {
    Gaps gaps{std::vector<int>(graph_.size()), TileFlags(graph_.size())};
    for (width_ = 1; width_ <= widest; ++width_) {
      open_ = graph_.openGround(width_ == widest ? widest + 2 : width_ + 1);
      // The tile in front of a door is a gate too. So gates on open ground come second, and keep clear of the others.
      for (pass_ = 2 * width_ - 1; pass_ <= 2 * width_; ++pass_) {
        for (int tile = 0; tile < graph_.size() && deadline_.spend(4) && deadline_.finishPart(); ++tile)
          tryGatesAround(tile);
      }
      keepPassages(gaps);
    }
    return gaps;
  }

private:
  enum Seen : std::uint8_t { far, shut, near, inGap, reached };
  enum End : std::uint8_t { toOpenGround = 1, toNarrowGround = 2 };

  struct Notes {
    /// The pass that found a gate here, or 0.
    std::uint8_t pass = 0;
    /// The directions in which its gates lie.
    std::uint8_t axes = 0;
    Seen seen = far;
    std::uint8_t ends = 0;
    /// For a gate, 1 more than the first tile of its row, and how many sides of that have open ground.
    int row = 0;
    int openSides = 0;
    /// Disjoint sets of tiles, as the offset to the parent. The root counts the set's ways out to open ground.
    int toNetwork = 0;
    int waysOut = 0;
    int number = 0;
  };

  /// Finds the sides of some tiles in the ground up to `margin` away, with the gates up to `shutMargin` away shut.
  int findSides(std::span<const int> gap, int margin, int shutMargin) {
    window_.clear();
    for (const Seen how : {shut, near}) {
      const int radius = how == shut ? shutMargin : margin;
      for (const int middle : gap) {
        for (const int tile : graph_.tilesAround(middle, radius, radius)) {
          if (tiles_[tile].seen != far || (how == shut && tiles_[tile].pass == 0)) continue;
          tiles_[tile].seen = how;
          window_.push_back(tile);
        }
      }
    }
    for (const int tile : gap) tiles_[tile].seen = inGap;
    ends_.clear();
    openSides_ = 0;
    int sides = 0;
    for (const int tile : gap) {
      for (const int next : graph_.neighbours(tile)) sides += int{tiles_[next].seen == near && addSide(next, margin)};
    }
    for (const int tile : window_) tiles_[tile].seen = far;
    deadline_.spend(4 * std::ssize(window_));
    return sides;
  }

  /// A nook is no side. Next to a gate even the corner of a room is one, but farther out open ground always counts.
  bool addSide(int first, int margin) {
    bool isSide = false;
    int openTiles = 0;
    queue_.clear();
    queue_.push_back(first);
    tiles_[first].seen = reached;
    const std::size_t before = ends_.size();
    for (std::size_t done = 0; done < queue_.size(); ++done) {
      const int tile = queue_[done];
      openTiles += open_[tile];
      for (const int next : graph_.neighbours(tile)) {
        Seen& seen = tiles_[next].seen;
        isSide |= seen < near;
        if (seen == inGap) ends_.push_back(tile);
        if (seen != near) continue;
        seen = reached;
        queue_.push_back(next);
      }
    }
    if (margin > 1 && openTiles >= width_ * width_) {
      ++openSides_;
      return true;
    }
    for (std::size_t end = before; end < ends_.size(); ++end) ends_[end] = ~ends_[end];
    while (!isSide && ends_.size() > before) ends_.pop_back();
    return isSide;
  }

  bool mayBeInGate(int tile) const {
    const auto isTaken = [this](int other) { return tiles_[other].pass != 0 && tiles_[other].pass < pass_; };
    if (isTaken(tile)) return false;
    return pass_ % 2 == 1 ? open_[tile] == 0 : std::ranges::none_of(graph_.neighbours(tile), isTaken);
  }

  /// Tries the tile with each choice of as many neighbours as the width asks for.
  void tryGatesAround(int middle) {
    if ((width_ < widest && !graph_.isNearBarrier(middle)) || !mayBeInGate(middle)) return;
    Neighbours tips;
    for (const int next : graph_.straightNeighbours(middle)) {
      if (graph_.isNearBarrier(next) && mayBeInGate(next)) tips.tiles[tips.count++] = next;
    }
    for (unsigned choice = 0; choice < 1U << tips.count; ++choice) {
      Neighbours gate{{middle}, 1};
      for (int bit = 0; bit < tips.count; ++bit) {
        if ((choice >> bit & 1) != 0) gate.tiles[gate.count++] = tips.tiles[bit];
      }
      if (gate.count != width_ || findSides(gate, 1, 0) != 2) continue;
      for (const int tile : gate) {
        const int axis = axisOf(middle, tile);
        tiles_[tile].pass = pass_;
        tiles_[tile].axes |= axis;
        tiles_[middle].axes |= axis;
      }
    }
  }

  /// A bit for the direction of the step and its opposite, or 0 if there is no step.
  int axisOf(int from, int to) const {
    const auto direction = directionBetween(graph_.grid(), graph_.tileOf(from), graph_.tileOf(to));
    return direction ? 1 << *direction / 2 : 0;
  }

  bool isInGate(int tile) const { return tiles_[tile].pass >= 2 * width_ - 1; }

  /// Gates that touch are not in a row if they lie crosswise, as at a junction, or are the fronts of two doors.
  bool areInRow(int one, int other) {
    if (width_ == 1) return findSides(std::array{one, other}, 1, 0) <= 2;
    return ((tiles_[one].axes ^ tiles_[other].axes) & axisOf(one, other)) == 0;
  }

  /// A way round through the next gate does not count, since twin doors are still doors.
  bool hasWayRound(std::span<const int> row) {
    if (findSides(row, width_ == widest ? 4 : 2, 0) >= 2) return false;
    if (width_ == widest) return true;
    findSides(row, width_ + 4, 2);
    return openSides_ < 2;
  }

  int networkOf(int tile) {
    while (tiles_[tile].toNetwork != 0) {
      int& step = tiles_[tile].toNetwork;
      step += tiles_[tile + step].toNetwork;
      tile += step;
    }
    return tile;
  }

  void join(int one, int other) {
    const int root = networkOf(one);
    const int joined = networkOf(other);
    if (joined == root) return;
    tiles_[joined].toNetwork = root - joined;
    tiles_[root].waysOut += tiles_[joined].waysOut;
  }

  /// Gathers the row of gates that begins on a tile, and joins it to the narrow ground that it leads to.
  void addRow(int first) {
    row_.clear();
    row_.push_back(first);
    tiles_[first].row = first + 1;
    for (std::size_t done = 0; done < row_.size(); ++done) {
      const int tile = row_[done];
      for (const int next : width_ == 1 ? graph_.neighbours(tile) : graph_.straightNeighbours(tile)) {
        if (!isInGate(next) || tiles_[next].row != 0 || !areInRow(tile, next)) continue;
        tiles_[next].row = first + 1;
        row_.push_back(next);
      }
    }
    const bool counts = !hasWayRound(row_);
    findSides(row_, width_ + 1, width_ + 1);
    if (counts) tiles_[networkOf(first)].waysOut += tiles_[first].openSides = openSides_;
    for (const int end : ends_) {
      tiles_[end < 0 ? ~end : end].ends |= end < 0 ? toNarrowGround : toOpenGround;
      if (end < 0 && width_ < widest) join(first, ~end);
    }
  }

  /// Bends and junctions link rows of gates in networks. One with a single way out to open ground is a dead end. With
  /// two it is one passage, however it bends. With more, each way out is a gap of its own.
  void keepPassages(Gaps& gaps) {
    const auto isNarrow = [this](int tile) { return open_[tile] == 0 && tiles_[tile].pass == 0; };
    for (int tile = 0; tile < graph_.size() && !deadline_.isOver(); ++tile) {
      if (isInGate(tile) && tiles_[tile].row == 0) addRow(tile);
      if (!isNarrow(tile)) continue;
      for (const int next : graph_.neighbours(tile)) {
        if (isNarrow(next)) join(tile, next);
      }
    }
    for (int tile = 0; tile < graph_.size(); ++tile) {
      const int first = tiles_[tile].row - 1;
      if (first < 0 || tiles_[first].openSides == 0) continue;
      const int network = networkOf(first);
      const int waysOut = tiles_[network].waysOut;
      if (waysOut < 2) continue;
      if (tiles_[network].number == 0) tiles_[network].number = first + 1;
      gaps.numberOf[tile] = waysOut == 2 ? tiles_[network].number : first + 1;
      const int ends = waysOut > 2 && tiles_[first].openSides == 1 ? toOpenGround | toNarrowGround : toOpenGround;
      for (const int next : graph_.neighbours(tile)) gaps.isEnd[next] |= tiles_[next].ends & ends;
    }
    for (Notes& notes : tiles_) notes = {notes.pass};
  }

  const WalkGraph& graph_;
  Deadline& deadline_;
  int width_ = 0;
  int pass_ = 0;
  /// The ground that is open for a gap of this width.
  TileFlags open_;
  std::vector<Notes> tiles_;
  std::vector<int> row_;
  /// Of the last `findSides`: how many have open ground, and the tiles next to the gap, inverted on the other sides.
  int openSides_ = 0;
  std::vector<int> ends_;
  std::vector<int> window_;
  std::vector<int> queue_;
};

} // namespace

Gaps findGaps(const WalkGraph& graph, Deadline& deadline) { return GapFinder(graph, deadline).find(); }

} // namespace tilereach
