// Finds the width of a flat list, from sizes stated in the code or from the pattern of its cells.
#include "text/find/flat.hpp"

#include "scene/messages.hpp"
#include "text/find/candidate.hpp"
#include "text/number.hpp"
#include "text/vocabulary.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

/// How many tokens are searched for sizes: on each side of a list, and at the top of the text.
constexpr int near = 60;
constexpr int topOfText = 20'000;

} // namespace

StatedSizes::StatedSizes(const Tokens& tokens) : tokens_(tokens) { collect(0, topOfText, stated_); }

void StatedSizes::collect(int first, int end, std::vector<Size>& sizes) const {
  for (int index = std::max(first, 1); index < std::min(end, tokens_.size()) && sizes.size() < 64; ++index) {
    const std::optional<int> value = readWhole(withoutType(tokens_[index].text));
    if (!value || *value < 2 || !(tokens_[index - 1].is("= : := =>") || tokens_[index - 2].is("define"))) continue;
    const std::string words =
        wordsOf(tokens_[index - 2].is("define") ? tokens_[index - 1].text : variableOf(tokens_, index));
    const bool countsTiles = mentions(words, "col column row map");
    if (!countsTiles && mentions(words, "tile cell block sprite screen window canvas pixel px tilewidth")) continue;
    if (mentions(words, "col column width w mapwidth x 宽 寬 列 幅")) sizes.push_back({*value, true});
    if (mentions(words, "row height h mapheight y 高 行")) sizes.push_back({*value, false});
  }
}

int StatedSizes::widthOf(std::size_t count, int first, int end, bool mayGuess) const {
  std::vector<Size> sizes;
  collect(first - near, first, sizes);
  std::reverse(sizes.begin(), sizes.end());
  collect(end, end + near, sizes);
  sizes.insert(sizes.end(), stated_.begin(), stated_.end());
  const auto fills = [count](std::size_t width, std::size_t height) { return width * height == count; };
  // A list as long as a stated width is one row.
  if (!mayGuess &&
      std::any_of(sizes.begin(), sizes.end(), [&](Size size) { return size.isWidth && fills(size.value, 1); }))
    return 0;
  for (const Size width : sizes) {
    const auto isItsHeight = [&](Size height) { return !height.isWidth && fills(width.value, height.value); };
    if (width.isWidth && std::any_of(sizes.begin(), sizes.end(), isItsHeight)) return width.value;
  }
  if (!mayGuess) return 0;
  // As in "map[7 * 6]" or "new Level(7, 6, ...)".
  for (int index = first - 2; index > first - 20; --index) {
    const auto width = readWhole(tokens_[index].text);
    const auto height = readWhole(tokens_[index + (tokens_[index + 1].is("*") ? 2 : 1)].text);
    if (width > 1 && height > 1 && fills(*width, *height)) return *width;
  }
  for (const Size size : sizes) {
    const auto other = static_cast<int>(count / size.value);
    if (other > 1 && fills(size.value, other)) return size.isWidth ? size.value : other;
  }
  return 0;
}

int likeliestWidth(const Texts& cells) {
  constexpr std::size_t fewestCells = 25;
  constexpr std::size_t sampleCells = 20'000;
  if (cells.size() < fewestCells) return 0;
  const auto similarity = [&](std::size_t width) {
    const std::size_t pairs = std::min(cells.size() - width, sampleCells);
    std::size_t alike = 0;
    for (std::size_t at = 0; at < pairs; ++at) alike += std::size_t{cells[at] == cells[at + width]};
    return static_cast<double>(alike) / static_cast<double>(pairs);
  };
  int best = 0;
  double most = 0.04;
  for (std::size_t width = 4; width <= limits::side && 4 * width <= cells.size(); ++width) {
    if (cells.size() % width != 0) continue;
    // At the true width, cells are more alike than a column to either side.
    const double lead = similarity(width) - (similarity(width - 1) + similarity(width + 1)) / 2;
    const double weighed = width * width == cells.size() ? std::max(2 * lead, 0.05) : lead;
    if (weighed <= most) continue;
    most = weighed * 1.2;
    best = static_cast<int>(width);
  }
  return best;
}

void addReshaped(CellRows& rows, const Texts& cells, int width) {
  rows.notices.push_back(notice("guess.width", "Cut the list into rows of {width}.", {{"width", width}}));
  for (std::size_t first = 0; first < cells.size() && !rows.fault; first += width)
    rows.add({cells.data() + first, cells.data() + std::min(first + width, cells.size())});
}

} // namespace tilereach::text
