// Reshapes a flat list into rows.
#pragma once

#include "text/cut/rows.hpp"
#include "text/tokens.hpp"

namespace tilereach::text {

/// The widths and heights that a text states.
class StatedSizes {
public:
  explicit StatedSizes(const Tokens& tokens);

  /// The width of a list of `count` cells in the tokens from `first` up to `end`: a stated width that, times a stated
  /// height, gives `count`; else 0. With `mayGuess`, one stated side or two unnamed numbers will do.
  int widthOf(std::size_t count, int first, int end, bool mayGuess) const;

private:
  struct Size {
    int value;
    bool isWidth;
  };

  void collect(int first, int end, std::vector<Size>& sizes) const;

  const Tokens& tokens_;
  /// The sizes stated near the top of the text.
  std::vector<Size> stated_;
};

/// The width at which cells are most like those above them, if one stands out; else 0.
int likeliestWidth(const Texts& cells);

/// Adds the cells in rows of `width`, with a notice.
void addReshaped(CellRows& rows, const Texts& cells, int width);

} // namespace tilereach::text
