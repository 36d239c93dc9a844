// Decimal numbers read as digits, so that none is ever rounded.
#pragma once

#include <tilereach/points.hpp>
#include <tilereach/result.hpp>

#include <string_view>

namespace tilereach {

struct Decimal {
  bool isNegative = false;
  /// With no leading zeros; empty below 1.
  std::string whole;
  /// With no trailing zeros.
  std::string fraction;

  bool isZero() const { return whole.empty() && fraction.empty(); }
  /// The plain form: "1.0" and "+01" are both "1".
  std::string key() const;
};

/// Digits with an optional sign and decimal point.
std::optional<Decimal> readDecimal(std::string_view text);

/// Impassable unless the number is positive. Fails past two decimals or the dearest cost.
Result<Cost> costOf(const Decimal& number);

} // namespace tilereach
