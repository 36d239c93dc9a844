// Tables with a cost for each class and terrain. Of the names that lead to a cost, one is a terrain's and another a
// class's, in either order.
#include "text/meaning/clues.hpp"
#include "text/meaning/meaning.hpp"

#include <algorithm>
#include <map>

namespace tilereach::text {
namespace {

class ClassCostReader {
public:
  ClassCostReader(const Data& data, SymbolMap& map) : data_(data) {
    for (Symbol& symbol : map.symbols) symbols_.try_emplace(symbol.key, &symbol);
    for (Symbol& symbol : map.symbols) {
      for (const std::string& name : {plainName(symbol.key), plainName(symbol.name)})
        symbols_.try_emplace(name, &symbol);
    }
    symbols_.erase("");
  }

  std::vector<UnitClass> read() {
    for (int index = 1; index < data_.size(); ++index) {
      const Datum& datum = data_[index];
      if (datum.bracket == 0 || datum.isBlock || !isTable(datum.name)) continue;
      const Texts owner = namesOf(datum.parent);
      readRow(index, owner);
      for (const int item : data_.itemsOf(index)) {
        if (data_[item].bracket != 0) readRow(item, namesOf(item));
      }
    }
    // One class alone is a plain table of costs.
    if (classes_.size() < 2) return {};
    const auto walks = [](const UnitClass& one) {
      return mentions(wordsOf(one.name), "foot infantry walk walker walking default normal ground 步兵 歩兵");
    };
    const auto walker = std::find_if(classes_.begin(), classes_.end(), walks);
    for (const Terrain& terrain : (walker == classes_.end() ? classes_.front() : *walker).costs) {
      Symbol& symbol = *symbols_[terrain.key];
      symbol.statedCost = terrain.cost;
      symbol.evidence = Evidence::legend;
    }
    return std::move(classes_);
  }

private:
  static std::string plainName(std::string_view name) {
    return countLetters(name) > 1 ? fieldName(displayName(name)) : std::string();
  }

  static bool isTable(std::string_view name) {
    return !name.empty() && (namesCost(name) || isListed(fieldName(name), "move mov"));
  }

  /// What a record is called: by its key, or by a field.
  Texts namesOf(int record) const {
    Texts names;
    if (data_[record].isBlock) return names;
    if (!data_[record].name.empty()) names.push_back(data_[record].name);
    for (int item = record + 1, count = 0; item < data_[record].after && count < 32;
         item = data_[item].after, ++count) {
      if (data_[item].bracket == 0 && isListed(fieldName(data_[item].name), "id key name type symbol char code"))
        names.push_back(data_[item].text);
    }
    return names;
  }

  Symbol* symbolNamed(std::string_view name) const {
    auto found = symbols_.find(std::string(name));
    if (found == symbols_.end()) found = symbols_.find(plainName(name));
    return found == symbols_.end() ? nullptr : found->second;
  }

  /// A row is a class's costs by terrain, or a terrain's costs by class.
  void readRow(int row, const Texts& names) {
    if (names.empty()) return;
    Symbol* own = nullptr;
    for (const std::string_view name : names) own = own ? own : symbolNamed(name);
    for (int ordinal = 0; const int item : data_.itemsOf(row)) {
      const Datum& datum = data_[item];
      const std::optional<Cost> cost = datum.bracket == 0 ? statedCost(datum.text) : std::nullopt;
      Symbol* const symbol = symbolNamed(datum.name.empty() ? std::to_string(ordinal++) : std::string(datum.name));
      if (!cost || (own != nullptr) == (symbol != nullptr)) continue;
      if (own) add(datum.name, *own, *cost);
      if (symbol && !(datum.name.empty() && meaningOf(names[0]))) add(names[0], *symbol, *cost);
    }
  }

  void add(std::string_view className, const Symbol& symbol, Cost cost) {
    className = unqualified(className);
    const bool isField = isTable(className) || isListed(fieldName(className), "id def defense defence avoid avo heal");
    if (countLetters(className) == 0 || className.size() > 40 || isField) return;
    auto found =
        std::find_if(classes_.begin(), classes_.end(), [&](const UnitClass& one) { return one.name == className; });
    if (found == classes_.end() && classes_.size() == limits::classes) return;
    UnitClass& unitClass = found == classes_.end() ? classes_.emplace_back(UnitClass{std::string(className)}) : *found;
    const auto isPriced = [&](const Terrain& terrain) { return terrain.key == symbol.key; };
    if (std::none_of(unitClass.costs.begin(), unitClass.costs.end(), isPriced))
      unitClass.costs.push_back({symbol.key, cost});
  }

  const Data& data_;
  /// By key, and by the plain form of a key or a name.
  std::map<std::string, Symbol*> symbols_;
  std::vector<UnitClass> classes_;
};

} // namespace

std::vector<UnitClass> readClassCosts(const Data& data, SymbolMap& map) { return ClassCostReader(data, map).read(); }

} // namespace tilereach::text
