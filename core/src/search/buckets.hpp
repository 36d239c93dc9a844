// What the bucket queue keeps between searches.
#pragma once

#include "board/layout.hpp"

#include <array>
#include <vector>

namespace tilereach::buckets {

/// One bucket for each level that a byte of cost can span.
inline constexpr int ringSize = 256;

/// Unlike a vector, it can be written past its end before it is known whether the cell is to stay.
struct Bucket {
  std::vector<Cell> room;
  std::size_t size = 0;

  Cell* endWithRoomFor(std::size_t more) {
    if (size + more > room.size()) [[unlikely]]
      room.resize(2 * (size + more));
    return room.data() + size;
  }
};

struct Waiting {
  Cell cell;
  /// Of the tile that it was found from.
  int levelBefore;
};

struct Buffers {
  /// A plain queue. A frontier that fills half of it goes on in the buckets.
  std::array<Waiting, 1024> line;
  std::array<Bucket, ringSize> ring;
  /// Tiles whose bucket is not known yet.
  Bucket unsorted;
  /// 1 on each cell that has had no offer, which between searches is all of them.
  std::vector<std::uint8_t> isNew;
  /// Still set at the next search if memory ran out during this one.
  bool isInUse = false;
};

} // namespace tilereach::buckets
