// Parses numbers with decimal commas, exponents, hex digits and type suffixes.
#include "text/number.hpp"

#include "text/characters.hpp"

#include <algorithm>
#include <charconv>

namespace tilereach::text {
namespace {

constexpr std::string_view digits = "0123456789";

template <class Integer> std::optional<Integer> readInteger(std::string_view text, int base) {
  Integer value = 0;
  const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (problem != std::errc{} || end != text.data() + text.size()) return {};
  return value;
}

std::optional<Decimal> withExponent(const Decimal& number, std::string_view exponentText) {
  if (exponentText.starts_with('+')) exponentText.remove_prefix(1);
  constexpr int most = 40;
  const std::optional<int> exponent = readInteger<int>(exponentText, 10);
  if (!exponent || *exponent > most || *exponent < -most) return {};
  std::string moved = std::string(most, '0') + number.whole + number.fraction + std::string(most, '0');
  moved.insert(number.whole.size() + static_cast<std::size_t>(most + *exponent), ".");
  return readDecimal(number.isNegative ? '-' + moved : moved);
}

} // namespace

std::optional<Decimal> readNumber(std::string_view text) {
  if (text.find_first_of(digits) > 2) return {};
  if (text.starts_with("0x") || text.starts_with("0X")) {
    const auto value = readInteger<std::uint32_t>(text.substr(2), 16);
    return value ? readDecimal(std::to_string(*value)) : std::nullopt;
  }
  // Outside code, "1f" and "1d" are as likely a row of tiles.
  std::string plain(has(text, ".") || isDigit(text.back()) ? withoutType(text) : text);
  const std::size_t comma = plain.find(',');
  if (comma != std::string::npos && comma > 0 && comma + 1 < plain.size()) plain[comma] = '.';
  const std::size_t exponent = plain.find_first_of("eE");
  std::optional<Decimal> number = readDecimal(std::string_view(plain).substr(0, exponent));
  if (!number || exponent == std::string::npos) return number;
  return withExponent(*number, std::string_view(plain).substr(exponent + 1));
}

std::optional<int> readWhole(std::string_view text) {
  return isDigits(text) && text.size() < 8 ? readInteger<int>(text, 10) : std::nullopt;
}

std::string_view withoutType(std::string_view word) {
  const std::size_t end = word.find_first_not_of("-.0123456789");
  if (end == 0 || end == std::string_view::npos || !isDigit(word[word[0] == '-' || word[0] == '.' ? 1 : 0]))
    return word;
  const std::string_view type = trimmed(word.substr(end), "_");
  const bool isType = isListed(lowerCase(type), "d f m n u l ul lu ll ull") ||
                      isListed(type, "u8 i8 u16 i16 u32 i32 u64 i64 f32 f64 usize isize");
  return isType ? word.substr(0, end) : word;
}

} // namespace tilereach::text
