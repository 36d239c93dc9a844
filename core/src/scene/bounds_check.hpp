// Checks the numbers of a part of a scene against the bounds that fields.hpp gives.
#pragma once

#include "scene/fields.hpp"
#include "scene/messages.hpp"

namespace tilereach {

/// Notes the first field of a part that is out of its bounds.
class BoundsCheck {
public:
  template <class Part> explicit BoundsCheck(const Part& part) { listFields(part, *this); }

  bool fails() const { return name_ != nullptr; }
  Error error(const std::string& part) const { return outOfRange(part + '.' + name_, bounds_.least, bounds_.most); }

  void operator()(const char* name, Points value, Hundredths bounds) {
    if (fails() || (value >= bounds.least && value <= bounds.most)) return;
    name_ = name;
    bounds_ = bounds;
  }

  template <class Value> void operator()(const char* name, const std::optional<Value>& value, Hundredths bounds) {
    if (value) (*this)(name, *value, bounds);
  }

  void operator()(const char* name, int value, Whole bounds) {
    (*this)(name, points(std::clamp(value, bounds.least - 1, bounds.most + 1)),
            Hundredths{points(bounds.least), points(bounds.most)});
  }

  void operator()(const char* /*name*/, const std::optional<AttackReach>& reach) {
    if (!reach) return;
    (*this)("attack[0]", reach->min, Whole{0, limits::attackDistance});
    if (!fails()) (*this)("attack[1]", reach->max, Whole{reach->min, limits::attackDistance});
  }

  /// Fields with no bounds.
  void operator()(const char* /*name*/, const auto& /*value*/) {}
  void operator()(const char* /*name*/, const auto& /*value*/, Names /*names*/) {}

private:
  const char* name_ = nullptr;
  Hundredths bounds_;
};

} // namespace tilereach
