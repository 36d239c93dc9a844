// Clues in declarations. Most languages write them as pairs, `left = right` or `left: right`, or as bare items, inside
// brackets whose name says what they are for.
#include "text/meaning/clues.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// A constant named with one of these measures something, as WALL_HEIGHT does.
constexpr const char* measureWords =
    "size width height count num number max min speed color colour x y z w h index idx len length time delay score "
    "chance rate scale radius margin padding offset thickness pos row col level image img texture sound state layer turn phase";
constexpr const char* keyFields = "id key code symbol char character ch glyph value";
constexpr const char* nameFields = "name label type kind terrain";

/// What a flag such as `walkable` or `isSolid` says of a tile when it is true.
Category categoryOfFlag(std::string_view name) {
  const NameMeaning meaning = meaningOf(name);
  if (meaning.isExplicit || meaning.category == Category::wall) return meaning.category;
  return mentions(wordsOf(name), "hit blocks") ? Category::wall : Category::unknown;
}

std::optional<Cost> costOfFlag(Category whenOn, std::string_view value) {
  const std::string lower = lowerCase(value);
  if (whenOn == Category::unknown || !isListed(lower, "true false")) return {};
  return (lower == "true") == (whenOn == Category::wall) ? Cost{} : Cost{points(1)};
}

/// A pair of brackets.
struct Scope {
  /// The variable or field that the brackets are assigned to, if any.
  std::string_view title = {};
  bool isEnum = false;
  bool holdsCosts = false;
  Category flagCategory = Category::unknown;
  /// The number of its next item.
  int ordinal = 0;
  /// If it describes one terrain, what its fields say.
  Clue record{Clue::Kind::definition, {}};
  bool hasListedKeys = false;
};

class DefinitionReader {
public:
  DefinitionReader(const Tokens& tokens, Clues& clues) : tokens_(tokens), clues_(clues), scopes_(1) {}

  void read(int index) {
    const Token token = tokens_[index];
    clues_.at = token.text.data();
    if (token.kind == Kind::open) return open(index);
    if (token.kind == Kind::close) return close();
    addUse(tokens_, index, clues_);
    if (token.is("define") && tokens_[index + 2].isValue() && !tokens_[index + 2].startsLine)
      return addPair(tokens_[index + 1].text, index + 2);
    if (token.is("= : := => -> to equ")) return readPair(index);
    const bool beginsItem =
        token.commas > 0 || tokens_[index - 1].kind == Kind::open || (scopes_.back().isEnum && token.startsLine);
    if (token.isValue() && beginsItem && scopes_.size() > 1) addItem(index);
  }

private:
  bool endsValue(int index) const {
    const Token token = tokens_[index];
    return token.commas > 0 || token.startsLine || token.kind == Kind::close || token.is("; as");
  }

  void open(int index) {
    if (scopes_.size() > limits::nesting) scopes_.erase(scopes_.begin() + 1);
    Scope& outer = scopes_.back();
    Scope scope{tokens_[index].commas > 0 ? std::string_view() : variableOf(tokens_, index)};
    const bool isItem = tokens_[index].commas > 0 || tokens_[index - 1].kind == Kind::open;
    for (int back = 1; back < 7 && !tokens_[index - back].is("{ } ; )") && tokens_[index].is("{"); ++back)
      scope.isEnum = scope.isEnum || tokens_[index - back].is("enum");
    scope.isEnum = scope.isEnum || (tokens_[index - 1].is("const") && tokens_[index].is("("));
    // A call such as `costs.put(1, 2)`, or a pair such as `{1, 2}` in a table of costs.
    const bool isCall = tokens_[index].is("(") && tokens_[index - 1].kind == Kind::word;
    const bool isTwoValues =
        tokens_[index + 1].isValue() && tokens_[index + 2].isValue() && tokens_[index + 3].kind == Kind::close;
    const bool addsPair = isCall && isListed(lowerCase(unqualified(tokens_[index - 1].text)), "put add set insert");
    if (isTwoValues && (addsPair || isItem)) {
      const bool isCost = addsPair ? namesCost(tokens_[index - 1].text) : outer.holdsCosts;
      addEntry(tokens_[index + 1].text, index + 2, isCost, Category::unknown);
    } else {
      scope.holdsCosts = namesCost(scope.title);
      scope.flagCategory = categoryOfFlag(scope.title);
    }
    scope.record.key = isItem && tokens_[index].is("{") ? std::to_string(outer.ordinal++) : std::string(scope.title);
    scope.record.isConclusive = false;
    if (!isItem && meaningOf(scope.title)) scope.record.name = scope.title;
    scopes_.push_back(scope);
  }

