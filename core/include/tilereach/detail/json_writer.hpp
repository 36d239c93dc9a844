// Writes a scene as the JSON that the page saves.
#pragma once

#include "json_reader.hpp"

namespace tilereach::detail {

class JsonWriter {
public:
  /// Its fields, but for those that have their default.
  template <class Part> static Json objectOf(const Part& part) {
    static constexpr auto alwaysWritten = std::to_array<std::string_view>({"x", "y", "cost", "kind", "from", "to"});
    static const Json defaults = fieldsOf(Part());
    const Json all = fieldsOf(part);
    Json object = Json::object();
    for (const auto& field : all.items()) {
      const auto usual = defaults.find(field.key());
      if (usual == defaults.end() || *usual != field.value() || isAmong(field.key(), alwaysWritten))
        object[field.key()] = field.value();
    }
    return object;
  }

  template <class Member, class... Form> void operator()(const char* name, const Member& member, Form... form) {
    object_[name] = valueOf(member, form...);
  }

  template <class Value, class... Form>
  void operator()(const char* name, const std::optional<Value>& member, Form... form) {
    if (member) object_[name] = valueOf(*member, form...);
  }

  /// Only in a terrain is an empty cost impassable, and not the same as none.
  void operator()(const char* name, const Cost& member, Hundredths form) {
    if (member || std::string_view(name) == "cost") object_[name] = valueOf(member, form);
  }

  static Json valueOf(Points value, Hundredths /*form*/) {
    return value % 100 == 0 ? Json(value / 100) : Json(static_cast<double>(value) / 100);
  }
  static Json valueOf(const Cost& cost, Hundredths form) { return cost ? valueOf(*cost, form) : Json(); }

private:
  template <class Part> static Json fieldsOf(const Part& part) {
    JsonWriter writer;
    listFields(part, writer);
    return std::move(writer.object_);
  }

  template <class Value> static Json valueOf(const Value& value) { return value; }
  static Json valueOf(Tile tile) { return objectOf(tile); }
  static Json valueOf(int whole, Whole /*form*/) { return whole; }
  template <class Form> static Json valueOf(int most, Limit<Form> limit) {
    return most == unlimited ? Json() : valueOf(most, limit.form);
  }
  template <class Enum> static Json valueOf(Enum choice, Names names) {
    return names[static_cast<std::size_t>(choice)];
  }

  static Json valueOf(const Attack& attack) {
    Json weapons;
    for (const AttackReach weapon : attack.weapons) weapons.push_back(Json::array({weapon.min, weapon.max}));
    return weapons.size() == 1 ? weapons[0] : weapons;
  }

  Json object_ = Json::object();
};

inline Json rowsOf(const Scene& scene) {
  const bool isCompact = std::ranges::all_of(
      scene.terrain, [](const Terrain& one) { return !one.key.empty() && firstLength(one.key) == one.key.size(); });
  Json rows = Json::array();
  for (auto tile = scene.tiles.begin(); tile != scene.tiles.end();) {
    std::string text;
    Json keys = Json::array();
    for (const auto end = tile + scene.grid.width; tile != end; ++tile) {
      if (isCompact)
        text += scene.terrain[*tile].key;
      else
        keys.push_back(scene.terrain[*tile].key);
    }
    rows.push_back(isCompact ? Json(text) : keys);
  }
  return rows;
}

inline Json jsonOf(const UnitClass& unitClass) {
  Json json = JsonWriter::objectOf(unitClass.traits);
  // In a class, null is no value: the trait is left out.
  for (const char* name : {"attack", "climb", "drop", "vision"}) {
    if (json.contains(name) && json[name].is_null()) json.erase(name);
  }
  json["costs"] = Json::object();
  for (const Terrain& one : unitClass.costs) json["costs"][one.key] = JsonWriter::valueOf(one.cost, aCost);
  for (const Terrain& one : unitClass.terrain) {
    Json& effect = json["terrain"][one.key];
    effect = JsonWriter::objectOf(
        Terrain{.key = {}, .cost = {}, .stops = one.stops, .passOnly = one.passOnly, .harm = one.harm});
    effect.erase("cost");
  }
  for (const EdgeKind& one : unitClass.edges) json["edges"][one.name] = JsonWriter::objectOf(EdgeKind{{}, one.effect});
  return json;
}

/// The scene must be valid. Removed units are left out.
inline Json jsonOf(const Scene& scene) {
  Json json{{"version", 1}, {"grid", gridNames[static_cast<std::size_t>(scene.grid.kind)]}, {"map", rowsOf(scene)}};
  for (std::size_t index = 0; index < scene.heights.size(); ++index)
    json["heights"][index / scene.grid.width].push_back(JsonWriter::valueOf(scene.heights[index], aHeight));
  for (const Terrain& one : scene.terrain) json["terrain"][one.key] = JsonWriter::objectOf(one);
  for (const EdgeKind& one : scene.edgeKinds) json["edgeKinds"][one.name] = JsonWriter::objectOf(one);
  for (const Edge& one : scene.edges) json["edges"].push_back(JsonWriter::objectOf(one));
  for (const Crossing& one : scene.crossings) json["crossings"].push_back(JsonWriter::objectOf(one));
  for (const UnitClass& one : scene.classes) json["classes"][one.name] = jsonOf(one);
  for (const Team& one : scene.teams)
    json["teams"][std::to_string(one.number)] = one.side ? Json{{"side", *one.side}} : Json::object();
  json["units"] = Json::array();
  for (const Unit& one : scene.units) {
    if (!one.removed) json["units"].push_back(JsonWriter::objectOf(one));
  }
  if (Json rules = JsonWriter::objectOf(scene.rules); !rules.empty()) json["rules"] = std::move(rules);
  return json;
}

} // namespace tilereach::detail
