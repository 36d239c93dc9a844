// Removes what comes before the map's cells: a title, sizes, line prefixes and row numbers.
#include "scene/messages.hpp"
#include "text/cut/lines.hpp"
#include "text/number.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = LineLayout::Kind;

constexpr std::size_t mostTitleLines = 4;
/// In bytes, with the separators that a spreadsheet adds up to the map's width.
constexpr std::size_t longestTitle = limits::side + 400;

/// Whether a line is words that are neither shaped like the rows nor made of their tiles.
bool isTitle(std::string_view line, const Texts& sample, const LineLayout& layout) {
  const bool isSeparated = layout.kind == Kind::separated;
  const Texts pieces = isSeparated ? tilesOf(line, layout) : charactersOf(trimmed(line));
  const Texts fields = tilesOf(line, {Kind::separated, '\t'});
  const bool isRowOfSheet = fields.size() > 1 && std::all_of(fields.begin(), fields.end(),
                                                             [](auto cell) { return countCharacters(cell) == 1; });
  if (isRowOfSheet || (isSeparated && isSequence(pieces))) return false;
  const Texts groups = LineLayout{Kind::groups}.split(line);
  const auto isOtherLength = [&](std::string_view group) {
    return countCharacters(group) != countCharacters(groups[0]);
  };
  const bool hasStraySpace = layout.kind == Kind::groups ? std::any_of(groups.begin(), groups.end(), isOtherLength)
                                                         : layout.kind == Kind::characters && groups.size() > 1;
  std::vector<int> widths;
  Texts known;
  for (const std::string_view row : sample) {
    const Texts tiles = tilesOf(row, layout);
    widths.push_back(static_cast<int>(tiles.size()));
    known.insert(known.end(), tiles.begin(), tiles.end());
  }
  if (static_cast<int>(tilesOf(line, layout).size()) == commonest(widths) && !hasStraySpace) return false;
  int words = 0;
  int foreignWords = 0;
  for (const std::string_view piece : pieces) {
    if (countLetters(piece) == 0) continue;
    ++words;
    foreignWords += int{std::find(known.begin(), known.end(), piece) == known.end()};
  }
  const auto size = static_cast<int>(pieces.size());
  // Rows repeat a few tiles, and words do not.
  const int kinds = countDistinct(pieces);
  if ((isSeparated || groups.size() == 1) && size > 1 && (kinds == 1 || 3 * kinds <= size)) return false;
  if (isSeparated) return foreignWords == words && 3 * words >= size;
  return hasStraySpace ? foreignWords > 0 && 4 * words >= size : 2 * foreignWords > words && 3 * words >= size;
}

/// The line that follows one of `lines`.
Texts::iterator after(Texts& lines, std::string_view line) {
  return std::find_if(lines.begin(), lines.end(), [=](std::string_view one) { return one.data() == line.data(); }) + 1;
}

/// Adds the numbers of a line such as "7 6" or "20x15". Returns whether it is one.
bool addSizes(std::string_view line, std::vector<int>& sizes) {
  if (line.size() > 40) return false;
  int count = 0;
  for (line = trimmed(line, " \t,;"); !line.empty(); line = trimmed(line, " \t,;x*"), ++count) {
    const std::string_view digits = line.substr(0, line.find_first_of(" \t,;x*"));
    const std::optional<int> size = readWhole(digits);
    if (!size) return false;
    sizes.push_back(*size);
    line.remove_prefix(digits.size());
  }
  return count <= 4;
}

} // namespace

void dropTitle(CellRows& rows, Texts& lines) {
  Texts heads = sampleOf(lines, 0);
  std::size_t count = 0;
  while (count < mostTitleLines && count + 1 < heads.size() && heads[count].size() < longestTitle &&
         countLetters(heads[count]) >= 2) {
    ++count;
  }
  for (; count > 0; --count) {
    const Texts sample(heads.begin() + static_cast<std::ptrdiff_t>(count), heads.end());
    const LineLayout layout = guessLayout(sample);
    const auto titles = std::span(heads).first(count);
    if (!std::all_of(titles.begin(), titles.end(),
                     [&](std::string_view line) { return isTitle(line, sample, layout); }))
      continue;
    for (const std::string_view title : titles) {
      rows.titles.push_back(title);
      rows.notices.push_back(
          notice("guess.title", "Skipped \"{title}\" as a title.", {{"title", excerpt(trimmed(title, ",;|\t \""))}}));
    }
    lines.erase(lines.begin(), after(lines, titles.back()));
    return;
  }
}

