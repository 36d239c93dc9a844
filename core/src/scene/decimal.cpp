#include "scene/decimal.hpp"

#include "scene/messages.hpp"

#include <algorithm>

namespace tilereach {

std::string Decimal::key() const {
  return (isNegative ? "-" : "") + (whole.empty() ? "0" : whole) + (fraction.empty() ? "" : '.' + fraction);
}

std::optional<Decimal> readDecimal(std::string_view text) {
  const bool hasMinus = text.starts_with('-');
  if (hasMinus || text.starts_with('+')) text.remove_prefix(1);
  std::string_view whole = text.substr(0, text.find('.'));
  std::string_view fraction = text.substr(std::min(whole.size() + 1, text.size()));
  if ((whole.empty() && fraction.empty()) || whole.find_first_not_of("0123456789") != std::string_view::npos ||
      fraction.find_first_not_of("0123456789") != std::string_view::npos) {
    return {};
  }
  while (whole.starts_with('0')) whole.remove_prefix(1);
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  return Decimal{hasMinus && !(whole.empty() && fraction.empty()), std::string(whole), std::string(fraction)};
}

Result<Cost> costOf(const Decimal& number) {
  if (number.isNegative || number.isZero()) return Cost{};
  if (number.fraction.size() > 2) {
    return failure("text.decimals", "The cost {value} has more than two decimals.", {{"value", excerpt(number.key())}});
  }
  std::int64_t cost = 0;
  for (const char digit : number.whole + (number.fraction + "00").substr(0, 2))
    cost = std::min<std::int64_t>(10 * cost + (digit - '0'), INT32_MAX);
  if (cost > limits::cost) {
    return failure("limit.cost", "{value} is more than a tile can cost, which is {most}.",
                   {{"value", excerpt(number.key())}, Fact::ofPoints("most", limits::cost)});
  }
  return Cost{static_cast<Points>(cost)};
}

} // namespace tilereach
