// A gate is a chain of one to three tiles that parts the tiles round it in two. Gates in a row make a gap, which counts
// if it leads from open ground to open ground. Each test sees only the map and what whole passes have found, so the
// order of the tiles does not matter.
#include "queries/gaps.hpp"

#include <bit>
#include <numeric>

namespace tilereach {
namespace {

constexpr int widest = 3;

class GapFinder {
public:
  GapFinder(const WalkGraph& graph, Deadline& deadline)
      : graph_(graph), deadline_(deadline), passOf_(graph.size()), axes_(graph.size()), seen_(graph.size()) {}

  std::vector<Gap> find() {
    for (width_ = 1; width_ <= widest; ++width_) {
      open_ = graph_.openGround(width_ == widest ? widest + 2 : width_ + 1);
      // The tile in front of a door is a gate too. So gates on open ground come second, and keep clear of the others.
      for (pass_ = 2 * width_ - 1; pass_ <= 2 * width_; ++pass_) {
        for (int tile = 0; tile < graph_.size(); ++tile) {
          if (!deadline_.spend(4) || !deadline_.finishPart()) return {};
          tryGatesAround(tile);
        }
      }
      keepPassages(gatesInRows());
    }
    return std::move(found_);
  }

private:
  enum Seen : std::uint8_t { far, shut, near, inGap, reached };

  /// Notes the unseen tiles up to `margin` from the gap as near, or the gates among them as shut.
  void see(const Gap& gap, int margin, Seen how) {
    const Grid& grid = graph_.grid();
    for (const int middle : gap.tiles) {
      const Tile centre = graph_.tileOf(middle);
      forTilesIn(clipped(around(centre, margin), grid), [&](Tile tile) {
        const int index = graph_.indexOf(tile);
        if (seen_[index] != far || (how == shut && passOf_[index] == 0)) return;
        if (graph_.isOfHexes() && grid.distance(centre, tile) > margin) return;
        seen_[index] = how;
        window_.push_back(index);
      });
    }
  }

  /// Fills in the gap's ends from the ground up to `margin` tiles away, with the gates up to `shutMargin` away shut.
  /// Returns how many sides lead on beyond that ground.
  int findSides(Gap& gap, int margin, int shutMargin) {
    window_.clear();
    see(gap, shutMargin, shut);
    see(gap, margin, near);
    for (const int tile : gap.tiles) seen_[tile] = inGap;
    gap.ends.clear();
    gap.openSides = 0;
    int sides = 0;
    for (const int tile : gap.tiles) {
      for (const int next : graph_.neighbours(tile)) sides += int{seen_[next] == near && addSide(gap, next, margin)};
    }
    for (const int tile : window_) seen_[tile] = far;
    deadline_.spend(4 * std::ssize(window_));
    return sides;
  }

  /// A nook is no side. Next to a gate even the corner of a room is one, but farther out open ground always counts.
  bool addSide(Gap& gap, int first, int margin) {
    bool isSide = false;
    int openTiles = 0;
    queue_.clear();
    queue_.push_back(first);
    seen_[first] = reached;
    for (std::size_t done = 0; done < queue_.size(); ++done) {
      openTiles += open_[queue_[done]];
      for (const int next : graph_.neighbours(queue_[done])) {
        isSide |= seen_[next] < near;
        if (seen_[next] != near) continue;
        seen_[next] = reached;
        queue_.push_back(next);
      }
    }
    if (margin == 1) return isSide;
    const bool isOpen = openTiles >= width_ * width_;
    if (!isSide && !isOpen) return false;
    gap.openSides += int{isOpen};
    for (const int tile : queue_) {
      if (std::ranges::any_of(graph_.neighbours(tile), [this](int next) { return seen_[next] == inGap; }))
        gap.ends.push_back({tile, first, isOpen});
    }
    return true;
  }

  bool mayBeInGate(int tile) const {
    const auto isTaken = [this](int other) { return passOf_[other] != 0 && passOf_[other] < pass_; };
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
      if (std::popcount(choice) != width_ - 1) continue;
      gate_.tiles.clear();
      gate_.tiles.push_back(middle);
      for (int bit = 0; bit < tips.count; ++bit) {
        if ((choice >> bit & 1) != 0) gate_.tiles.push_back(tips.tiles[bit]);
      }
      if (findSides(gate_, 1, 0) != 2) continue;
      for (const int tile : gate_.tiles) {
        const int axis = axisOf(middle, tile);
        passOf_[tile] = pass_;
        axes_[tile] |= axis;
        axes_[middle] |= axis;
      }
    }
  }

  /// A bit for the direction of the step and its opposite, or 0 if there is no step.
  int axisOf(int from, int to) const {
    const auto direction = directionBetween(graph_.grid(), graph_.tileOf(from), graph_.tileOf(to));
    return direction ? 1 << *direction / 2 : 0;
  }

