#include "support/deadline.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace tilereach {
namespace {

/// A forecast counts once this share of the limit has passed, and refuses what would take this many times the limit.
constexpr double enoughToJudge = 0.05;
constexpr double clearlyTooLong = 1.5;

} // namespace

double Deadline::secondsSoFar() {
  const auto now = std::chrono::steady_clock::now();
  if (!began_) began_ = now;
  return std::chrono::duration<double>(now - *began_).count();
}

bool Deadline::lookAtClock() {
  if (!isOver() && secondsSoFar() > limit_) end_ = End::late;
  if (!isOver()) nextLook_ = spent_ + lookEvery;
  return !isOver();
}

bool Deadline::report() {
  nextReport_ = spent_ + reportEvery;
  const double share = std::min(static_cast<double>(done_) / parts_, 1.0);
  const double seconds = secondsSoFar();
  // The longest wait between two reports may have been a pause, which says nothing of the work that is left.
  longestWait_ = std::max(longestWait_, seconds - std::exchange(lastReport_, seconds));
  const double worked = seconds - longestWait_;
  if (worked > enoughToJudge * limit_ && worked > clearlyTooLong * limit_ * share) {
    end_ = End::late;
  } else if (progress_ != nullptr && *progress_) {
    const auto called = std::chrono::steady_clock::now();
    if (!(*progress_)(share)) end_ = End::cancelled;
    // The callback's time is not the job's. It may have waited for a debugger, or in a hidden tab.
    *began_ += std::chrono::steady_clock::now() - called;
  }
  return !isOver();
}

std::vector<int> scattered(int count) {
  // Steps of the golden section leave no large gap at any time.
  int stride = count * 618 / 1000 + 1;
  while (count > 0 && std::gcd(stride, count) != 1) ++stride;
  std::vector<int> order(count);
  for (int index = 1; index < count; ++index) order[index] = (order[index - 1] + stride) % count;
  return order;
}

} // namespace tilereach
