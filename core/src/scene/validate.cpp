#include "scene/validate.hpp"

#include "scene/bounds_check.hpp"

#include <map>

namespace tilereach {
namespace {

Error wrongType(std::string_view field, std::string_view expected) {
  return failure("scene.type", "{field} must be {expected}.", {{"field", field}, {"expected", expected}});
}

/// For example "terrain.f".
std::string entryOf(std::string_view record, std::string_view name) {
  return std::string(record).append(".").append(excerpt(name));
}

std::optional<Error> validateTiles(const Scene& scene) {
  const Grid& grid = scene.grid;
  if (grid.width > limits::side || grid.height > limits::side) return tooManyTiles();
  if (grid.width < 1 || grid.height < 1) return failure("scene.empty", "The map has no tiles.");
  if (scene.terrain.size() > limits::terrains) return tooManyTerrains();
  if (scene.tiles.size() != static_cast<std::size_t>(grid.width) * grid.height) {
    return wrongType("tiles", "width * height long");
  }
  const int terrains = static_cast<int>(scene.terrain.size());
  if (*std::max_element(scene.tiles.begin(), scene.tiles.end()) >= terrains) {
    return outOfRange("tiles[]", 0, points(terrains - 1));
  }
  return {};
}

std::optional<Error> validateHeights(const Scene& scene) {
  if (!scene.heights.empty() && scene.heights.size() != scene.tiles.size()) {
    return wrongType("heights", "the map's shape");
  }
  for (int index = 0; const Points height : scene.heights) {
    if (height < aHeight.least || height > aHeight.most) {
      const std::string row = fieldOf("heights", index / scene.grid.width);
      return outOfRange(fieldOf(row, index % scene.grid.width), aHeight.least, aHeight.most);
    }
    ++index;
  }
  return {};
}

Error unknownEdgeKind(std::string_view field, std::string_view name) {
  return failure("scene.unknownEdgeKind", "{field} is \"{name}\", but edgeKinds has no such kind.",
                 {{"field", field}, {"name", excerpt(name)}});
}

std::optional<Error> validateEdgeKinds(const Scene& scene, const NameIndex& kinds) {
  for (const EdgeKind& kind : scene.edgeKinds) {
    if (const BoundsCheck check(kind); check.fails()) return check.error(entryOf("edgeKinds", kind.name));
  }
  for (int index = 0; const Crossing& crossing : scene.crossings) {
    if (kinds.find(crossing.kind) < 0) return unknownEdgeKind(fieldOf("crossings", index, ".kind"), crossing.kind);
    if (std::max(crossing.from.size(), crossing.to.size()) > limits::terrains) return tooManyTerrains();
    ++index;
  }
  return {};
}

std::optional<Error> validateTerrains(const std::vector<Terrain>& terrains, std::string_view field) {
  if (terrains.size() > limits::terrains) return tooManyTerrains();
  for (const Terrain& terrain : terrains) {
    if (const BoundsCheck check(terrain); check.fails()) return check.error(entryOf(field, terrain.key));
  }
  return {};
}

std::optional<Error> validateClass(const UnitClass& unitClass, const NameIndex& kinds) {
  const std::string field = entryOf("classes", unitClass.name);
  if (const BoundsCheck check(unitClass.traits); check.fails()) return check.error(field);
  for (const Terrain& own : unitClass.costs) {
    if (BoundsCheck(own).fails()) return outOfRange(entryOf(entryOf(field, "costs"), own.key), aCost.least, aCost.most);
  }
  const std::string edges = entryOf(field, "edges");
  for (const EdgeKind& own : unitClass.edges) {
    if (kinds.find(own.name) < 0) return unknownEdgeKind(edges, own.name);
    if (const BoundsCheck check(own); check.fails()) return check.error(entryOf(edges, own.name));
  }
  return validateTerrains(unitClass.terrain, entryOf(field, "terrain"));
}

std::optional<Error> validateCounts(const Scene& scene) {
  if (scene.classes.size() > limits::classes) return tooMany("limit.classes", limits::classes, "classes");
  if (scene.edgeKinds.size() > limits::edgeKinds) return tooMany("limit.edgeKinds", limits::edgeKinds, "kinds of edge");
  if (scene.crossings.size() > limits::crossings) return tooMany("limit.crossings", limits::crossings, "crossings");
  if (scene.teams.size() > limits::teams) return tooMany("limit.teams", limits::teams, "entries in teams");
  return {};
}

} // namespace

std::optional<Error> validateEdges(std::span<const Edge> edges, const NameIndex& kinds, const Grid& grid) {
  if (edges.size() > limits::edges) return tooMany("limit.edges", limits::edges, "edges");
  std::map<std::int64_t, int> edgeOnStep;
  const auto numberOf = [](Tile tile) { return std::int64_t{tile.y} * limits::side + tile.x; };
  for (int index = 0; const Edge& edge : edges) {
    const auto field = [index](std::string_view member) { return fieldOf("edges", index, member); };
    if (kinds.find(edge.kind) < 0) return unknownEdgeKind(field(".kind"), edge.kind);
    if (!grid.contains(edge.from)) return offMap(field(".from"), edge.from, grid);
    if (!grid.contains(edge.to)) return offMap(field(".to"), edge.to, grid);
    if (edge.from == edge.to) return wrongType(field(".to"), "another tile than from");
    for (int way = 0; way < (edge.oneWay ? 1 : 2); ++way) {
      const std::int64_t step = numberOf(edge.from) << 32 * way | numberOf(edge.to) << 32 * (1 - way);
      const int first = edgeOnStep.emplace(step, index).first->second;
      if (first == index) continue;
      return failure("scene.sharedEdge", "{field} is on the same step as {other}.",
                     {{"field", field("")}, {"other", fieldOf("edges", first)}});
    }
    ++index;
  }
  return {};
}

std::string fieldOf(std::string_view list, int index, std::string_view member) {
  return (std::string(list) + '[' + std::to_string(index) + ']').append(member);
}

Error unknownClass(std::string_view field, std::string_view name) {
  return failure("scene.unknownClass", "{field} is \"{name}\", but there is no such class.",
                 {{"field", field}, {"name", excerpt(name)}});
}

Error offMap(std::string_view field, Tile tile, const Grid& grid) {
  return failure("scene.offMap", "{field} is at ({x}, {y}), off the map of {width} by {height} tiles.",
                 {{"field", field}, {"x", tile.x}, {"y", tile.y}, {"width", grid.width}, {"height", grid.height}});
}

std::optional<Error> validateMap(const Scene& scene) {
  if (auto error = validateTiles(scene)) return error;
  if (auto error = validateCounts(scene)) return error;
  if (auto error = validateTerrains(scene.terrain, "terrain")) return error;
  const NameIndex kinds(scene.edgeKinds, &EdgeKind::name);
  for (const UnitClass& unitClass : scene.classes) {
    if (auto error = validateClass(unitClass, kinds)) return error;
  }
  if (const BoundsCheck check(scene.rules); check.fails()) return check.error("rules");
  if (auto error = validateHeights(scene)) return error;
  if (auto error = validateEdgeKinds(scene, kinds)) return error;
  return validateEdges(scene.edges, kinds, scene.grid);
}

} // namespace tilereach
