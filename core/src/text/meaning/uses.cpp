// Clues in what the code does with a cell: `if (tile == 1) drawWall()`, and `isSolid() { return tile != 0; }`.
#include "text/meaning/clues.hpp"

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// How many tokens from a comparison are searched.
constexpr int farthest = 30;

/// Whether the function that returns the comparison at `index` tests for a wall or for floor, judged by its name.
Category categoryTestedFor(const Tokens& tokens, int index) {
  int back = index;
  for (; !tokens[back].is("return =>"); --back) {
    if (tokens[back].startsLine || tokens[back].is("if") || back == index - farthest) return Category::unknown;
  }
  for (const int last = back - farthest; back > last; --back) {
    const Token token = tokens[back];
    if (token.kind != Kind::word || !(tokens[back + 1].is("(") || tokens[back + 2].is("( function"))) continue;
    const NameMeaning meaning = meaningOf(unqualified(token.text));
    if (meaning.isExplicit || meaning.category == Category::wall) return meaning.category;
    if (mentions(wordsOf(token.text), "can")) return Category::floor;
  }
  return Category::unknown;
}

/// The first terrain that the branch from `index` on names, in a comment or in its first statements.
NameMeaning namedInBranch(const Tokens& tokens, int index) {
  int lines = 0;
  for (const int last = index + farthest; index < last; ++index) {
    const Token token = tokens[index];
    lines += int{token.startsLine && token.kind != Kind::open};
    if (token.is("else elif elseif if case break continue return } == === != ?") || lines > 2) break;
    if (const NameMeaning meaning = token.isValue() ? meaningOf(token.text) : NameMeaning{}) return meaning;
    const std::string_view comment = tokens.commentBetween(endOf(token.text), tokens[index + 1].text.data());
    if (const NameMeaning meaning = comment.size() < 60 ? meaningOf(comment) : NameMeaning{}) return meaning;
  }
  return {};
}

} // namespace

void addUse(const Tokens& tokens, int index, Clues& clues) {
  const Token sign = tokens[index];
  const Token cell = tokens[index + 1];
  if (!sign.is("== === != !== > case") || !cell.isValue()) return;
  const bool isOfCell = sign.is("case") || cell.isString() || tokens[index - 1].is("] )") ||
                        mentions(wordsOf(tokens[index - 1].text), "tile cell col value val v c t ch type id");
  if (!isOfCell || (sign.is(">") && cell.text != "0")) return;
  const bool isEqual = sign.is("== === case");
  Clue clue{Clue::Kind::use, std::string(cell.text)};
  if (const Category tested = categoryTestedFor(tokens, index); tested != Category::unknown && !sign.is("case")) {
    clue.category = isEqual == (tested == Category::wall) ? Category::wall : Category::floor;
    clues.add(clue);
    if (!isEqual && tested == Category::wall)
      clues.add({.kind = Clue::Kind::use, .category = Category::wall, .isDefault = true});
  } else if (const NameMeaning meaning = isEqual ? namedInBranch(tokens, index + 1) : NameMeaning{}) {
    // Nearly any branch may mention the player or a word such as "blocked", so those prove nothing.
    if (meaning.category == Category::start || meaning.isExplicit) return;
    clue.category = meaning.category;
    if (meaning.category != Category::item) clue.name = meaning.name;
    clues.add(clue);
  }
}

} // namespace tilereach::text
