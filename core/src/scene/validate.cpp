#include "scene/validate.hpp"

#include "scene/bounds_check.hpp"

#include <map>

namespace tilereach {
namespace {

std::optional<Error> validateTiles(const Scene& scene) {
  const Grid& grid = scene.grid;
  if (grid.width > limits::side || grid.height > limits::side) return tooManyTiles();
  if (grid.width < 1 || grid.height < 1) return failure("scene.empty", "The map has no tiles.");
  if (scene.terrain.size() > limits::terrains) return tooManyTerrains();
  if (scene.tiles.size() != static_cast<std::size_t>(grid.width) * grid.height) {
    return failure("scene.type", "{field} must be {expected}.",
                   {{"field", "tiles"}, {"expected", "width * height long"}});
  }
  const int terrains = static_cast<int>(scene.terrain.size());
  if (*std::max_element(scene.tiles.begin(), scene.tiles.end()) >= terrains) {
    return outOfRange("tiles[]", 0, points(terrains - 1));
  }
  return {};
}

std::optional<Error> validateHeights(const Scene& scene) {
  if (!scene.heights.empty() && scene.heights.size() != scene.tiles.size()) {
    return failure("scene.type", "{field} must be {expected}.",
                   {{"field", "heights"}, {"expected", "the map's shape"}});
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

std::optional<Error> validateEdges(const Scene& scene) {
  if (scene.edgeKinds.size() > limits::edgeKinds) {
    return failure("limit.edgeKinds", "A scene can have at most {most} kinds of edge.", {{"most", limits::edgeKinds}});
  }
  if (scene.edges.size() > limits::edges) {
    return failure("limit.edges", "A scene can have at most {most} edges.", {{"most", limits::edges}});
  }
  std::map<std::string_view, int> kinds;
  for (const EdgeKind& kind : scene.edgeKinds) {
    if (const BoundsCheck check(kind); check.fails()) return check.error("edgeKinds." + excerpt(kind.name));
    kinds.emplace(kind.name, 0);
  }
  for (const UnitClass& unitClass : scene.classes) {
    for (const EdgeKind& own : unitClass.edges) {
      const std::string field = "classes." + excerpt(unitClass.name) + ".edges";
      if (!kinds.contains(own.name)) return unknownEdgeKind(field, own.name);
      if (const BoundsCheck check(own); check.fails()) return check.error(field + '.' + excerpt(own.name));
    }
  }
  std::map<std::int64_t, int> edgeOnStep;
  const auto numberOf = [](Tile tile) { return std::int64_t{tile.y} * limits::side + tile.x; };
  for (int index = 0; const Edge& edge : scene.edges) {
    const auto field = [index](std::string_view member) { return fieldOf("edges", index, member); };
    if (!kinds.contains(edge.kind)) return unknownEdgeKind(field(".kind"), edge.kind);
    if (!scene.grid.contains(edge.from)) return offMap(field(".from"), edge.from, scene.grid);
    if (!scene.grid.contains(edge.to)) return offMap(field(".to"), edge.to, scene.grid);
    if (edge.from == edge.to) {
      return failure("scene.type", "{field} must be {expected}.",
                     {{"field", field(".to")}, {"expected", "another tile than from"}});
    }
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

} // namespace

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
  if (scene.classes.size() > limits::classes) {
    return failure("limit.classes", "A scene can have at most {most} classes.", {{"most", limits::classes}});
  }
  for (const Terrain& terrain : scene.terrain) {
    if (const BoundsCheck check(terrain); check.fails()) return check.error("terrain." + excerpt(terrain.key));
  }
  for (const UnitClass& unitClass : scene.classes) {
    for (const Terrain& own : unitClass.costs) {
      if (!BoundsCheck(own).fails()) continue;
      return outOfRange("classes." + excerpt(unitClass.name) + ".costs." + excerpt(own.key), aCost.least, aCost.most);
    }
  }
  if (const BoundsCheck check(scene.rules); check.fails()) return check.error("rules");
  if (auto error = validateHeights(scene)) return error;
  return validateEdges(scene);
}

} // namespace tilereach
