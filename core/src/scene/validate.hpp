// Checks a scene against sense and limits. Errors name the field as the scene's JSON spells it.
#pragma once

#include "scene/messages.hpp"
#include "scene/name_index.hpp"

#include <tilereach/scene.hpp>

namespace tilereach {

/// Everything but the units.
std::optional<Error> validateMap(const Scene& scene);

std::optional<Error> validateEdges(std::span<const Edge> edges, const NameIndex& kinds, const Grid& grid);

Error unknownClass(std::string_view field, std::string_view name);
Error offMap(std::string_view field, Tile tile, const Grid& grid);

/// For example "units[3].mp".
std::string fieldOf(std::string_view list, int index, std::string_view member = {});

} // namespace tilereach