  void close() {
    if (scopes_.size() == 1) return;
    const Scope scope = scopes_.back();
    scopes_.pop_back();
    Clue record = scope.record;
    if (scope.hasListedKeys && scope.flagCategory == Category::floor)
      clues_.add({.kind = Clue::Kind::flag, .cost = Cost{}, .isDefault = true});
    if (record.key.empty() || (!record.cost && record.name == record.key)) return;
    record.category = meaningOf(record.name).category;
    record.isConclusive = record.cost.has_value();
    if (record.cost || !record.name.empty()) clues_.add(record);
  }

  void readPair(int index) {
    // As in `[1] = ...`, `costs[FOREST] = ...` and `NAME: Type = ...`.
    const bool isSubscript = tokens_[index - 1].is("]") && tokens_[index - 3].is("[") && tokens_[index - 2].isValue();
    const bool isTyped = tokens_[index].is("=") && tokens_[index - 2].is(":") && !tokens_[index - 2].startsLine;
    const Token left = tokens_[isSubscript ? index - 2 : isTyped ? index - 3 : index - 1];
    int right = index + (tokens_[index + 1].is("new return") ? 2 : 1);
    if (!left.isValue() || !tokens_[right].isValue()) return;
    // As in `Tile("wall")`, `float("inf")` and `Wall(x, y)`.
    const bool isCall = tokens_[right + 1].is("(") && !endsValue(right + 1);
    if (isCall && !meaningOf(unqualified(tokens_[right].text)) && tokens_[right + 2].isString()) right += 2;
    if (!isCall && !endsValue(right + 1)) return;
    const bool isInCosts = isSubscript && tokens_[index - 3].commas == 0 && namesCost(tokens_[index - 4].text);
    if (isInCosts || tokens_[index - 2].is("case"))
      return addEntry(left.text, right, isInCosts || isInCostFunction(index), Category::unknown);
    addPair(left.text, right);
  }

  bool isInCostFunction(int index) const {
    for (int back = 1; back < 80; ++back) {
      if (tokens_[index - back].is("(") && namesCost(tokens_[index - back - 1].text)) return true;
    }
    return false;
  }

  /// `key` is a cell, or its name.
  void addEntry(std::string_view key, int valueIndex, bool isCost, Category flagCategory) {
    const std::string_view value = tokens_[valueIndex].text;
    if (const auto cost = isCost ? statedCost(value) : costOfFlag(flagCategory, value)) {
      clues_.add({.kind = isCost ? Clue::Kind::cost : Clue::Kind::flag, .key = std::string(key), .cost = cost});
    } else if (isCost) {
      clues_.add({.kind = Clue::Kind::cost, .key = std::string(key), .name = value});
    } else if (countLetters(value) > 0) {
      addName(key, value, valueIndex);
    }
  }

  /// If the name says nothing, a comment after it may.
  void addName(std::string_view key, std::string_view name, int lastIndex) {
    if (mentions(wordsOf(name), measureWords) && !has(name, ".png")) return;
    const std::string_view comment = trimmed(tokens_.commentAfter(lastIndex), " \t/*<");
    const NameMeaning own = meaningOf(has(name, ".png") ? name : unqualified(name));
    const NameMeaning ofComment = meaningOf(comment);
    const bool isUpperCase =
        std::none_of(name.begin(), name.end(), [](char c) { return isAsciiLetter(c) && !isCapital(c); });
    clues_.add({.kind = Clue::Kind::definition,
                .key = std::string(key),
                .name = own || !ofComment || comment.size() > 30 ? name : comment,
                .category = (ofComment.isExplicit || !own ? ofComment : own).category,
                .isConclusive = own.category == Category::wall &&
                                (isUpperCase || unqualified(name) != name || tokens_[lastIndex].isString())});
  }

