// The steps in cutting lines into rows, which `readLines` takes in turn.
#pragma once

#include "text/cut/line_layout.hpp"
#include "text/cut/rows.hpp"

namespace tilereach::text {

inline bool isBlank(std::string_view line) { return hasOnly(line, " \t"); }

/// The first lines from `first` on, but for a spreadsheet's empty rows.
Texts sampleOf(const Texts& lines, std::size_t first);

/// A line's tiles, or those of its first row.
Texts tilesOf(std::string_view line, const LineLayout& layout);

// Each of these removes what it names, if it is there, and gives notice of a guess.

void dropTitle(Rows& rows, Texts& lines);
void dropSizes(Rows& rows, Texts& lines);
/// A comment's mark, or an assembler's "db", at the start of every line.
void dropLeaders(Texts& lines);
/// Before rows of characters. A sheet's headings are left to `addSheet`.
void dropRowNumbers(Rows& rows, Texts& lines);

/// Whether cells count up by one from 0, 1 or A, as headings do.
bool countUp(const Texts& cells);
Notice headingsNotice();

/// Cells between separators.
void addSheet(Rows& rows, const Texts& lines, char separator);

/// Rows of characters, less their indent. `kind` says whether they are known to have spaces as tiles.
void addDrawing(Rows& rows, Texts lines, LineLayout::Kind kind);

/// Rows of characters in which every space is a tile.
void addQuotedDrawing(Rows& rows, const Texts& strings);

} // namespace tilereach::text