void dropSizes(CellRows& rows, Texts& lines) {
  const Texts heads = sampleOf(lines, 0);
  std::vector<int> sizes;
  for (std::size_t last = 0; last < mostTitleLines && last + 2 < heads.size() && addSizes(heads[last], sizes); ++last) {
    const auto first = after(lines, heads[last]);
    const LineLayout layout = guessLayout(sampleOf(lines, first - lines.begin()));
    const auto widthOf = [&](std::string_view line) { return std::ssize(tilesOf(line, layout)); };
    const auto width = widthOf(heads[last + 1]);
    if (widthOf(heads[0]) == width && (layout.kind == Kind::separated || isDigits(trimmed(heads[0])))) continue;
    // Programming contests put more lines of numbers below.
    std::vector<int> others;
    const auto end = std::find_if(first, lines.end(), [&](std::string_view line) {
      return !isBlank(line) && addSizes(line, others) && widthOf(line) != width;
    });
    const auto height = std::count_if(first, end, [](std::string_view line) { return !isBlank(line); });
    const auto isStated = [&](std::ptrdiff_t size) { return std::count(sizes.begin(), sizes.end(), size) > 0; };
    if (height < 2 || !isStated(height) || (!isStated(width) && sizes.size() > 1 && layout.kind != Kind::drawing))
      continue;
    rows.notices.push_back(
        notice("guess.sizes", "Skipped \"{line}\" as the map's size.", {{"line", excerpt(trimmed(heads[0]))}}));
    lines = Texts(first, end);
    return;
  }
}

void dropLinePrefixes(Texts& lines) {
  if (lines.size() < 3) return;
  std::string_view rest = trimmed(lines[0]);
  const bool isComment = rest.starts_with("// ") || rest.starts_with("\\\\");
  const std::string_view prefix = isComment ? rest.substr(0, 2) : takeUntil(rest, ' ');
  if (!isComment && !(isListed(lowerCase(prefix), "db .db dw .dw .byte .word dc.b defb data fcb") && has(rest, ",")))
    return;
  const auto hasPrefix = [&](std::string_view line) { return trimmed(line).starts_with(prefix); };
  if (!std::all_of(lines.begin(), lines.end(), hasPrefix) || prefix.size() + 2 > trimmed(lines[0]).size()) return;
  for (std::string_view& line : lines) line.remove_prefix(line.find(prefix) + prefix.size());
}

void dropKeyword(CellRows& rows, Texts& lines) {
  const auto keywordOf = [](std::string_view line) {
    return trimmed(line).substr(0, trimmed(line).find_first_of(" \t"));
  };
  if (lines.size() < 3) return;
  const std::string_view keyword = keywordOf(lines[lines.size() / 2]);
  if (!isListed(lowerCase(trimmed(keyword, ":")), "map row line grid tiles terrain")) return;
  Texts rests;
  for (const std::string_view line : lines) {
    if (keywordOf(line) == keyword) rests.push_back(trimmed(trimmed(line).substr(keyword.size())));
  }
  if (rests.size() < 3) return;
  rows.notices.push_back(
      notice("guess.keyword", "Read only the lines that begin with \"{word}\".", {{"word", keyword}}));
  lines = std::move(rests);
}

void dropRowNumbers(CellRows& rows, Texts& lines) {
  Texts rests;
  std::optional<int> next;
  for (const std::string_view line : lines) {
    const std::size_t first = std::min(line.find_first_not_of(' '), line.size());
    const std::size_t end = std::min(line.find_first_of(" :\t", first), line.size());
    const std::optional<int> number = readWhole(line.substr(first, end - first));
    const std::string_view rest = line.substr(std::min(end + 1, line.size()));
    const bool isRuler = line.data() == lines[0].data() && has(line, "123") && rest.empty();
    if (isRuler || isBlank(line)) continue;
    const bool isRowOfCharacters =
        countCharacters(trimmed(rest)) > 2 && guessLayout({&rest, 1}).kind != Kind::separated;
    // A ruler of one digit goes from 9 back to 0.
    const bool follows = number && (!next || *number == *next || (*number == 0 && *next == 10));
    if (!follows || (rests.empty() && !isRowOfCharacters)) return;
    next = *number + 1;
    rests.push_back(rest);
  }
  if (rests.size() < 3) return;
  rows.notices.push_back(headingsNotice());
  lines = std::move(rests);
}

} // namespace tilereach::text
