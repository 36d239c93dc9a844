// The little Unicode that map text needs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tilereach::text {

inline constexpr char32_t notText = 0xFFFD;

/// The code point at `at`, which moves past it; `notText` for bytes that are not UTF-8.
char32_t nextCodePoint(std::string_view text, std::size_t& at);

/// The bytes of the first character as a person sees it: a code point with its accents or joined emoji.
std::size_t characterSize(std::string_view text);
int countCharacters(std::string_view text);

/// Letters of any script, Chinese characters among them; not digits, symbols or emoji.
int countLetters(std::string_view text);

constexpr bool isAsciiLetter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
constexpr bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }
constexpr bool hasOnly(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");

} // namespace tilereach::text
