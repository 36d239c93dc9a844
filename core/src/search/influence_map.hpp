// Other units' influence, written out on a plane, so that a step reads it at once.
#pragma once

#include "rules/movement.hpp"

namespace tilereach {

/// Marks the plane while it lives.
class InfluenceMap {
public:
  struct Buffers {
    /// Laid out like the board, and all zero between uses.
    std::vector<Influence> plane;
    std::vector<State> marked;
  };

  /// Makes `movement` read the plane. Its steps must then keep within `reach` rows and columns of `centre`.
  InfluenceMap(Movement& movement, Tile centre, int reach, Buffers& buffers);
  ~InfluenceMap();
  InfluenceMap(const InfluenceMap&) = delete;
  InfluenceMap& operator=(const InfluenceMap&) = delete;

  /// Each tile with some influence, once. Some are farther out, or just off the map.
  std::span<const State> marked() const { return buffers_.marked; }
  Influence influenceOn(Cell cell) const { return buffers_.plane[cell]; }

private:
  Buffers& buffers_;
};

} // namespace tilereach
