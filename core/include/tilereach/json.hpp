// Reads and writes the scenes that the page saves. This header alone needs nlohmann_json 3.9 or later, so tilereach.hpp
// does not include it. It throws nothing, and works with exceptions turned off.
#pragma once

#include "board.hpp"
#include "detail/json_writer.hpp"

namespace tilereach {

struct SavedScene {
  Scene scene;
  /// What the solver has no place for, in the shape that it has in the file: `title`, `objectives`, `preset`, `notes`,
  /// `plan` and `view`, and the names and colours under `terrain`, `edgeKinds`, `teams` and `units`. It knows a unit by
  /// its index, so to take one out set its `removed`, and do not erase it.
  nlohmann::ordered_json extras = nlohmann::ordered_json::object();
};

namespace detail {

inline constexpr std::array partsWithNames{"terrain", "edgeKinds", "teams", "units"};

/// Copying and writing JSON recurse, so a document must be measured first.
inline bool isTooDeep(const Json& json) {
  for (std::vector<std::pair<const Json*, int>> waiting{{&json, 1}}; !waiting.empty();) {
    const auto [node, depth] = waiting.back();
    waiting.pop_back();
    if (depth > limits::nesting) return true;
    for (const Json& child : *node) {
      if (child.is_structured()) waiting.emplace_back(&child, depth + 1);
    }
  }
  return false;
}

inline Json onlyFields(const Json& object, Names names) {
  Json kept = Json::object();
  for (const auto& field : object.items()) {
    if (isAmong(field.key(), names)) kept[field.key()] = field.value();
  }
  return kept;
}

inline Json extrasOf(const Json& document) {
  Json extras = onlyFields(document, pageParts);
  for (const char* part : partsWithNames) {
    if (!document.contains(part)) continue;
    extras[part] = document[part];
    for (Json& entry : extras[part]) entry = onlyFields(entry, pageFields);
  }
  return extras;
}

/// A saved scene has no removed units, so what counts units must count again.
inline void dropRemovedUnits(const std::vector<Unit>& units, Json& extras) {
  if (std::ranges::none_of(units, &Unit::removed)) return;
  Json& names = extras["units"];
  Json kept = Json::array();
  // For a unit that has gone, a step has a text in place of the index.
  std::vector<Json> references;
  for (std::size_t index = 0; index < units.size(); ++index) {
    const Json own = names.is_array() && index < names.size() ? names[index] : Json::object();
    const bool isNamed = own.contains("name") && own["name"].is_string();
    const std::string label = (isNamed ? own["name"].get<std::string>() + " " : "") + "#" + std::to_string(index + 1);
    references.push_back(units[index].removed ? Json(label) : Json(kept.size()));
    if (!units[index].removed) kept.push_back(own);
  }
  names = kept;
  if (extras.contains("view") && extras["view"].is_object()) {
    for (const char* name : {"unit", "ally", "kept", "compare"}) extras["view"].erase(name);
  }
  if (!extras.contains("plan")) return;
  for (Json& step : extras["plan"]) {
    if (step.contains("unit") && step["unit"].is_number_unsigned() && step["unit"] < references.size())
      step["unit"] = references[step["unit"].get<std::size_t>()];
  }
}

inline void addExtras(Json& document, const Json& extras) {
  document.update(onlyFields(extras, pageParts));
  for (const char* part : partsWithNames) {
    if (!document.contains(part) || !extras.contains(part)) continue;
    const Json& given = extras[part];
    for (std::size_t index = 0; const auto& entry : document[part].items()) {
      if (given.is_array() && index < given.size()) entry.value().update(onlyFields(given[index], pageFields));
      if (given.contains(entry.key())) entry.value().update(onlyFields(given[entry.key()], pageFields));
      ++index;
    }
  }
}

} // namespace detail

/// Fails, naming the field, if the text is no scene or the scene makes no sense. The extras are not checked.
inline Result<SavedScene> readSavedScene(std::string_view text) {
  if (text.size() > limits::textBytes) return Error{{"limit.size", {}, "The input is larger than 32 MB."}};
  const auto json = detail::Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (json.is_discarded()) return Error{{"file.json", {}, "This is not valid JSON."}};
  if (detail::isTooDeep(json)) return Error{{"limit.nesting", {}, "The input is nested more than 64 deep."}};
  detail::JsonChecks checks;
  Scene scene = detail::sceneOf(json, checks);
  if (checks.error) return *checks.error;
  if (const Result<Board> board = Board::create(scene); !board) return board.error();
  return SavedScene{std::move(scene), detail::extrasOf(json)};
}

/// JSON that the page opens. Removed units are left out, and the plan's steps follow the others. Fails if the scene
/// makes no sense.
inline Result<std::string> writeSavedScene(const SavedScene& saved) {
  if (const Result<Board> board = Board::create(saved.scene); !board) return board.error();
  detail::Json json = detail::jsonOf(saved.scene);
  detail::Json extras = saved.extras.is_object() ? saved.extras : detail::Json::object();
  detail::dropRemovedUnits(saved.scene.units, extras);
  // In C++ a unit with no MP has none, and a file must say so.
  for (detail::Json& unit : json["units"]) {
    const bool classHasMp = unit.contains("class") && json["classes"][unit["class"].get<std::string>()].contains("mp");
    if (!classHasMp) unit.emplace("mp", 0);
  }
  detail::addExtras(json, extras);
  return json.dump(-1, ' ', false, detail::Json::error_handler_t::replace);
}

} // namespace tilereach
