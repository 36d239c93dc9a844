// Maps as UTF-8 text, in the forms that people have them. docs/formats.md has the rules.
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
  /// Whether a first line of words may be skipped as a title.
  bool title = true;
  /// Whether `b`, `B`, `S` and `@` may stand for units.
  bool markers = true;
};

struct ParsedMap {
  /// Valid, with at least one unit.
  Scene scene;
  /// One for each guess.
  std::vector<Notice> notices;
  /// What was chosen. `zero` is empty if the map has no 0, and `numbers` if it has no number.
  Reading reading;
  /// Whether the units come from markers. If not, one stands on the `centralTile`.
  bool marked = false;
};

/// Reads rows of characters, separated cells, an array literal or a Moving AI map, in time and memory
/// that grow in step with the text. Every error has a line and a column.
Result<ParsedMap> parseMap(std::string_view text, const Reading& reading = {});

/// Text that `parseMap` reads back to the same terrain keys. A unit is marked `b` only where that loses
/// nothing. The scene's tiles and units must be valid.
std::string writeMap(const Scene& scene);

/// A table's cells, row by row, with no meaning given to them.
struct Cells {
  int width = 0;
  std::vector<std::string> texts;
};

/// Splits a table of any form that `parseMap` reads. Numbers come out in plain decimal form.
Result<Cells> parseCells(std::string_view text);

} // namespace tilereach
