// Reads and writes the "cost of" lines beside a map.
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

std::vector<CostLine> takeCostLines(Source& source) {
  std::vector<CostLine> lines;
  if (source.text().find(lead) == std::string_view::npos) return lines;
  for (std::string_view rest = source.text(); !rest.empty() && lines.size() < limits::terrains;) {
    const std::string_view whole = takeUntil(rest, '\n');
    // A spreadsheet adds quotes, and separators up to the map's width.
    const std::string_view line = trimmed(whole, " \t,;\"");
    const std::size_t colon = line.starts_with(lead) ? line.rfind(':') : std::string_view::npos;
    if (colon == std::string_view::npos) continue;
    const Result<CellKey> cell = keyOf(trimmed(line.substr(lead.size(), colon - lead.size())), 0);
    const Result<Cost> cost = costIn(trimmed(line.substr(colon + 1)));
    if (!cell || !cost) continue;
    lines.push_back({line.data(), cell->key, *cost});
    source.blank(whole);
  }
  return lines;
}

StatedCosts costsFor(std::string_view map, const std::vector<CostLine>& lines) {
  StatedCosts costs;
  for (const CostLine& line : lines) {
    if (line.where < endOf(map) || !costs.contains(line.key)) costs[line.key] = line.cost;
  }
  return costs;
}

} // namespace tilereach::text
