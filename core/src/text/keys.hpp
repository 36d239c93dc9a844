// The terrain key that a cell stands for, and the cell that stands for any key.
#pragma once

#include "text/number.hpp"

namespace tilereach::text {

struct CellKey {
  std::string key;
  /// Set if the key is a number.
  std::optional<Decimal> number = {};
  /// An escaped key is never a number or a unit's marker.
  bool isEscaped = false;
};

/// A blank cell is the key " ". Fails for a mistyped or ambiguous number. `separator` is the one between cells, or 0.
Result<CellKey> keyOf(std::string_view cell, char separator);

Error notANumber(std::string_view cell);

/// A backslash, then the key with every byte but letters and digits written as %XX.
std::string escaped(std::string_view key);

} // namespace tilereach::text
