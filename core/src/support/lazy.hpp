// A value that is worked out when it is first asked for, by any thread.
#pragma once

#include <atomic>
#include <memory>

namespace tilereach {

/// A copy starts empty, because its owner is about to differ.
template <class Value> class Lazy {
public:
  Lazy() = default;
  Lazy(const Lazy& /*other*/) {}
  Lazy& operator=(const Lazy&) = delete;
  ~Lazy() { delete value_.load(); }

  /// Threads that race may each call `make`, and all get the first result.
  template <class Make> const Value& get(Make make) const {
    const Value* known = value_.load();
    if (known != nullptr) return *known;
    auto made = std::make_unique<const Value>(make());
    return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
  }

private:
  mutable std::atomic<const Value*> value_ = nullptr;
};

} // namespace tilereach
