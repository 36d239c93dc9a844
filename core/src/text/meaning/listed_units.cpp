// Reads a unit's team, name, class, MP and reach from the record that gives its place, and from its class's record.
#include "scene/messages.hpp"
#include "text/meaning/army.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace tilereach::text {
namespace {

constexpr const char* teamFields =
    "team teamid faction factionid side owner alliance allegiance camp force army player "
    "playerid controller 阵营 陣營 陣営 队伍 隊伍";
constexpr const char* classFields =
    "class classname classid cls job jobid unitclass unittype type typeid kind role template archetype unit 职业 兵种";
constexpr const char* mpFields = "move mov moves mv movement moverange movementrange movepoints movementpoints "
                                 "mobility 移动力 移動力";
constexpr const char* reachFields = "range rng attackrange atkrange reach maxrange rangemax 射程";

/// The fields of a unit, the nearest first.
class Fields {
public:
  explicit Fields(const Data& data) : data_(data) {}

  /// Adds a record's own fields, and then those of the records in it, such as `stats`.
  void add(int record) {
    constexpr int most = 120;
    for (const bool isOwn : {true, false}) {
      for (int index = record + 1; index < std::min(data_[record].after, record + most); ++index) {
        if ((data_[index].parent == record) == isOwn) fields_.emplace_back(fieldName(data_[index].name), index);
      }
    }
  }

  /// 0 if there is none.
  int find(const char* names) const {
    for (const auto& [name, index] : fields_) {
      if (!name.empty() && isListed(name, names)) return index;
    }
    return 0;
  }

  std::string_view text(const char* names) const {
    const Datum& field = data_[find(names)];
    return field.bracket == 0 ? field.text : std::string_view();
  }

  std::optional<int> whole(const char* names) const { return data_[find(names)].whole(); }

  /// The strings and constants that have no name, as a call's arguments are.
  Texts loose() const {
    Texts texts;
    for (const auto& [name, index] : fields_) {
      if (name.empty() && data_[index].bracket == 0 && countLetters(data_[index].text) > 0)
        texts.push_back(data_[index].text);
    }
    return texts;
  }

private:
  const Data& data_;
  std::vector<std::pair<std::string, int>> fields_;
};

class UnitReader {
public:
  UnitReader(const Data& data, const Places& places, Scene& scene) : data_(data), scene_(scene) {
    std::set<int> placed;
    for (const Place& place : places) placed.insert(place.record);
    for (int index = 1; index < data.size(); ++index) {
      if (data[index].name.empty() || !data[index].whole() || !isListed(fieldName(data[index].name), mpFields))
        continue;
      int record = data[index].parent;
      if (mentions(wordsOf(data[record].name), "stat base")) record = data[record].parent;
      if (data[record].isBlock || placed.contains(record)) continue;
      Fields fields(data);
      fields.add(record);
      for (const std::string_view name : {data[record].name, fields.text("id key"), fields.text("name")}) {
        if (!name.empty()) kinds_.try_emplace(fieldName(name), record);
      }
    }
  }

  /// Returns the unit's name.
  std::string read(const Place& place, Unit& unit) {
    Fields fields(data_);
    fields.add(place.record);
    std::string_view name = fields.text("name label 名字 名前");
    std::string_view kind = fields.text(classFields);
    if (sideOf(kind) == Side::player || isListed(lowerCase(kind), "enemy ally") || countLetters(kind) == 0) kind = {};
    Texts loose = fields.loose();
    std::erase_if(loose, [](auto text) { return isListed(fieldName(text), "player enemy ally true false this self"); });
    if (name.empty() && !loose.empty() && isOneOf(*endOf(loose[0]), "\"'")) name = loose[0];
    loose.insert(loose.end(), {data_[place.record].text, fields.text("id key unitid")});
    if (name.empty()) name = fields.text("unitid charid hero");
    for (const std::string_view text : loose) {
      if (kind.empty() && (kinds_.contains(fieldName(text)) || findClass(text))) kind = text;
    }
    if (const auto record = kinds_.find(fieldName(kind)); record != kinds_.end()) fields.add(record->second);
    // Beside hit points, "mp" is magic.
    const std::optional<int> mp =
        fields.whole(fields.find(mpFields) > 0 || fields.find("hp maxhp") > 0 ? mpFields : "mp");
    unit.mp = mp ? points(*mp) : usualMp;
    unit.attack = reachOf(fields);
    unit.className = classFor(unqualified(kind), fields.text("movetype movementtype moveclass locomotion"));
    return excerpt(name);
  }