  void addPair(std::string_view left, int right) {
    Scope& scope = scopes_.back();
    const Token value = tokens_[right];
    if (addField(scope.record, left, value.text)) return;
    if (scope.holdsCosts || scope.flagCategory != Category::unknown)
      return addEntry(left, right, scope.holdsCosts, scope.flagCategory);
    if (value.is("iota")) return;
    if (const auto number = readWhole(value.text); number && scope.isEnum) scope.ordinal = *number + 1;
    const bool isLiteral = readNumber(value.text) || (value.isString() && countCharacters(value.text) < 3);
    const bool isQuoted = isOneOf(*endOf(left), "\"'");
    const bool isConstant = countLetters(left) > 0 || left == "_";
    // FOREST_COST = 2 prices whatever is named forest.
    if (isConstant && namesCost(left) && meaningOf(left))
      return addEntry(meaningOf(left).name, right, true, Category::unknown);
    if (isConstant && !isQuoted) clues_.add({Clue::Kind::alias, std::string(left), value.text});
    if (isLiteral && isConstant) addName(value.text, left, right);
    if (!isLiteral && countLetters(value.text) > 0) addName(left, value.text, right);
    if (value.isString() && categoryOfFlag(left) != Category::unknown && value.text.size() < 12 &&
        !meaningOf(value.text)) {
      for (std::size_t at = 0; at < value.text.size() && value.text.size() > 1; ++at)
        addListedKey(value.text.substr(at, 1), categoryOfFlag(left));
    }
  }

  /// Returns whether the pair is a field of a terrain's record.
  bool addField(Clue& record, std::string_view field, std::string_view value) const {
    if (scopes_.size() == 1) return false;
    const std::string lower = lowerCase(unqualified(field));
    const NameMeaning meaning = meaningOf(field);
    if (isListed(lower, keyFields) && !meaningOf(value)) {
      record.key = value;
    } else if (isListed(lower, nameFields) || isListed(lower, keyFields)) {
      if (!meaningOf(record.name) || lower == "name") record.name = value;
    } else if (const auto cost = statedCost(value);
               cost && namesCost(field) && !meaning && lower != "weight" && lower != "mp") {
      if (!record.cost || *record.cost) record.cost = cost;
      record.kind = Clue::Kind::cost;
    } else if (const auto flag = costOfFlag(categoryOfFlag(field), value);
               flag && scopes_.back().flagCategory == Category::unknown) {
      if (!record.cost || !*flag) record.cost = flag;
      record.kind = std::min(record.kind, Clue::Kind::flag);
    } else {
      return false;
    }
    return true;
  }

  void addListedKey(std::string_view key, Category category) {
    clues_.add({.kind = Clue::Kind::flag,
                .key = std::string(key),
                .cost = category == Category::wall ? Cost{} : Cost{points(1)}});
  }

  void addItem(int index) {
    Scope& scope = scopes_.back();
    const Token item = tokens_[index];
    const bool isIota = tokens_[index + 2].is("iota") || tokens_[index + 3].is("iota");
    if (item.is("case")) return addItem(index + 1);
    // Java's WALL('#', false).
    if (scope.isEnum && tokens_[index + 1].is("(") && tokens_[index + 2].isValue())
      return addName(tokens_[index + 2].text, item.text, index);
    if (!endsValue(index + 1) && !isIota) return;
    if (scope.flagCategory != Category::unknown && !costOfFlag(scope.flagCategory, item.text) &&
        !tokens_[index - 1].is("(")) {
      scope.hasListedKeys = true;
      return addListedKey(item.text, scope.flagCategory);
    }
    const bool isNameList = item.isString() && mentions(wordsOf(scope.title), "tile terrain type name legend");
    if (!scope.isEnum && !isNameList && !scope.holdsCosts && scope.flagCategory == Category::unknown) return;
    const std::size_t before = clues_.list.size();
    addEntry(std::to_string(scope.ordinal++), index, scope.holdsCosts, scope.flagCategory);
    if (clues_.list.size() > before) clues_.list.back().isOrdinal = true;
  }

  const Tokens& tokens_;
  Clues& clues_;
  std::vector<Scope> scopes_;
};

} // namespace

void addDefinitions(const FoundMaps& found, const ClueWindow& window, Clues& clues) {
  DefinitionReader reader(found.tokens, clues);
  auto map = found.maps.begin();
  for (int index = 0; index < found.tokens.size(); ++index) {
    const char* const at = found.tokens[index].text.data();
    while (map != found.maps.end() && endOf((*map)->span) <= at) ++map;
    const bool isInMap =
        map != found.maps.end() && at >= (*map)->span.data() && (*map == &found.chosen() || (*map)->rows.width > 3);
    if (!isInMap && window.contains(at)) reader.read(index);
  }
}

} // namespace tilereach::text
