// Fills a scene by field name. The wasm module reads JavaScript's objects with it, and json.hpp reads JSON. Checking a
// value's type is for the document to do.
#pragma once

#include "fields.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tilereach {

/// A `Node` has `field(name)`, which is empty if there is none; `isNull`, `isList`, `number`, `whole`, `flag`, `text`
/// and `oneOf(names)`; and `forItems(visit(node))` and `forEntries(visit(key, node))`.
template <class Node> class FieldReader {
public:
  explicit FieldReader(const Node& object) : object_(object) {}

  /// Leaves the member as it is if the field is missing.
  template <class Member, class... Form> void operator()(const char* name, Member& member, Form... form) const {
    if (const std::optional<Node> node = object_.field(name)) read(*node, member, form...);
  }

  template <class Part> static void read(const Node& node, Part& part) {
    const FieldReader reader(node);
    listFields(part, reader);
  }

  static void read(const Node& node, bool& flag) { flag = node.flag(); }
  static void read(const Node& node, std::string& text) { text = node.text(); }
  static void read(const Node& node, int& whole) { whole = nearestInt(node.whole()); }
  static void read(const Node& node, int& whole, Whole) { read(node, whole); }
  static void read(const Node& node, Points& value, Hundredths) { value = nearestInt(node.number() * 100); }

  template <class Enum> static void read(const Node& node, Enum& choice, Names names) {
    choice = static_cast<Enum>(std::find(names.begin(), names.end(), node.oneOf(names)) - names.begin());
  }

  template <class Value, class... Form> static void read(const Node& node, std::optional<Value>& value, Form... form) {
    if (node.isNull())
      value.reset();
    else
      read(node, value.emplace(Value{}), form...);
  }

  // In these three null is a value, and not the same as no field.
  static void read(const Node& node, std::optional<Cost>& cost, Hundredths form) { read(node, cost.emplace(), form); }

  template <class Form> static void read(const Node& node, std::optional<int>& most, Limit<Form> limit) {
    most = unlimited;
    if (!node.isNull()) read(node, *most, limit.form);
  }

  /// One pair, or a list of them.
  static void read(const Node& node, std::optional<Attack>& attack) {
    std::vector<AttackReach>& weapons = attack.emplace().weapons;
    if (node.isNull()) return;
    int ends = 0;
    const auto readEnd = [&](const Node& end) {
      read(end, ends++ % 2 == 0 ? weapons.emplace_back().min : weapons.back().max);
    };
    node.forItems([&](const Node& item) { item.isList() ? item.forItems(readEnd) : readEnd(item); });
  }

  /// Null keeps the place of a removed unit.
  static void read(const Node& node, Unit& unit) {
    unit.removed = node.isNull();
    if (!unit.removed) read<Unit>(node, unit);
  }

  static void read(const Node& node, std::vector<Terrain>& terrains) {
    node.forEntries([&](const std::string& key, const Node& entry) { read(entry, named(terrains, key)); });
  }

  static void read(const Node& node, std::vector<Team>& teams) {
    node.forEntries([&](const std::string& number, const Node& entry) {
      Team& team = teams.emplace_back();
      std::from_chars(number.data(), number.data() + number.size(), team.number);
      FieldReader{entry}("side", team.side);
    });
  }

  static void read(const Node& node, std::vector<EdgeKind>& kinds) {
    node.forEntries(
        [&](const std::string& name, const Node& entry) { read(entry, kinds.emplace_back(EdgeKind{name})); });
  }

  template <class Item> static void read(const Node& node, std::vector<Item>& items) {
    node.forItems([&](const Node& item) { read(item, items.emplace_back()); });
  }

  static void read(const Node& node, std::vector<UnitClass>& classes) {
    node.forEntries([&](const std::string& name, const Node& entry) {
      UnitClass& unitClass = classes.emplace_back();
      unitClass.name = name;
      read(entry, unitClass.traits);
      const FieldReader field(entry);
      field("edges", unitClass.edges);
      field("terrain", unitClass.terrain);
      if (const std::optional<Node> costs = entry.field("costs")) {
        costs->forEntries(
            [&](const std::string& key, const Node& cost) { read(cost, named(unitClass.costs, key).cost, aCost); });
      }
    });
  }

private:
  static Terrain& named(std::vector<Terrain>& terrains, const std::string& key) {
    Terrain& terrain = terrains.emplace_back();
    terrain.key = key;
    return terrain;
  }

  /// What is too large stays past every limit, and so is refused later.
  static int nearestInt(double number) { return static_cast<int>(std::rint(std::clamp(number, -2e9, 2e9))); }

  const Node& object_;
};

/// All but the map, its heights and its terrain, which each kind of document holds in its own way.
template <class Node> void readScene(const Node& document, Scene& scene) {
  const FieldReader<Node> field(document);
  field("grid", scene.grid.kind, Names(gridNames));
  field("edgeKinds", scene.edgeKinds);
  field("edges", scene.edges);
  field("crossings", scene.crossings);
  field("classes", scene.classes);
  field("teams", scene.teams);
  field("units", scene.units);
  field("rules", scene.rules);
}

} // namespace tilereach