  /// A field for the team beats the names round the unit, and nearer brackets beat those further out.
  std::string teamOf(const Place& place) {
    for (int index = place.record, step = 0; index > 0 && step < 5; index = data_[index].parent, ++step) {
      const auto [entry, isNew] = teams_.try_emplace(index);
      if (isNew) entry->second = teamAt(index, index == place.record);
      // "players" holds one team's units, or else a record for each team.
      if (step > 1 && data_[index].bracket == '[' && fieldName(data_[index].name) == "players") break;
      if (!entry->second.empty()) return entry->second;
    }
    Fields fields(data_);
    fields.add(place.record);
    for (const std::string_view text : {fields.text(classFields), fields.text("id"), fields.text("name")}) {
      if (std::string team = teamIn(text); !team.empty()) return team;
    }
    // Each item of a list of teams is one, and so is each list in a list of units.
    const int list = data_[place.record].parent;
    const int army = data_[list].name.empty() ? list : data_[list].parent;
    const int armies = data_[army].parent;
    const bool isArmy = data_[army].text.empty() && !data_[army].isBlock &&
                        ((armies == place.owner && army == list) ||
                         mentions(wordsOf(data_[armies].name), "team armies faction side player force"));
    return isArmy ? std::to_string(army) : "";
  }

private:
  std::string teamAt(int index, bool isUnit) const {
    const Datum& datum = data_[index];
    std::string loose;
    // In `units[1][2] = new Archer(RED)`, the call describes the unit.
    if (datum.bracket == '=' && index + 3 < datum.after && data_[index + 3].bracket != 0) index += 3;
    for (const int item : datum.isBlock ? std::vector<int>() : data_.itemsOf(index)) {
      const Datum& field = data_[item];
      if (field.bracket != 0) continue;
      const std::string name = fieldName(field.name);
      const std::string value = fieldName(field.text);
      const Side side = sideOf(field.name);
      if (isListed(value, "true false") && side != Side::none)
        return (side == Side::enemy) == (value == "true") ? "enemy" : "player";
      if (!name.empty() && isListed(name, teamFields)) {
        const std::string team = teamIn(unqualified(field.text));
        return team.empty() ? "team " + value : team;
      }
      // Of arguments such as "Red Mage" and "enemy", only the second is a team.
      const bool isLoose = name.empty() || (isUnit && name == "type");
      if (isLoose && !has(wordsOf(unqualified(field.text)), " ") && !teamIn(field.text).empty())
        loose = teamIn(field.text);
    }
    for (const std::string& team : {teamIn(datum.name), loose, teamIn(datum.text)}) {
      // In a list of the enemy's, a "hero" is an enemy.
      const bool isOverruled = isUnit && !teamIn(data_[datum.parent].name).empty() && !data_[datum.parent].isBlock;
      if (!team.empty() && !isOverruled) return team;
    }
    return {};
  }

  std::optional<Attack> reachOf(const Fields& fields) const {
    const int field = fields.find(reachFields);
    if (field == 0) return {};
    const bool isList = data_[field].after > field + 1;
    const int most = data_[data_[field].after - 1].whole().value_or(0);
    const int least = (isList ? data_[field + 1].whole() : fields.whole("minrange rangemin")).value_or(1);
    if (least < 1 || least > most || most > limits::attackDistance) return {};
    return Attack(least, most);
  }

  const UnitClass* findClass(std::string_view name) const {
    const std::string wanted = fieldName(name);
    const auto found = std::find_if(scene_.classes.begin(), scene_.classes.end(),
                                    [&](const UnitClass& one) { return fieldName(one.name) == wanted; });
    return found == scene_.classes.end() ? nullptr : &*found;
  }

  /// A class that no table of costs has is added, with the costs of its way to move.
  std::optional<std::string> classFor(std::string_view kind, std::string_view moveType) {
    const UnitClass* const mover = findClass(moveType);
    if (const UnitClass* known = kind.empty() ? mover : findClass(kind)) return known->name;
    if (fieldName(kind).empty() || kind.size() > 40 || scene_.classes.size() == limits::classes) return {};
    UnitClass added{std::string(kind), mover ? mover->costs : std::vector<Terrain>()};
    return scene_.classes.emplace_back(std::move(added)).name;
  }

  const Data& data_;
  Scene& scene_;
  /// The records that give MP, by their names.
  std::map<std::string, int> kinds_;
  std::map<int, std::string> teams_;
};

} // namespace

void addListedUnits(const FoundMaps& found, ParsedMap& parsed, Army& army) {
  Places places = found.ownPlaces;
  std::erase_if(places, [](const Place& place) { return !place.terrain.empty(); });
  if (places.empty()) return;
  const Data& data = found.data;
  Scene& scene = parsed.scene;
  CellRows& rows = found.chosen().rows;
  const Reading& options = *rows.options;
  // Places are in the text's rows and columns, so a unit keeps its cell when those are swapped.
  const auto inScene = [&](Tile tile) { return options.swap ? Tile{tile.y, tile.x} : tile; };
  const auto isWall = [&](Tile tile) {
    tile = inScene(tile);
    return !scene.terrain[scene.tiles[tile.y * scene.grid.width + tile.x]].cost;
  };
  const Box map{0, 0, rows.width, rows.height()};
  const Frame frame = found.chosen().frame ? *found.chosen().frame : frameOf(data, places, map, isWall, options);
  const auto fitting = std::count_if(places.begin(), places.end(),
                                     [&](const Place& place) { return map.contains(frame.tileOf(data, place)); });
  // Numbers that mostly miss the map are pixels, or another map's.
  const bool areTiles = 2 * fitting >= std::ssize(places) || options.swapPlaces || options.countFrom;
  UnitReader reader(data, places, scene);
  std::ptrdiff_t added = 0;
  for (const Place& place : places) {
    Unit unit{inScene(frame.tileOf(data, place))};
    if (!areTiles || !scene.grid.contains(unit.at) || scene.units.size() == limits::units) continue;
    std::string name = reader.read(place, unit);
    UnitNumbers numbers{data[place.x].text, data[place.y].text};
    if (frame.isSwapped(place) != options.swap) std::swap(numbers.x, numbers.y);
    added += int{army.add(std::move(unit), std::move(name), reader.teamOf(place), numbers)};
  }
  if (added > 0)
    rows.notices.push_back(notice("guess.units", "Units read from the text's lists: {count}", {{"count", added}}));
  if (added < std::ssize(places)) {
    rows.notices.push_back(notice("guess.unitsLeftOut", "Units left out, with no free tile on the map: {count}",
                                  {{"count", std::ssize(places) - added}}));
  }
  if (areTiles && !parsed.reading.countFrom) noteFrame(frame, parsed.reading, rows.notices);
}

} // namespace tilereach::text
