// Keeps long work within a time limit, and reports its progress.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace tilereach {

/// Work is counted roughly, in the time that the bucket queue takes for a tile. The count only says when to look
/// at the clock, so a short query never does, and the limit holds on any machine and under any rule.
class Deadline {
public:
  explicit Deadline(double seconds) : limit_(seconds) {}

  /// For a job of many parts, which is refused early if those done so far show that it would not end in time.
  Deadline(double seconds, const std::function<bool(double)>& progress, std::size_t parts)
      : limit_(seconds), progress_(&progress), parts_(static_cast<double>(parts)) {}

  /// Returns false if the work must end.
  bool spend(std::int64_t work) {
    spent_ += work;
    return spent_ < nextLook_ || lookAtClock();
  }

  /// The same, at the end of a part. The progress callback may start other queries, so nothing of the workspace may
  /// be in use.
  bool finishPart() {
    ++done_;
    return !isOver() && (spent_ < nextReport_ || report());
  }

  bool isOver() const { return end_ != End::none; }
  bool wasCancelled() const { return end_ == End::cancelled; }
  double limit() const { return limit_; }

private:
  enum class End : std::uint8_t { none, late, cancelled };

  static constexpr std::int64_t lookEvery = 50'000;
  static constexpr std::int64_t reportEvery = 200'000;

  double secondsSoFar();
  bool lookAtClock();
  bool report();

  double limit_;
  const std::function<bool(double)>* progress_ = nullptr;
  double parts_ = 1;
  std::int64_t done_ = 0;
  std::int64_t spent_ = 0;
  std::int64_t nextLook_ = lookEvery;
  std::int64_t nextReport_ = reportEvery;
  std::optional<std::chrono::steady_clock::time_point> began_;
  double lastReport_ = 0;
  double longestWait_ = 0;
  End end_ = End::none;
};

/// 0 to `count` - 1, in an order whose first items are a fair sample, so that they predict the time of the rest.
std::vector<int> scattered(int count);

} // namespace tilereach
