// Reads one innermost list: brackets with nothing but cells between them.
#pragma once

#include "text/find/runs.hpp"

namespace tilereach::text {

struct List : RowLiteral {
  /// How many cells each of its lines has.
  std::vector<int> lines = {};
  bool allStrings = true;
  bool hasCommas = false;
  bool isClosed = false;
};

/// The cells from token `first` on, as far as there are any. A cell may be cast, wrapped in a call or given an index.
List readCells(const Tokens& tokens, Source& source, int first);

} // namespace tilereach::text
