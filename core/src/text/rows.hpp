// Step 2 of reading a map: the text cut into a rectangle of cells.
#pragma once

#include "source.hpp"

#include <vector>

namespace tilereach::text {

using Texts = std::vector<std::string_view>;

/// Collects rows within the limits, and checks that they make a rectangle.
class Rows {
public:
  explicit Rows(Source& source) : source(source) {}

  Source& source;
  /// Row by row.
  Texts cells;
  std::vector<Notice> notices;
  /// Set by `finish`.
  int width = 0;
  /// Whether a separator parts the cells. If not, each is one character.
  char separator = 0;
  bool isMovingAi = false;

  /// An empty row is left out.
  std::optional<Error> add(const Texts& row);
  std::optional<Error> finish();

  int height() const { return static_cast<int>(widths_.size()); }

private:
  std::vector<int> widths_;
};

/// Cuts a text of any form into `rows`, and finishes them.
std::optional<Error> readRows(Rows& rows, bool skipTitle);

// One reader for each form. The first two add nothing if the text is not of theirs.

std::optional<Error> readMovingAi(Rows& rows, const Texts& lines);
std::optional<Error> readLiteral(Rows& rows);
std::optional<Error> readLines(Rows& rows, Texts lines, bool skipTitle);

/// The value that occurs most often, the first on a tie. There must be one, and none below 0.
int commonest(const std::vector<int>& values);

Error emptyCell();
Error notANumber(std::string_view cell);

} // namespace tilereach::text
