// A bucket queue for keys that are far apart: a key's bucket is the highest bit in which it differs from
// the last one taken.
#pragma once

#include "../board_data.hpp"

#include <array>
#include <bit>

namespace tilereach {

/// Gives the highest level first. No level may be added above the last one taken, until `clear`.
class RadixHeap {
public:
  struct Entry {
    std::int32_t level;
    Cell cell;
  };

  bool empty() const { return used_ == 0; }

  void clear() {
    for (; used_ != 0; used_ &= used_ - 1) buckets_[std::countr_zero(used_)].clear();
    last_ = INT32_MAX;
  }

  void push(Entry entry) {
    const auto bucket = std::bit_width(static_cast<std::uint32_t>(entry.level ^ last_));
    buckets_[bucket].push_back(entry);
    used_ |= std::uint32_t{1} << bucket;
  }

  Entry pop() {
    if ((used_ & 1) == 0) splitNearestBucket();
    const Entry entry = buckets_[0].back();
    buckets_[0].pop_back();
    used_ -= std::uint32_t{buckets_[0].empty()};
    return entry;
  }

private:
  void splitNearestBucket() {
    std::vector<Entry>& nearest = buckets_[std::countr_zero(used_)];
    used_ &= used_ - 1;
    last_ = 0;
    for (const Entry entry : nearest) last_ = std::max(last_, entry.level);
    for (const Entry entry : nearest) push(entry);
    nearest.clear();
  }

  std::array<std::vector<Entry>, 32> buckets_;
  std::uint32_t used_ = 0;
  std::int32_t last_ = INT32_MAX;
};

} // namespace tilereach
