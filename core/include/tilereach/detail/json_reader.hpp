// Reads a saved scene's JSON, and names the first field that is wrong.
#pragma once

#include "field_reader.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace tilereach::detail {

/// It keeps the order of the classes and terrains, which the page shows.
using Json = nlohmann::ordered_json;

/// The fields that only the page uses: of the scene, and of a terrain, a kind of edge, a team or a unit.
inline constexpr auto pageParts =
    std::to_array<std::string_view>({"title", "objectives", "preset", "notes", "plan", "view"});
inline constexpr auto pageFields = std::to_array<std::string_view>({"name", "color", "standsFor"});

inline bool isAmong(std::string_view name, Names names) { return std::ranges::find(names, name) != names.end(); }

/// What a reading has found wrong, and which fields it has asked each object for.
class JsonChecks {
public:
  std::optional<Error> error;

  void fail(const char* code, const std::string& field, const std::string& what) {
    if (!error) error = Error{{code, {{"field", field}}, field + " " + what + "."}};
  }

  void noteField(const Json& object, const std::string& path, std::string_view name) {
    const auto [entry, isNew] = indices_.try_emplace(&object, asked_.size());
    if (isNew) asked_.push_back({&object, path, {}});
    asked_[entry->second].names.push_back(name);
  }

  /// A misspelt field must not pass in silence.
  void refuseUnknownFields() {
    for (const auto& [object, path, names] : asked_) {
      for (const auto& entry : object->items()) {
        if (!isAmong(entry.key(), names) && !isAmong(entry.key(), path.empty() ? Names(pageParts) : Names(pageFields)))
          fail("scene.unknownField", (path.empty() ? "" : path + ".") + entry.key(), "is not a known field");
      }
    }
  }

private:
  struct Asked {
    const Json* object;
    std::string path;
    std::vector<std::string_view> names;
  };

  std::vector<Asked> asked_;
  std::map<const Json*, std::size_t> indices_;
};

/// A JSON value, as `FieldReader` reads one. A value of the wrong type is noted, and read as empty.
struct JsonNode {
  const Json& json;
  std::string path;
  JsonChecks& checks;

  bool expect(bool holds, const char* expected) const {
    if (!holds) checks.fail("scene.type", path.empty() ? "scene" : path, std::string("must be ") + expected);
    return holds;
  }

  JsonNode child(const Json& value, const std::string& name) const {
    return {value, path.empty() ? name : path + "." + name, checks};
  }

  void require(const char* name) const {
    if (!json.contains(name)) checks.fail("scene.missingField", child(json, name).path, "is missing");
  }

  std::optional<JsonNode> field(const char* name) const {
    static constexpr auto neverLeftOut = std::to_array<std::string_view>({"x", "y", "kind", "from", "to", "map"});
    if (!expect(json.is_object(), "an object")) return {};
    checks.noteField(json, path, name);
    if (isAmong(name, neverLeftOut)) require(name);
    const auto found = json.find(name);
    return found == json.end() ? std::nullopt : std::optional(child(*found, name));
  }

  bool isNull() const { return json.is_null(); }
  bool isList() const { return json.is_array(); }
  bool flag() const { return expect(json.is_boolean(), "true or false") && json.get<bool>(); }
  std::string text() const { return expect(json.is_string(), "text") ? json.get<std::string>() : ""; }

  std::string oneOf(Names names) const {
    if (std::string name = text(); isAmong(name, names)) return name;
    std::string list;
    for (const std::string_view name : names) list += (list.empty() ? "one of " : ", ") + std::string(name);
    expect(false, list.c_str());
    return std::string(names.front());
  }

  double number() const {
    if (expect(json.is_number(), "a number") && !isMultipleOf(0.01))
      checks.fail("scene.decimals", path, "has more than two decimals");
    return json.is_number() ? json.get<double>() : 0;
  }

  double whole() const {
    return expect(json.is_number() && isMultipleOf(1), "a whole number") ? json.get<double>() : 0;
  }

  void forItems(auto visit) const {
    if (!expect(json.is_array(), "a list")) return;
    for (std::size_t index = 0; index < json.size() && !checks.error; ++index)
      visit(JsonNode{json[index], path + "[" + std::to_string(index) + "]", checks});
  }

  void forEntries(auto visit) const {
    if (!expect(json.is_object(), "an object")) return;
    for (const auto& entry : json.items()) visit(entry.key(), child(entry.value(), entry.key()));
  }

private:
  bool isMultipleOf(double step) const { return std::abs(std::remainder(json.get<double>(), step)) <= 1e-9; }
};

