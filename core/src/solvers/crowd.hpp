// Other units' influence, written out on a plane, so that a step reads it at once.
#pragma once

#include "../movement/movement.hpp"

namespace tilereach {

/// Marks the plane while it lives.
class Crowd {
public:
  struct Scratch {
    /// Laid out like the board, and all zero between uses.
    std::vector<Influence> plane;
    std::vector<State> marked;
  };

  /// Makes `movement` read the plane. Its steps must then keep within `reach` rows and columns of `centre`.
  Crowd(Movement& movement, Tile centre, int reach, Scratch& scratch);
  ~Crowd();
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

  /// Each tile with some influence, once. Some are farther out, or just off the map.
  std::span<const State> marked() const { return scratch_.marked; }
  Influence influenceOn(Cell cell) const { return scratch_.plane[cell]; }

private:
  Scratch& scratch_;
};

} // namespace tilereach
