// How a board is laid out in memory.
#pragma once

#include <tilereach/board.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tilereach {

/// An index into an array laid out by `Layout`.
using Cell = std::int32_t;

/// Numbers tiles row by row, inside a border. Searches stop at the border, so they need no
/// bounds checks; neighbouring rows share the border between them.
class Layout {
public:
  /// Rows of border above and below, and cells past those, which a vector window at the edge may read.
  static constexpr int borderRows = 15;
  static constexpr int slack = 64;

  Layout() = default;
  explicit Layout(const Grid& grid)
      : stride_(strideFor(grid.width)), origin_(slack + borderRows * stride_),
        size_(2 * origin_ + stride_ * grid.height),
        reciprocal_((std::uint64_t{1} << 40) / static_cast<std::uint64_t>(stride_) + 1) {}

  int stride() const { return stride_; }
  std::size_t size() const { return static_cast<std::size_t>(size_); }
  Cell cellOf(Tile tile) const { return origin_ + offsetOf(tile); }
  Cell offsetOf(Tile offset) const { return offset.y * stride_ + offset.x; }

  /// The cell must be on the map.
  Tile tileOf(Cell cell) const {
    const int y = static_cast<int>(static_cast<std::uint64_t>(cell - origin_) * reciprocal_ >> 40);
    return {cell - origin_ - y * stride_, y};
  }

private:
  /// Rows near a power of two apart would crowd into the same few sets of the processor's cache.
  static int strideFor(int width) { return width < 200 ? width + 1 : (width + 8) / 16 * 16 + 24; }

  int stride_ = 0;
  int origin_ = 0;
  int size_ = 0;
  std::uint64_t reciprocal_ = 0;
};

/// A terrain's index plus 1. Slot 0 is the border, which nothing can enter.
using Slot = std::uint16_t;

/// Costs in multiples of `scale`, a byte for each slot, padded to whole vectors.
struct ByteCosts {
  /// Stands for impassable, and for any cost that a byte of MP cannot pay.
  static constexpr std::uint8_t tooDear = 255;

  Points scale = 1;
  std::vector<std::uint8_t> bySlot;

  void assign(const std::vector<Points>& costs, Points newScale);
};

/// What each terrain costs one class.
struct CostTable {
  static constexpr Points impassable = 0;

  explicit CostTable(std::vector<Points> costs);

  std::vector<Points> bySlot;
  Points cheapest = limits::cost;
  Points dearest = 0;
  /// Scaled by the costs' greatest common divisor.
  ByteCosts bytes;
  /// 255 for each passable slot, else 0.
  std::vector<std::uint8_t> passable;
};

struct Prices {
  std::vector<std::string> classNames;
  /// The terrain's own costs, then a table for each class.
  std::vector<CostTable> tables;

  /// Null for an unknown class.
  const CostTable* find(std::optional<std::string_view> className) const;
};

/// What a search needs to know of a unit that stands in its way.
struct Standing {
  Tile at;
  int unit = 0;
  int team = 0;
  bool zoc = false;
};

struct BoardData {
  static constexpr int bands = 256;

  Grid grid;
  Rules rules;
  Layout layout;
  std::shared_ptr<const std::vector<Slot>> slots;
  std::shared_ptr<const Prices> prices;
  std::vector<Unit> units = {};
  std::vector<const CostTable*> unitCosts = {};
  /// The units in reading order.
  std::vector<Standing> standing = {};
  /// Where each band of rows begins in `standing`. Their number is fixed, so a move costs the same on any map.
  std::array<std::uint16_t, bands + 1> bandStarts = {};
  int bandShift = 0;

  /// The units in these rows, and some in the rows round them.
  std::span<const Standing> standingAround(int top, int bottom) const {
    const auto bandOf = [this](int y) { return std::clamp(y >> bandShift, 0, bands - 1); };
    return {standing.data() + bandStarts[bandOf(top)], standing.data() + bandStarts[bandOf(bottom) + 1]};
  }

  /// Calls `visit` for each unit at most `radius` rows and columns from `centre`.
  template <class Visit> void forUnitsNear(Tile centre, int radius, Visit visit) const {
    for (const Standing& other : standingAround(centre.y - radius, centre.y + radius)) {
      if (std::abs(other.at.x - centre.x) <= radius && std::abs(other.at.y - centre.y) <= radius) visit(other);
    }
  }
};

/// The part of `box` that lies on the map.
inline Box clipped(Box box, const Grid& grid) {
  const int x = std::max(box.x, 0);
  const int y = std::max(box.y, 0);
  return {x, y, std::min(box.x + box.width, grid.width) - x, std::min(box.y + box.height, grid.height) - y};
}

} // namespace tilereach
