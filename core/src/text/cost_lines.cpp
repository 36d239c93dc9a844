// Reads and writes the "cost of" lines above a map.
#include "text/cost_lines.hpp"

#include "text/characters.hpp"
#include "text/keys.hpp"

namespace tilereach::text {
namespace {

constexpr std::string_view lead = "cost of ";
constexpr std::string_view wall = "wall";

Result<Cost> costIn(std::string_view value) {
  if (value == wall) return Cost{};
  const std::optional<Decimal> number = readNumber(value);
  return number ? costOf(*number) : notANumber(value);
}

} // namespace

std::string costLine(std::string_view cell, Cost cost) {
  return std::string(lead) + std::string(cell) + ": " + (cost ? formatPoints(*cost) : std::string(wall)) + '\n';
}

StatedCosts takeCostLines(std::string_view& text) {
  StatedCosts costs;
  for (std::string_view rest = text; !rest.empty() && costs.size() < limits::terrains;) {
    // A spreadsheet adds separators up to the map's width.
    const std::string_view line = trimmed(takeUntil(rest, '\n'), " \t,;");
    if (line.empty()) continue;
    const std::size_t colon = line.rfind(':');
    if (!line.starts_with(lead) || colon == std::string_view::npos) break;
    const Result<CellKey> cell = keyOf(trimmed(line.substr(lead.size(), colon - lead.size())), 0);
    const Result<Cost> cost = costIn(trimmed(line.substr(colon + 1)));
    if (!cell || !cost) break;
    costs[cell->key] = *cost;
    text = rest;
  }
  return costs;
}

} // namespace tilereach::text