  bool isInGate(int tile) const { return passOf_[tile] >= 2 * width_ - 1; }

  /// Gates that touch are not in a row if they lie crosswise, as at a junction. Nor are the tiles in front of two doors
  /// in thin walls, whose step has another beside it.
  bool areInRow(int one, int other) const {
    if (width_ > 1) return ((axes_[one] ^ axes_[other]) & axisOf(one, other)) == 0;
    if (passOf_[one] == 1 || passOf_[other] == 1) return true;
    for (const int beside : graph_.straightNeighbours(one)) {
      for (const int next : graph_.straightNeighbours(other)) {
        if (beside != other && next != one && std::ranges::count(graph_.straightNeighbours(beside), next) != 0)
          return false;
      }
    }
    return true;
  }

  /// A way round through a second gate does not count, since twin doors are still doors.
  bool hasWayRound(Gap& gap) {
    if (findSides(gap, width_ + 1, 0) >= 2) return false;
    if (width_ == widest) return true;
    findSides(gap, 2 * width_ + 3, 2 * width_);
    return gap.openSides < 2;
  }

  int networkOf(int tile) {
    while (network_[tile] != tile) tile = network_[tile] = network_[network_[tile]];
    return tile;
  }

  void join(int one, int other) {
    const int root = networkOf(one);
    network_[networkOf(other)] = root;
  }

  /// The gaps of this width. It leaves those that bends and junctions link in one network.
  std::vector<Gap> gatesInRows() {
    network_ = std::vector<int>(graph_.size());
    std::iota(network_.begin(), network_.end(), 0);
    std::vector<Gap> gaps;
    TileFlags isDone(graph_.size());
    const auto isNarrow = [this](int tile) { return open_[tile] == 0 && passOf_[tile] == 0; };
    for (int first = 0; first < graph_.size(); ++first) {
      if (isNarrow(first)) {
        for (const int next : graph_.neighbours(first)) {
          if (isNarrow(next)) join(first, next);
        }
      }
      if (!isInGate(first) || isDone[first] != 0) continue;
      Gap& gap = gaps.emplace_back();
      gap.tiles.push_back(first);
      isDone[first] = 1;
      for (std::size_t done = 0; done < gap.tiles.size(); ++done) {
        const int tile = gap.tiles[done];
        for (const int next : width_ == 1 ? graph_.neighbours(tile) : graph_.straightNeighbours(tile)) {
          if (!isInGate(next) || isDone[next] != 0 || !areInRow(tile, next)) continue;
          isDone[next] = 1;
          gap.tiles.push_back(next);
        }
      }
      const bool counts = !hasWayRound(gap);
      findSides(gap, width_ + 1, width_ + 1);
      if (!counts) gap.openSides = 0;
      for (const Gap::End end : gap.ends) {
        if (!end.isOpen && width_ < widest) join(first, end.tile);
      }
    }
    return gaps;
  }

  /// A network with one way out to open ground is a dead end. With two it is one passage, however it bends. With more,
  /// each way out is a gap of its own.
  void keepPassages(const std::vector<Gap>& gaps) {
    std::vector<int> waysOut(graph_.size());
    std::vector<int> numberOf(graph_.size());
    for (const Gap& gap : gaps) waysOut[networkOf(gap.tiles[0])] += gap.openSides;
    for (const Gap& gap : gaps) {
      const int network = networkOf(gap.tiles[0]);
      if (gap.openSides == 0 || waysOut[network] < 2) continue;
      if (waysOut[network] > 2 || numberOf[network] == 0) {
        found_.emplace_back();
        numberOf[network] = static_cast<int>(found_.size());
      }
      Gap& whole = found_[numberOf[network] - 1];
      for (const int tile : gap.tiles) whole.tiles.push_back(tile);
      for (const Gap::End end : gap.ends) {
        if (end.isOpen || (gap.openSides == 1 && waysOut[network] > 2)) whole.ends.push_back(end);
      }
    }
  }

  const WalkGraph& graph_;
  Deadline& deadline_;
  int width_ = 0;
  int pass_ = 0;
  /// The ground that is open for a gap of this width.
  TileFlags open_;
  /// The pass that found a gate on each tile, or 0.
  TileFlags passOf_;
  /// The directions in which each tile's gates lie.
  TileFlags axes_;
  TileFlags seen_;
  std::vector<int> window_;
  std::vector<int> queue_;
  /// Disjoint sets of tiles.
  std::vector<int> network_;
  Gap gate_;
  std::vector<Gap> found_;
};

} // namespace

std::vector<Gap> findGaps(const WalkGraph& graph, Deadline& deadline) { return GapFinder(graph, deadline).find(); }

} // namespace tilereach
