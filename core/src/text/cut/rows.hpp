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
class CellRows {
public:
  explicit CellRows(const Reading& options) : options(&options) {}

  const Reading* options;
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
  /// The character between cells, or 0 if each cell is one character.
  char separator = 0;
  bool isMovingAi = false;
  /// Whether `finish` pads short rows with blank cells.
  bool isPadded = false;
  /// Whether every other row is one cell short, as on a board of hexes. Set by `finish`, which pads those rows.
  bool isStaggered = false;

  /// An empty row is left out.
  void add(const Texts& row);
  void fail(const char* where, Error error);
  void finish();

  int height() const { return static_cast<int>(widths.size()); }
};

// One reader for each format. The caller calls `finish` afterwards.

/// Adds nothing if the text is of another form.
void readMovingAi(CellRows& rows, const Texts& lines);
void readLines(CellRows& rows, Texts lines);
/// For rows that were each a string literal.
void readStrings(CellRows& rows, Texts strings);

Error emptyCell();

} // namespace tilereach::text
