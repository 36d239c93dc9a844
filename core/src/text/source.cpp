// Normalises a text, and maps positions in the result back to lines and columns of the original.
#include "text/source.hpp"

#include "scene/messages.hpp"
#include "text/characters.hpp"

#include <array>
#include <charconv>
#include <cstdint>
#include <functional>
#include <utility>

namespace tilereach::text {
namespace {

constexpr char32_t dropped = 0x110000;

char32_t folded(char32_t c) {
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFF01 + '!';
  if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) return ' ';
  if (c == '\r' || c == '\v' || c == '\f' || c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
  if (c == 0x2018 || c == 0x2019) return '\'';
  if (c == 0x201C || c == 0x201D) return '"';
  if (c == 0x2212 || c == 0x2013) return '-';
  if (c == 0x3001) return ',';
  const bool isInvisible = c == 0xFEFF || c == 0xAD || c == 0x200B || c == 0x200C || c == 0x200E || c == 0x200F ||
                           (c >= 0x202A && c <= 0x202E) || c == 0x2060 || (c >= 0xFE00 && c <= 0xFE0F);
  const bool isKeycap = c == 0x20E3;
  const bool isDosEndOfFile = c == 0x1A;
  return isInvisible || isKeycap || isDosEndOfFile ? dropped : c;
}

/// The next code point in its clean form.
char32_t nextClean(std::string_view text, std::size_t& at) {
  const char32_t c = nextCodePoint(text, at);
  if (c >= ' ' && c < 0x7F) return c;
  return c == '\r' && at < text.size() && text[at] == '\n' ? dropped : folded(c);
}

/// Decodes a leading \uXXXX escape or surrogate pair. Returns the code point and the escape's length, 0 if there is
/// none.
std::pair<char32_t, std::size_t> escapedCodePoint(std::string_view text) {
  const auto unitAt = [text](std::size_t at) {
    std::uint32_t unit = 0;
    const bool isEscape = text.size() >= at + 6 && text[at] == '\\' && text[at + 1] == 'u';
    return isEscape && std::from_chars(&text[at + 2], &text[at + 5] + 1, unit, 16).ptr == &text[at + 5] + 1 ? unit : 0;
  };
  const char32_t first = unitAt(0);
  if (first >> 10 == 0x36 && unitAt(6) >> 10 == 0x37)
    return {0x10000 + ((first & 0x3FF) << 10 | (unitAt(6) & 0x3FF)), 12};
  return {first, first >= ' ' && first >> 11 != 0x1B ? 6 : 0};
}

/// Writes UTF-8, and returns its length.
std::size_t encode(char32_t c, char* to) {
  const int more = int{c >= 0x80} + int{c >= 0x800} + int{c >= 0x10000};
  for (int index = more; index > 0; --index, c >>= 6) to[index] = static_cast<char>(0x80 | (c & 0x3F));
  to[0] = static_cast<char>(more == 0 ? c : 0xFF80 >> more | c);
  return more + 1;
}

/// Consumes one byte or escape of `text`, writes its value to `to`, and returns the number of bytes written.
std::size_t unescapeFirst(std::string_view& text, char* to) {
  if (const auto [c, length] = escapedCodePoint(text); length > 0) {
    text.remove_prefix(length);
    return folded(c) == dropped ? 0 : encode(folded(c), to);
  }
  const bool isEscape = text[0] == '\\' && text.size() > 1 && isOneOf(text[1], "\\\"'`t");
  *to = !isEscape ? text[0] : text[1] == 't' ? '\t' : text[1];
  text.remove_prefix(isEscape ? 2 : 1);
  return 1;
}

} // namespace

std::optional<Error> Source::clean() {
  const auto here = [this](Error error) { return locate(clean_.data() + clean_.size(), std::move(error)); };
  if (original_.size() > limits::textBytes) {
    return here(failure("limit.size", "The input is larger than {most} MB.", {{"most", limits::textBytes >> 20}}));
  }
  clean_.reserve(original_.size());
  for (std::size_t at = 0; at < original_.size();) {
    const std::size_t from = at;
    const char32_t c = nextClean(original_, at);
    if (c == notText || (c < ' ' && c != '\n' && c != '\t')) {
      return here(failure("text.encoding", "This is not UTF-8 text. If it is a map, save it as UTF-8 and try again."));
    }
    if (c < 0x80) {
      clean_ += static_cast<char>(c);
    } else if (c != dropped) {
      clean_ += original_.substr(from, at - from);
    }
  }
  return {};
}

std::string_view Source::unescape(std::string_view part) {
  if (!has(part, "\\")) return part;
  unescaped_.resize(clean_.size());
  const std::size_t first = offsetOf(part.data());
  std::size_t end = first;
  for (std::string_view rest = part; !rest.empty();) end += unescapeFirst(rest, &unescaped_[end]);
  escapedParts_[first] = static_cast<int>(part.size());
  return std::string_view(unescaped_).substr(first, end - first);
}

std::size_t Source::offsetOf(const char* where) const {
  const std::less<const char*> isBefore;
  if (!isBefore(where, clean_.data()) && !isBefore(endOf(clean_), where)) return where - clean_.data();
  const std::size_t shortened = where - unescaped_.data();
  const auto [first, size] = *std::prev(escapedParts_.upper_bound(shortened));
  std::string_view rest = std::string_view(clean_).substr(first, size);
  std::array<char, 4> character{};
  for (std::size_t at = first; at < shortened && !rest.empty();) at += unescapeFirst(rest, character.data());
  return rest.data() - clean_.data();
}

Source::Place Source::advance(Place place, std::size_t offset) const {
  while (place.byte < original_.size() && place.offset < offset) {
    const std::size_t from = place.byte;
    const char32_t c = nextClean(original_, place.byte);
    if (c != dropped) place.offset += c < 0x80 ? 1 : place.byte - from;
    // A byte-order mark takes no column in an editor.
    if (from > 0 || c != dropped) ++place.column;
    if (c != '\n') continue;
    ++place.line;
    place.column = 1;
  }
  return place;
}

Error Source::locate(const char* where, Error error) const {
  const Place place = advance({}, offsetOf(where));
  error.line = place.line;
  error.column = place.column;
  return error;
}

} // namespace tilereach::text
