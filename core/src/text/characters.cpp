// Decodes UTF-8, and searches and trims text.
#include "text/characters.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>

namespace tilereach::text {
namespace {

constexpr char32_t joiner = 0x200D;

bool isFlagHalf(char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }

/// Accents, kana voicing marks, skin tones and flag tags.
bool isMark(char32_t c) {
  return (c >= 0x300 && c <= 0x36F) || c == 0x3099 || c == 0x309A || (c >= 0x1F3FB && c <= 0x1F3FF) ||
         (c >= 0xE0020 && c <= 0xE007F);
}

} // namespace

char32_t nextCodePoint(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return notText;
  char32_t c = lead & (0x7F >> length);
  for (int index = 1; index < length; ++index) {
    if (at == text.size() || (text[at] & 0xC0) != 0x80) return notText;
    c = c << 6 | (text[at++] & 0x3F);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  return c < least || c > 0x10FFFF || (c >= 0xD800 && c <= 0xDFFF) ? notText : c;
}

std::size_t characterSize(std::string_view text) {
  std::size_t size = 0;
  char32_t last = nextCodePoint(text, size);
  while (size < text.size() && (text[size] & 0x80) != 0) {
    std::size_t after = size;
    const char32_t next = nextCodePoint(text, after);
    const bool completesFlag = size == 4 && isFlagHalf(last) && isFlagHalf(next);
    if (!isMark(next) && next != joiner && last != joiner && !completesFlag) break;
    size = after;
    last = next;
  }
  return size;
}

int countCharacters(std::string_view text) {
  int count = 0;
  for (; !text.empty(); text.remove_prefix(characterSize(text))) ++count;
  return count;
}

int countLetters(std::string_view text) {
  int count = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = nextCodePoint(text, at);
    count +=
        int{c < 0x80 ? isAsciiLetter(static_cast<char>(c)) : (c >= 0xC0 && c < 0x2000) || (c > 0x3040 && c < 0xD800)};
  }
  return count;
}

bool isOneOf(char c, const char* set) {
  for (; *set != 0; ++set) {
    if (*set == c) return true;
  }
  return false;
}

bool has(std::string_view text, const char* part) { return text.find(part) != std::string_view::npos; }
bool hasOnly(std::string_view text, const char* set) { return text.find_first_not_of(set) == std::string_view::npos; }
bool isDigits(std::string_view text) { return !text.empty() && std::all_of(text.begin(), text.end(), isDigit); }

std::string_view trimmed(std::string_view text, const char* blanks) {
  while (!text.empty() && isOneOf(text.front(), blanks)) text.remove_prefix(1);
  while (!text.empty() && isOneOf(text.back(), blanks)) text.remove_suffix(1);
  return text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = isCapital(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view takeUntil(std::string_view& text, char mark) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

bool isListed(std::string_view word, const char* list) {
  for (const char* begin = list;; ++list) {
    if (*list != ' ' && *list != 0) continue;
    if (between(begin, list) == word) return true;
    if (*list == 0) return false;
    begin = list + 1;
  }
}

int countDistinct(const Texts& texts) {
  std::map<std::string_view, int> kinds;
  for (const std::string_view text : texts) ++kinds[text];
  return static_cast<int>(kinds.size());
}

int commonest(const std::vector<int>& values) {
  std::map<std::int64_t, int> counts;
  for (const int value : values) ++counts[value];
  return *std::max_element(values.begin(), values.end(), [&](int a, int b) { return counts[a] < counts[b]; });
}

} // namespace tilereach::text