/// The length of the code point that a valid UTF-8 text begins with.
inline std::size_t firstLength(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
  return length;
}

inline void checkRow(const JsonNode& row, std::size_t found, int width) {
  if (found != static_cast<std::size_t>(width)) {
    row.checks.fail("scene.ragged", row.path,
                    "is " + std::to_string(found) + " wide, but the map is " + std::to_string(width) + " wide");
  }
}

/// The scene has the terrains that have entries, and gets those that the map implies.
inline void readMap(const JsonNode& map, Scene& scene) {
  std::map<std::string, std::uint16_t, std::less<>> indices;
  for (const Terrain& terrain : scene.terrain) indices.emplace(terrain.key, indices.size());
  map.forItems([&](const JsonNode& row) {
    const std::size_t before = scene.tiles.size();
    const auto add = [&](std::string_view key) {
      auto found = indices.find(key);
      if (found == indices.end() && indices.size() <= limits::terrains) {
        const Result<Cost> cost = impliedCost(key, row.path + "[" + std::to_string(scene.tiles.size() - before) + "]");
        if (!cost && !map.checks.error) map.checks.error = cost.error();
        scene.terrain.push_back({std::string(key), cost ? *cost : Cost()});
        found = indices.emplace(key, indices.size()).first;
      }
      // With too many terrains the scene is refused, whatever its tiles.
      scene.tiles.push_back(found == indices.end() ? 0 : found->second);
    };
    if (row.json.is_string()) {
      for (std::string_view rest = row.json.get_ref<const std::string&>(); !rest.empty();
           rest.remove_prefix(firstLength(rest)))
        add(rest.substr(0, firstLength(rest)));
    } else if (row.expect(row.isList(), "text or a list")) {
      for (const Json& key : row.json) {
        if (row.expect(key.is_string(), "a list of texts")) add(key.get_ref<const std::string&>());
      }
    }
    if (scene.grid.height++ == 0) scene.grid.width = static_cast<int>(scene.tiles.size());
    checkRow(row, scene.tiles.size() - before, scene.grid.width);
  });
}

inline void readHeights(const JsonNode& heights, Scene& scene) {
  heights.forItems([&](const JsonNode& row) {
    const std::size_t before = scene.heights.size();
    if (row.json.is_string()) {
      for (const char digit : row.text()) {
        row.expect(digit >= '0' && digit <= '9', "digits, or a list of numbers");
        scene.heights.push_back(points(digit - '0'));
      }
    } else {
      row.forItems(
          [&](const JsonNode& one) { FieldReader<JsonNode>::read(one, scene.heights.emplace_back(), aHeight); });
    }
    checkRow(row, scene.heights.size() - before, scene.grid.width);
  });
  heights.expect(scene.heights.size() == scene.tiles.size(), "a list of as many rows as the map has");
}

/// The scene means nothing if `checks` then has an error.
inline Scene sceneOf(const Json& json, JsonChecks& checks) {
  const JsonNode document{json, "", checks};
  Scene scene;
  scene.grid = {GridKind::square, 0, 0};
  if (const std::optional<JsonNode> version = document.field("version")) {
    if (version->whole() > 1) checks.fail("scene.newer", "version", "is that of a newer TileReach");
    version->expect(version->whole() == 1, "1");
  }
  if (const std::optional<JsonNode> terrain = document.field("terrain")) {
    FieldReader<JsonNode>::read(*terrain, scene.terrain);
    terrain->forEntries([](const std::string& /*key*/, const JsonNode& entry) { entry.require("cost"); });
  }
  if (const std::optional<JsonNode> map = document.field("map")) readMap(*map, scene);
  if (const std::optional<JsonNode> heights = document.field("heights")) readHeights(*heights, scene);
  readScene(document, scene);
  if (const std::optional<JsonNode> teams = document.field("teams"); teams && !checks.error) {
    teams->forEntries([team = scene.teams.begin()](const std::string& key, const JsonNode& entry) mutable {
      entry.expect(key == std::to_string(team++->number), "named by a team's number");
    });
  }
  checks.refuseUnknownFields();
  for (std::size_t index = 0; const Unit& unit : scene.units) {
    const auto own =
        std::ranges::find_if(scene.classes, [&](const UnitClass& one) { return one.name == unit.className; });
    const bool classHasNone = own == scene.classes.end() ? !unit.className : !own->traits.mp;
    if (!unit.mp && !unit.removed && classHasNone)
      checks.fail("scene.missingField", "units[" + std::to_string(index) + "].mp", "is missing");
    ++index;
  }
  return scene;
}

} // namespace tilereach::detail
