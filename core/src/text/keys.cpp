// Turns cells into terrain keys, and escapes keys that would be misread.
#include "text/keys.hpp"

#include "scene/messages.hpp"
#include "text/characters.hpp"

namespace tilereach::text {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";

std::optional<std::string> unescaped(std::string_view cell) {
  std::string key;
  for (std::size_t at = 1; at < cell.size(); ++at) {
    if (isAsciiLetter(cell[at]) || isDigit(cell[at])) {
      key += cell[at];
    } else if (cell[at] == '%' && at + 2 < cell.size() && hasOnly(cell.substr(at + 1, 2), hexDigits.data())) {
      key += static_cast<char>(hexDigits.find(cell[at + 1]) * 16 + hexDigits.find(cell[at + 2]));
      at += 2;
    } else {
      return {};
    }
  }
  for (std::size_t at = 0; at < key.size();) {
    const std::size_t from = at;
    if (nextCodePoint(key, at) == notText && key.substr(from, 3) != "\xEF\xBF\xBD") return {};
  }
  return key;
}

} // namespace

Result<CellKey> keyOf(std::string_view cell, char separator) {
  if (cell.empty()) return CellKey{" "};
  if (cell == "\\%") return CellKey{"", {}, true};
  if (cell.size() > 1 && cell[0] == '\\') {
    if (auto key = unescaped(cell)) return CellKey{*key, {}, true};
  }
  // Between commas, a quoted "1,000" may be one or a thousand.
  const bool isAmbiguous = separator == ',' && cell.size() > 4 && cell[cell.size() - 4] == ',';
  const std::optional<Decimal> number = readNumber(cell);
  if (number && !isAmbiguous) return CellKey{number->key(), number};
  if (cell.size() > 1 && hasOnly(cell, "0123456789.,;+- \t") && !hasOnly(cell, ".,;+- \t")) {
    return notANumber(cell);
  }
  return CellKey{std::string(cell == "\"\"" ? "\"" : cell)};
}

Error notANumber(std::string_view cell) {
  return failure("text.number", "\"{value}\" is not one plain number. Check the separators round it.",
                 {{"value", excerpt(cell)}});
}

std::string escaped(std::string_view key) {
  std::string cell = key.empty() ? "\\%" : "\\";
  for (const char c : key) {
    if (isAsciiLetter(c) || isDigit(c)) {
      cell += c;
    } else {
      ((cell += '%') += hexDigits[c >> 4 & 15]) += hexDigits[c & 15];
    }
  }
  return cell;
}

} // namespace tilereach::text
