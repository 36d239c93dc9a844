// Tells sentences, addresses and code from the rows of a map.
#pragma once

#include "text/characters.hpp"

namespace tilereach::text {

/// Whether letters read as a word: "level" does, and "gggf" and "WWoWW" do not.
bool isWord(std::string_view letters);

/// Whether a line is mostly words that are neither repeated nor names of terrain, or is an address.
bool isProseLine(std::string_view line);

/// Whether a text is one name, such as "grass" or "ENEMY_2", and so a cell and not a row.
bool isName(std::string_view text);

/// Whether a line is a statement, a call or a field.
bool isCode(std::string_view line);

/// Whether most of the first lines are words or code. Four or more lines of equal length count as a map.
bool isMostlyProse(const Texts& lines);

} // namespace tilereach::text
