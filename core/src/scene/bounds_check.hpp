// Checks the numbers of a part of a scene against the bounds that fields.hpp gives.
#pragma once

#include "scene/messages.hpp"

#include <tilereach/detail/fields.hpp>

namespace tilereach {

/// Notes the first field of a part that is out of its bounds.
class BoundsCheck {
public:
  template <class Part> explicit BoundsCheck(const Part& part) { listFields(part, *this); }

  bool fails() const { return name_ != nullptr; }
  Error error(const std::string& part) const;

  void operator()(const char* name, Points value, Hundredths bounds);
  void operator()(const char* name, int value, Whole bounds);
  void operator()(const char* name, const std::optional<Attack>& attack);

  template <class Form> void operator()(const char* name, int value, Limit<Form> limit) {
    if (value != unlimited) (*this)(name, value, limit.form);
  }

  template <class Value, class Form> void operator()(const char* name, const std::optional<Value>& value, Form form) {
    if (value) (*this)(name, *value, form);
  }

  /// Fields with no bounds.
  void operator()(const char* /*name*/, const auto& /*value*/) {}
  void operator()(const char* /*name*/, const auto& /*value*/, Names /*names*/) {}

private:
  const char* name_ = nullptr;
  Hundredths bounds_;
  /// Which of several weapons is at fault, and which end of its reach; or -1.
  int weapon_ = -1;
  int end_ = -1;
};

} // namespace tilereach
