// How tiles are numbered in memory.
#pragma once

#include "support/boxes.hpp"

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

} // namespace tilereach
