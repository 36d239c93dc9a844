// Folds a flat list into rows.
#pragma once

#include "text/cut/rows.hpp"
#include "text/tokens.hpp"

namespace tilereach::text {

/// The widths and heights that a text states.
class Sizes {
public:
  explicit Sizes(const Tokens& tokens);

  /// The width of `count` cells, held by the tokens from `first` up to `end`, if the text gives two sides that
  /// make that many; else 0. With `mayGuess`, one side will do, or two numbers with no name.
  int widthOf(std::size_t count, int first, int end, bool mayGuess) const;

private:
  struct Size {
    int value;
    bool isWidth;
  };

  void collect(int first, int end, std::vector<Size>& sizes) const;

  const Tokens& tokens_;
  /// The first few of the whole text.
  std::vector<Size> stated_;
};

/// The width at which cells are most like those above them, if one stands out; else 0.
int likeliestWidth(const Texts& cells);

/// Adds the cells in rows of `width`, with a notice.
void addFolded(Rows& rows, const Texts& cells, int width);

} // namespace tilereach::text
