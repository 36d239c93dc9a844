// Characters and pieces of text, with the little Unicode that maps need.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace tilereach::text {

using Texts = std::vector<std::string_view>;

inline constexpr char32_t notText = 0xFFFD;

/// Reads the code point at `at` and advances `at`. Returns `notText` for bytes that are not UTF-8.
char32_t nextCodePoint(std::string_view text, std::size_t& at);

/// The size in bytes of the first visible character: a code point with its accents or joined emoji.
std::size_t characterSize(std::string_view text);
int countCharacters(std::string_view text);

/// Letters of any script, Chinese characters among them; not digits, symbols or emoji.
int countLetters(std::string_view text);

constexpr bool isAsciiLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool isCapital(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool isAscii(char c) { return (c & 0x80) == 0; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isOneOf(char c, const char* set);
bool has(std::string_view text, const char* part);
bool hasOnly(std::string_view text, const char* set);
bool isDigits(std::string_view text);
constexpr const char* endOf(std::string_view text) { return text.data() + text.size(); }
constexpr std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

std::string_view trimmed(std::string_view text, const char* blanks = " \t");
std::string lowerCase(std::string_view text);

/// Removes and returns the text before the first `mark`, or all of it if there is none. The mark is removed too.
std::string_view takeUntil(std::string_view& text, char mark);

/// Whether `word` is one of the words of `list`, which has spaces between them.
bool isListed(std::string_view word, const char* list);

int countDistinct(const Texts& texts);

/// The value that occurs most often, the first on a tie. `values` must not be empty.
int commonest(const std::vector<int>& values);

} // namespace tilereach::text
