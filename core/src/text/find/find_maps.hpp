// Finds every map in a text, and chooses one.
#pragma once

#include "text/cost_lines.hpp"
#include "text/find/candidate.hpp"

namespace tilereach::text {

/// A text with its maps found. It holds views into itself, so it stays where it is made.
class FoundMaps {
public:
  FoundMaps(std::string_view text, const Reading& asked) : source(text), asked_(asked), candidates_(asked_) {
    if (asked_.width < 1) asked_.width = {};
  }

  /// Fails if there is no map, or the chosen one has a typo.
  std::optional<Error> find();

  /// Without its lines of costs.
  Source source;
  StatedCosts costs;
  /// Empty unless the text is more than its map.
  Tokens tokens;
  /// Whether the chosen map stands in brackets or quotes.
  bool isInCode = false;
  /// Those that are worth offering, in the text's order.
  std::vector<Candidate*> maps;
  int chosenIndex = 0;

  Candidate& chosen() const { return *maps[chosenIndex]; }

  /// With their names and lines.
  std::vector<MapInText> listed() const;

private:
  std::optional<Candidate> wholeText() const;
  void keepBest();
  void choose();

  Reading asked_;
  Candidates candidates_;
};

} // namespace tilereach::text
