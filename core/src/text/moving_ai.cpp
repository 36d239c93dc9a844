// Moving AI's benchmark maps: "type", "height", "width" and "map" on a line each, then rows of characters.
#include "../messages.hpp"
#include "characters.hpp"
#include "line_layout.hpp"

namespace tilereach::text {

std::optional<Error> readMovingAi(Rows& rows, const Texts& lines) {
  constexpr std::size_t headerLines = 4;
  if (lines.size() < headerLines || !trimmed(lines[0]).starts_with("type") || trimmed(lines[3]) != "map") return {};
  rows.isMovingAi = true;
  for (std::size_t index = headerLines; index < lines.size(); ++index) {
    if (auto error = rows.add(charactersOf(trimmed(lines[index])))) return error;
  }
  if (auto error = rows.finish()) return error;
  for (const std::string_view line : {trimmed(lines[1]), trimmed(lines[2])}) {
    const std::string_view name = line.starts_with("width") ? "width" : "height";
    const int found = name == "width" ? rows.width : rows.height();
    if (line.starts_with(name) && trimmed(line.substr(name.size())) == std::to_string(found)) continue;
    return rows.source.locate(
        line.data(), failure("text.header", "The header says \"{line}\", but the map is {width} by {height} tiles.",
                             {{"line", excerpt(line)}, {"width", rows.width}, {"height", rows.height()}}));
  }
  return {};
}

} // namespace tilereach::text
