// Lines such as "cost of 1: wall" beside a map. Unlike a legend or a table in code, they can give any key any cost.
#pragma once

#include "text/source.hpp"

#include <tilereach/scene.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tilereach::text {

/// Costs by terrain key.
using StatedCosts = std::map<std::string, Cost>;

/// One cost line, with its newline. `cell` is the key as the map's rows spell it.
std::string costLine(std::string_view cell, Cost cost);

struct CostLine {
  const char* where;
  std::string key;
  Cost cost;
};

/// Reads every line of costs, and blanks it in the source.
std::vector<CostLine> takeCostLines(Source& source);

/// Of the lines for one key, the last above the map counts, or else the first below it.
StatedCosts costsFor(std::string_view map, const std::vector<CostLine>& lines);

} // namespace tilereach::text
