// Maps as UTF-8 text, in the forms that people have them. docs/map-text.md has the rules.
#pragma once

#include "scene.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tilereach {

enum class Zero : std::uint8_t { floor, wall };
enum class Numbers : std::uint8_t { costs, ids };

/// How to read a text. What is left empty is guessed.
struct Reading {
  std::optional<Zero> zero = {};
  std::optional<Numbers> numbers = {};
  /// Whether rows and columns change places.
  bool swap = false;
  /// Whether lines may be skipped: a title, a line of sizes, and words round the map.
  bool title = true;
  /// Whether `b`, `B`, `S`, `@` and cells that are named as units may stand for units.
  bool markers = true;
  /// Which of the text's maps to read, as an index into `ParsedMap::maps`. One past them is guessed.
  std::optional<int> map = {};
  /// How many cells of a flat list make a row, from 1 to `limits::side`.
  std::optional<int> width = {};
  /// Whether the text's tables of costs, comments, enums and constants say what the cells mean.
  bool legend = true;
  /// Whether the cells' own names do.
  bool names = true;
  /// Whether the map's shape does.
  bool shape = true;
  /// Whether a first row or column that counts up may be left out as headings.
  bool headings = true;
  /// Whether blank cells, and what is missing from a drawing's short rows, may be tiles.
  bool blanks = true;
  /// Whether the text's lists of places may be units.
  bool units = true;
  /// Whether a place's x and y change places.
  std::optional<bool> swapPlaces = {};
  /// The number that places give the first row and column: 0 or 1.
  std::optional<int> countFrom = {};
  /// Whether a second grid or a list of places may add walls.
  bool layers = true;
  /// Whether a table may give each class its own costs.
  bool classes = true;
  /// Whether the text's words, or rows that alternate in length, may make the grid one of hexes.
  bool hexes = true;
  /// Whether the numbers may be what a step takes off, if all are negative.
  bool negatives = true;
};

/// One of the maps that a text holds.
struct MapInText {
  /// That of its variable, field or caption, with a number if several share it. Empty for a lone map with none.
  std::string name;
  int width = 0;
  int height = 0;
  /// Where it begins, from 1.
  int line = 0;
};

struct ParsedMap {
  /// Valid, with at least one unit.
  Scene scene;
  /// One for each guess.
  std::vector<Notice> notices;
  /// What was chosen. `zero` is empty if the map has no 0, `numbers` if it has no number, `swapPlaces` and
  /// `countFrom` if it lists no places, and `width` unless it was asked for.
  Reading reading;
  /// Whether the units come from markers or lists. If not, one stands in the largest open area.
  bool marked = false;
  /// For each of the scene's terrains, the name that the text gives it; empty if none.
  std::vector<std::string> names = {};
  /// Every map in the text, in its order. `reading.map` says which this is.
  std::vector<MapInText> maps = {};
  /// For each of the scene's units, the name that the text gives it; empty if none.
  std::vector<std::string> unitNames = {};
};

/// Reads rows of characters, separated cells, a Moving AI map or a map in source code, which is never run. Time and
/// memory grow in step with the text. Every error has a line and a column.
Result<ParsedMap> parseMap(std::string_view text, const Reading& reading = {});

/// Text that `parseMap` reads back to the same terrain keys. A unit is marked `b` only where that loses
/// nothing. The scene's tiles and units must be valid.
std::string writeMap(const Scene& scene);

/// The same, and it reads back to the same costs too. Lines of costs come first if the rows alone would not.
std::string writeMapWithCosts(const Scene& scene);

/// `text` with only those cells, markers and places changed in which `scene` differs from it, so that its code,
/// comments and separators stay. Empty if the size differs, or the result would not read back to the scene's keys. The
/// scene's tiles and units must be valid. A unit's `id` may be its name in the text, which tells like units apart.
std::optional<std::string> rewriteMap(std::string_view text, const Scene& scene, const Reading& reading = {});

} // namespace tilereach
