// Maps written as lines: skips a title, then cuts each line as the layout says.
#include "../messages.hpp"
#include "characters.hpp"
#include "line_layout.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = LineLayout::Kind;

constexpr std::size_t mostTitleLines = 4;
/// In bytes, with the separators that a spreadsheet adds up to the map's width.
constexpr std::size_t longestTitle = limits::side + 400;
constexpr std::size_t sampleLines = 32;

/// The first lines from `first` on, but for a spreadsheet's empty rows.
Texts sampleOf(const Texts& lines, std::size_t first) {
  Texts sample;
  for (std::size_t index = first; index < lines.size() && sample.size() < sampleLines; ++index) {
    if (!hasOnly(lines[index], ",;|\t \"")) sample.push_back(lines[index]);
  }
  return sample;
}

/// A line's tiles, or those of its first row.
Texts tilesOf(std::string_view line, const LineLayout& layout) {
  Texts tiles = layout.split(line);
  if (layout.kind == Kind::groups && !tiles.empty()) return charactersOf(tiles[0]);
  std::erase(tiles, "");
  return tiles;
}

/// Whether a line is words that are neither shaped like the rows nor made of their tiles.
bool isTitle(std::string_view line, const Texts& sample, const LineLayout& layout) {
  const bool isSeparated = layout.kind == Kind::separated;
  const Texts pieces = isSeparated ? tilesOf(line, layout) : charactersOf(trimmed(line));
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
  int kinds = 0;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece)
    kinds += int{std::find(pieces.begin(), piece, *piece) == piece};
  if ((isSeparated || groups.size() == 1) && size > 1 && (kinds == 1 || 3 * kinds <= size)) return false;
  if (isSeparated) return foreignWords == words && 3 * words >= size;
  return hasStraySpace ? foreignWords > 0 && 4 * words >= size : 2 * foreignWords > words && 3 * words >= size;
}

/// Removes the title's lines, with a notice for each.
void dropTitle(Rows& rows, Texts& lines) {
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
      rows.notices.push_back(
          notice("guess.title", "Skipped \"{title}\" as a title.", {{"title", excerpt(trimmed(title, ",;|\t \""))}}));
    }
    std::erase_if(lines, [&](std::string_view line) { return line.data() <= titles.back().data(); });
    return;
  }
}

/// A drawing's edge may be spaces, which are tiles as far as the other rows reach.
std::optional<Error> addDrawing(Rows& rows, const Texts& lines) {
  std::size_t indent = std::string_view::npos;
  std::vector<int> widths;
  for (const std::string_view line : lines) {
    indent = std::min(indent, line.find_first_not_of(" \t"));
    widths.push_back(countCharacters(trimmed(line)));
  }
  const auto width = static_cast<std::size_t>(commonest(widths));
  for (const std::string_view line : lines) {
    Texts tiles = charactersOf(trimmed(line));
    if (tiles.size() < width) tiles = charactersOf(line.substr(std::min(indent, line.size())));
    while (tiles.size() > width && tiles.back() == " ") tiles.pop_back();
    if (auto error = rows.add(tiles)) return error;
  }
  return {};
}

std::optional<Error> addSeparated(Rows& rows, Texts& lines, const LineLayout& layout) {
  rows.separator = layout.separator;
  if (layout.separator == '|' && lines.size() > 1) {
    const auto rule = std::find_if(lines.begin(), lines.begin() + 2, isTableRule);
    if (rule != lines.begin() + 2) lines.erase(rule);
  }
  const auto emptyAtStart = [](const Texts& cells) {
    return std::find_if(cells.begin(), cells.end(), [](std::string_view cell) { return !cell.empty(); }) -
           cells.begin();
  };
  // Columns that are empty in every row are the table's indent.
  std::ptrdiff_t indent = PTRDIFF_MAX;
  for (std::size_t index = 0; index < lines.size() && indent > 0; ++index) {
    const Texts cells = layout.split(lines[index]);
    if (!cells.empty()) indent = std::min(indent, emptyAtStart(cells));
  }
  for (const std::string_view line : lines) {
    Texts cells = layout.split(line);
    if (cells.empty()) continue;
    cells.erase(cells.begin(), cells.begin() + indent);
    const auto empty = std::find(cells.begin(), cells.end(), "");
    if (empty != cells.end()) return rows.source.locate(empty->data(), emptyCell());
    if (auto error = rows.add(cells)) return error;
  }
  return {};
}

/// Rows of characters that were put in quotes, or in one column of a spreadsheet, are taken out again.
void unwrapSingleColumn(Texts& lines) {
  const Texts sample = sampleOf(lines, 0);
  LineLayout layout = guessLayout(sample);
  const auto isQuoted = [](std::string_view line) {
    line = trimmed(line, " \t,");
    return line.size() > 2 && isOneOf(line[0], "\"'") && line.find(line[0], 1) == line.size() - 1;
  };
  if (!sample.empty() && std::all_of(sample.begin(), sample.end(), isQuoted)) layout = {Kind::separated, ','};
  const auto isOneCell = [&](std::string_view line) {
    const Texts cells = tilesOf(line, layout);
    return cells.empty() || (cells.size() == 1 && !cells[0].starts_with('\\'));
  };
  if (layout.kind != Kind::separated || layout.separator == '|' || !std::all_of(lines.begin(), lines.end(), isOneCell))
    return;
  for (std::string_view& line : lines) {
    const Texts cells = tilesOf(line, layout);
    line = cells.empty() ? std::string_view() : cells[0];
  }
  std::erase(lines, "");
}

} // namespace

std::optional<Error> readLines(Rows& rows, Texts lines, bool skipTitle) {
  unwrapSingleColumn(lines);
  if (skipTitle) dropTitle(rows, lines);
  if (!rows.notices.empty()) unwrapSingleColumn(lines);
  const LineLayout layout = guessLayout(sampleOf(lines, 0));
  if (layout.kind == Kind::separated) return addSeparated(rows, lines, layout);
  if (layout.kind == Kind::drawing) return addDrawing(rows, lines);
  for (const std::string_view line : lines) {
    for (const std::string_view row : layout.kind == Kind::groups ? layout.split(line) : Texts{trimmed(line)}) {
      if (auto error = rows.add(charactersOf(row))) return error;
    }
  }
  return {};
}

} // namespace tilereach::text
