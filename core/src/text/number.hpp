// Numbers as people and programs write them.
#pragma once

#include "scene/decimal.hpp"

namespace tilereach::text {

/// A decimal, or one of "0,5", "1.5e+00", "2.0f", "3u8", "0x1F".
std::optional<Decimal> readNumber(std::string_view text);

/// Nothing but digits, and few enough for a size or an index.
std::optional<int> readWhole(std::string_view text);

/// A number in code without the letters that give its type, as in 3UL, 1.5f or 2_usize. Any other word is kept whole.
std::string_view withoutType(std::string_view word);

} // namespace tilereach::text
