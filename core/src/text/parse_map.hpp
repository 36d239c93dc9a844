// Reading a map: find it in the text, cut it into cells, and give the cells their meaning.
#pragma once

#include "text/meaning/army.hpp"

namespace tilereach::text {

/// Leaves the cells of the map in `found`.
Result<ParsedMap> parse(FoundMaps& found, std::vector<UnitNumbers>& numbers);

/// Whether `read` has the same size as `scene`, and the same terrain key on every tile.
bool hasSameKeys(const Scene& read, const Scene& scene);

} // namespace tilereach::text
