// Lines such as "cost of 1: wall" above a map. Unlike a legend or a table in code, they can give any key any cost.
#pragma once

#include <tilereach/scene.hpp>

#include <map>
#include <string>
#include <string_view>

namespace tilereach::text {

/// Costs by terrain key.
using StatedCosts = std::map<std::string, Cost>;

/// One cost line, with its newline. `cell` is the key as the map's rows spell it.
std::string costLine(std::string_view cell, Cost cost);

/// Reads the lines of costs that `text` begins with, and cuts them off it.
StatedCosts takeCostLines(std::string_view& text);

} // namespace tilereach::text
