// Guesses how lines are cut into cells, and cuts them.
#pragma once

#include "text/characters.hpp"

#include <tilereach/points.hpp>

#include <cstdint>
#include <span>

namespace tilereach::text {

struct LineLayout {
  enum class Kind : std::uint8_t {
    /// Each character is a tile.
    characters,
    /// Each character is a tile, and so is a space inside the map.
    drawing,
    /// Rows of characters with spaces between the rows.
    groups,
    /// Cells with `separator` between, or any blanks if that is a space.
    separated,
  };

  Kind kind = Kind::characters;
  char separator = 0;

  /// A line's cells or groups, without trailing empty ones. Stops early on a line that is far too long for a map.
  Texts split(std::string_view line) const;
};

/// `lines` are a sample of the rows.
LineLayout guessLayout(std::span<const std::string_view> lines);

/// The cells between separators, the empty ones at the end too.
Texts fieldsOf(std::string_view line, char separator);

Texts charactersOf(std::string_view line);

/// Whether a line is a Markdown table's rule, such as "|---|:-:|".
bool isTableRule(std::string_view line);

/// Whether every character of these quoted rows is a tile, spaces included. `strings` must not be empty.
bool areSpacesTiles(std::span<const std::string_view> strings);

} // namespace tilereach::text
