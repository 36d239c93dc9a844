// A map's text cut into a rectangle of cells.
#pragma once

#include "text/characters.hpp"

#include <tilereach/map_text.hpp>

namespace tilereach::text {

/// An error whose line and column are not yet worked out, since that takes a pass over the text.
struct Fault {
  const char* where = nullptr;
  Error error;
};

/// Collects rows within the limits, and checks that they make a rectangle.
class Rows {
public:
  explicit Rows(const Reading& asked) : asked(&asked) {}

  const Reading* asked;
  /// Row by row. A blank cell is empty.
  Texts cells;
  /// How many cells each row has in the text.
  std::vector<int> widths;
  std::vector<Notice> notices;
  /// The lines that were skipped above the rows, which may be a legend.
  Texts titles;
  /// The first thing that was wrong.
  std::optional<Fault> fault;
  /// Set by `finish`.
  int width = 0;
  /// Whether a separator parts the cells. If not, each is one character.
  char separator = 0;
  bool isMovingAi = false;
  /// Whether `finish` is to fill out short rows with blank cells.
  bool isFilledOut = false;

  /// An empty row is left out.
  void add(const Texts& row);
  void fail(const char* where, Error error);
  void finish();

  int height() const { return static_cast<int>(widths.size()); }
};

// One reader for each form. None finishes the rows.

/// Adds nothing if the text is of another form.
void readMovingAi(Rows& rows, const Texts& lines);
void readLines(Rows& rows, Texts lines);
/// Lines that each stood in quotes.
void readStrings(Rows& rows, Texts strings);

Error emptyCell();

} // namespace tilereach::text
