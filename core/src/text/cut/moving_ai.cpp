// Moving AI's benchmark maps: "type", "height", "width" and "map" on a line each, then rows of characters.
#include "scene/messages.hpp"
#include "text/cut/lines.hpp"

namespace tilereach::text {

void readMovingAi(CellRows& rows, const Texts& lines) {
  constexpr std::size_t headerLines = 4;
  const Texts header = sampleOf(lines, 0);
  if (header.size() < headerLines || !trimmed(header[0]).starts_with("type") || trimmed(header[3]) != "map") return;
  rows.isMovingAi = true;
  for (const std::string_view line : lines) {
    if (line.data() > header[3].data()) rows.add(charactersOf(trimmed(line)));
  }
  rows.finish();
  for (const std::string_view line : {trimmed(header[1]), trimmed(header[2])}) {
    const std::string_view name = line.starts_with("width") ? "width" : "height";
    const int found = name == "width" ? rows.width : rows.height();
    if (line.starts_with(name) && trimmed(line.substr(name.size())) == std::to_string(found)) continue;
    rows.fail(line.data(),
              failure("text.header", "The header says \"{line}\", but the map is {width} by {height} tiles.",
                      {{"line", excerpt(line)}, {"width", rows.width}, {"height", rows.height()}}));
  }
}

} // namespace tilereach::text
