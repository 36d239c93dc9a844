// A bucket queue for keys that are far apart: a key's bucket is the highest bit in which it differs from
// the last one taken.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace tilereach {

/// Gives the highest level first. No level may be added above the last one taken, until `clear`.
template <class Level> class RadixHeap {
public:
  struct Entry {
    Level level;
    int state;
  };

  bool empty() const { return used_ == 0; }

  std::size_t bytes() const {
    std::size_t sum = 0;
    for (const std::vector<Entry>& bucket : buckets_) sum += bucket.capacity() * sizeof(Entry);
    return sum;
  }

  void clear() {
    for (; used_ != 0; used_ &= used_ - 1) buckets_[std::countr_zero(used_)].clear();
    last_ = std::numeric_limits<Level>::max();
  }

  void push(Entry entry) {
    const auto bucket = std::bit_width(static_cast<Bits>(entry.level ^ last_));
    buckets_[bucket].push_back(entry);
    used_ |= Bits{1} << bucket;
  }

  Entry pop() {
    if ((used_ & 1) == 0) splitNearestBucket();
    const Entry entry = buckets_[0].back();
    buckets_[0].pop_back();
    used_ -= Bits{buckets_[0].empty()};
    return entry;
  }

private:
  using Bits = std::make_unsigned_t<Level>;

  void splitNearestBucket() {
    std::vector<Entry>& nearest = buckets_[std::countr_zero(used_)];
    used_ &= used_ - 1;
    last_ = 0;
    for (const Entry entry : nearest) last_ = std::max(last_, entry.level);
    for (const Entry entry : nearest) push(entry);
    nearest.clear();
  }

  std::array<std::vector<Entry>, 8 * sizeof(Level)> buckets_;
  Bits used_ = 0;
  Level last_ = std::numeric_limits<Level>::max();
};

} // namespace tilereach
