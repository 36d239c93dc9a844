// The steps that `readLines` takes to cut lines into rows of cells.
#pragma once

#include "text/cut/line_layout.hpp"
#include "text/cut/rows.hpp"

namespace tilereach::text {

inline bool isBlank(std::string_view line) { return hasOnly(line, " \t"); }

/// A few lines from `first` on, skipping those that hold only separators.
Texts sampleOf(const Texts& lines, std::size_t first);

/// A line's tiles. If the line holds several rows, those of the first.
Texts tilesOf(std::string_view line, const LineLayout& layout);

// Each of these removes a part that is not the map, if it is there. Those that take `rows` add a notice.

void dropTitle(CellRows& rows, Texts& lines);
void dropSizes(CellRows& rows, Texts& lines);
/// Removes a comment marker, or an assembler's "db", that starts every line.
void dropLinePrefixes(Texts& lines);
/// Keeps the lines that begin with a word such as "MAP", without it.
void dropKeyword(CellRows& rows, Texts& lines);
/// Only for rows of characters. `addSheet` removes a spreadsheet's headings.
void dropRowNumbers(CellRows& rows, Texts& lines);

/// Whether cells count up by one from 0, 1 or A, as headings do.
bool isSequence(const Texts& cells);
Notice headingsNotice();

/// Adds rows whose cells have `separator` between them.
void addSheet(CellRows& rows, const Texts& lines, char separator);

/// Adds rows of characters without their indent. `kind` says whether spaces are known to be tiles.
void addDrawing(CellRows& rows, Texts lines, LineLayout::Kind kind);

/// Adds rows of characters in which every space is a tile.
void addQuotedDrawing(CellRows& rows, const Texts& strings);

} // namespace tilereach::text
