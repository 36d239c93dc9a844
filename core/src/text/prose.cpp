// Heuristics for whether a line is words, a name or code.
#include "text/prose.hpp"

#include "text/vocabulary.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

/// This many bytes of a line are enough to judge it.
constexpr std::size_t longestSample = 240;

bool isNetworkAddress(std::string_view line) {
  if (has(line, "://") && countLetters(line) > 3) return true;
  std::string_view rest = line.substr(0, line.find_first_of(":/"));
  if (std::count(rest.begin(), rest.end(), '.') != 3 || rest.find('.') < 2) return false;
  for (int part = 0; part < 4; ++part) {
    const std::string_view number = takeUntil(rest, '.');
    if (!isDigits(number) || number.size() > 3) return false;
  }
  return true;
}

/// Runs of ASCII letters, and each letter of another script.
Texts piecesOf(std::string_view line) {
  Texts pieces;
  while (!line.empty()) {
    const std::string_view letters(line.begin(), std::find_if_not(line.begin(), line.end(), isAsciiLetter));
    const std::string_view piece = letters.empty() ? line.substr(0, characterSize(line)) : letters;
    if (countLetters(piece) > 0) pieces.push_back(piece);
    line.remove_prefix(piece.size());
  }
  return pieces;
}

} // namespace

bool isWord(std::string_view letters) {
  if (letters.size() < 2 || letters.size() > 40 || !std::all_of(letters.begin(), letters.end(), isAsciiLetter))
    return false;
  const std::string lower = lowerCase(letters);
  std::size_t kinds = 0;
  for (std::size_t at = 0; at < lower.size(); ++at) {
    if (at >= 2 && lower[at] == lower[at - 1] && lower[at] == lower[at - 2]) return false;
    kinds += std::size_t{lower.find(lower[at]) == at};
  }
  return lower.find_first_of("aeiouy") != std::string::npos && 2 * kinds > std::min<std::size_t>(lower.size(), 16);
}

bool isProseLine(std::string_view line) {
  line = trimmed(line.substr(0, longestSample));
  // An escaped key is written only for a map.
  if (line.starts_with('\\')) return false;
  if (isNetworkAddress(line)) return true;
  const Texts pieces = piecesOf(line);
  if (2 * countDistinct(pieces) <= std::ssize(pieces)) return false;
  int inWords = 0;
  int inNames = 0;
  for (const std::string_view piece : pieces) {
    if (isWord(piece) || !isAscii(piece[0])) (meaningOf(piece) ? inNames : inWords) += countCharacters(piece);
  }
  const auto blanks = std::count_if(line.begin(), line.end(), [](char c) { return isOneOf(c, " \t"); });
  return inWords >= (countLetters(line) < std::ssize(line) ? 2 : 4) && 2 * inWords > inNames &&
         3 * (inWords + inNames) >= countCharacters(line) - blanks;
}

bool isName(std::string_view text) {
  if (text.empty() || text.size() > 24 || !isAsciiLetter(text[0]) || std::count(text.begin(), text.end(), ' ') > 1 ||
      has(text, ","))
    return false;
  return meaningOf(text) || isWord(text.substr(0, text.find_first_of("_- 0123456789")));
}

bool isCode(std::string_view line) {
  line = trimmed(line);
  if (line.empty() || line.size() > longestSample) return false;
  const bool endsStatement = isOneOf(line.back(), ";{:=") && line.find(line.back()) + 1 == line.size();
  const bool isCall = has(line, "(") && has(line, ")") && !has(line, "##") && countLetters(line) > 1;
  // As in a legend, or the fields of an object.
  const std::string_view value = trimmed(line.substr(std::min(line.find(": "), line.size())), ": ");
  const bool isField = !value.empty() && (isName(value) || (isOneOf(value[0], "\"'") && value.ends_with(',')));
  return endsStatement || isCall || isField ||
         (has(line, " = ") && countLetters(line.substr(0, line.find(" = "))) > 0) || hasOnly(line, "})];, ");
}

bool isMostlyProse(const Texts& lines) {
  const auto sampled = std::min<std::ptrdiff_t>(std::ssize(lines), 32);
  const auto isAsLong = [&](std::string_view line) {
    return countCharacters(line.substr(0, longestSample)) == countCharacters(lines[0].substr(0, longestSample));
  };
  if (sampled > 3 && std::all_of(lines.begin(), lines.begin() + sampled, isAsLong)) return false;
  return 2 * std::count_if(lines.begin(), lines.begin() + sampled,
                           [](auto line) { return isProseLine(line) || isCode(line); }) >
         sampled;
}

} // namespace tilereach::text
