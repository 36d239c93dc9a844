// Making boards. The wrapper fills the one draft scene, whose fields cross by name, and has checked every type.
#include "board/board_data.hpp"
#include "cache.hpp"
#include "numbers.hpp"
#include "values.hpp"

#include <tilereach/detail/field_reader.hpp>

#include <emscripten/bind.h>

#include <map>

namespace tilereach::wasm {

Scene& draft() {
  static Scene scene;
  return scene;
}

namespace {

/// A JavaScript value, as `FieldReader` reads one.
class Node {
public:
  explicit Node(val value) : value_(std::move(value)) {}

  std::optional<Node> field(const char* name) const {
    // Making the name into a JavaScript string takes longer than reading the field.
    static std::map<const char*, val> names;
    val found = value_[names.try_emplace(name, name).first->second];
    if (found.isUndefined()) return {};
    return Node(std::move(found));
  }

  bool isNull() const { return value_.isNull(); }
  bool isList() const { return value_.isArray(); }
  bool flag() const { return value_.isTrue(); }
  double number() const { return value_.as<double>(); }
  double whole() const { return number(); }
  std::string text() const { return value_.as<std::string>(); }
  std::string oneOf(Names /*names*/) const { return text(); }

  template <class Visit> void forItems(Visit visit) const {
    for (int index = 0, count = value_["length"].as<int>(); index < count; ++index) visit(Node(value_[index]));
  }

  template <class Visit> void forEntries(Visit visit) const {
    Node(val::global("Object").call<val>("keys", value_)).forItems([&](const Node& key) {
      visit(key.text(), Node(value_[key.value_]));
    });
  }

private:
  val value_;
};

void clearDraft() { draft() = {}; }

/// Returns the tiles for the caller to fill at once: the view dies when the memory grows.
val draftTiles(int width, int height) {
  draft().grid.width = width;
  draft().grid.height = height;
  draft().tiles.resize(static_cast<std::size_t>(width) * height);
  return val(emscripten::typed_memory_view(draft().tiles.size(), draft().tiles.data()));
}

/// The same for the heights, once the tiles are there.
val draftHeights() {
  draft().heights.resize(draft().tiles.size());
  return val(emscripten::typed_memory_view(draft().heights.size(), draft().heights.data()));
}

void draftTerrain(const std::string& key, const val& entry) {
  FieldReader<Node>::read(Node(entry), draft().terrain.emplace_back(Terrain{key, {}}));
}

void draftFields(const val& fields) { readScene(Node(fields), draft()); }

/// Puts the draft's units where they now are. An x that is absent stands for a removed unit.
void draftPlaces(const val& numbers) {
  for (std::size_t index = 0; const Tile place : structsOf<Tile>(numbers)) {
    Unit& unit = draft().units[index++];
    unit.at = place;
    unit.removed = place.x == absent;
  }
}

Outcome board(CacheSlot slot) { return keep(slot, Board::create(draft())); }
Outcome withUnits(CacheSlot slot, CacheSlot base) { return keep(slot, boardAt(base).withUnits(draft().units)); }
Outcome withEdges(CacheSlot slot, CacheSlot base) { return keep(slot, boardAt(base).withEdges(draft().edges)); }

Outcome withOneUnit(CacheSlot slot, CacheSlot base, int index, const val& fields, bool isWhatIf) {
  Unit unit;
  FieldReader<Node>::read(Node(fields), unit);
  return keep(slot, withUnit(boardAt(base), index, unit, isWhatIf ? "whatIf" : ""));
}

Outcome withTiles(CacheSlot slot, CacheSlot board, const val& changes) {
  return keep(slot, boardAt(board).withTiles(structsOf<TileChange>(changes)));
}

Outcome withTimeLimit(CacheSlot slot, CacheSlot board, double seconds) {
  return keep(slot, boardAt(board).withTimeLimit(seconds));
}

/// x and y of each unit on the board that the team knows, with both absent for one that is not there.
NumberList placesSeenBy(CacheSlot board, int team) {
  const Result<Board> known = seenBy(boardAt(board), team);
  if (!known) return failed(known.error());
  std::vector<Tile> places = known->data().army.places();
  std::ranges::replace(places, Army::gone, Tile{absent, absent});
  return numbersOf(places);
}

NumberList unitsOf(CacheSlot board, int team) { return numbersOf(boardAt(board).unitsOf(team)); }

int unitWithId(CacheSlot board, const std::string& id) { return boardAt(board).unitWithId(id).value_or(absent); }
val implied(const std::string& key, const std::string& field) { return toJs(impliedCost(key, field)); }

} // namespace

EMSCRIPTEN_BINDINGS(scene) {
  emscripten::function("clearDraft", clearDraft);
  emscripten::function("draftTiles", draftTiles);
  emscripten::function("draftHeights", draftHeights);
  emscripten::function("draftTerrain", draftTerrain);
  emscripten::function("draftFields", draftFields);
  emscripten::function("board", board);
  emscripten::function("withUnits", withUnits);
  emscripten::function("draftPlaces", draftPlaces);
  emscripten::function("withEdges", withEdges);
  emscripten::function("withUnit", withOneUnit);
  emscripten::function("unitWithId", unitWithId);
  emscripten::function("withTiles", withTiles);
  emscripten::function("withTimeLimit", withTimeLimit);
  emscripten::function("placesSeenBy", placesSeenBy);
  emscripten::function("unitsOf", unitsOf);
  emscripten::function("impliedCost", implied);
}

} // namespace tilereach::wasm
