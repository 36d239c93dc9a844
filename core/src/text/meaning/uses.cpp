// Clues in what the code does with a cell: `if (tile == 1) drawWall()`, and `isSolid() { return tile != 0; }`.
#include "text/meaning/clues.hpp"

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// In tokens.
constexpr int farthest = 30;

/// Whether the function that returns the comparison at `index` asks for a wall, or for floor.
Nature askedFor(const Tokens& tokens, int index) {
  int back = index;
  for (; !tokens[back].is("return =>"); --back) {
    if (tokens[back].startsLine || tokens[back].is("if") || back == index - farthest) return Nature::unknown;
  }
  for (const int last = back - farthest; back > last; --back) {
    const Token token = tokens[back];
    if (token.kind != Kind::word || !(tokens[back + 1].is("(") || tokens[back + 2].is("( function"))) continue;
    const Sense sense = senseOf(unqualified(token.text));
    if (sense.isExplicit || sense.nature == Nature::wall) return sense.nature;
    if (mentions(wordsOf(token.text), "can")) return Nature::floor;
  }
  return Nature::unknown;
}

/// The first terrain that the branch from `index` on names, in a comment or in its first statements.
Sense namedInBranch(const Tokens& tokens, int index) {
  int lines = 0;
  for (const int last = index + farthest; index < last; ++index) {
    const Token token = tokens[index];
    lines += int{token.startsLine && token.kind != Kind::open};
    if (token.is("else elif elseif if case break continue return } == === != ?") || lines > 2) break;
    if (const Sense sense = token.isValue() ? senseOf(token.text) : Sense{}) return sense;
    const std::string_view comment = tokens.commentBetween(endOf(token.text), tokens[index + 1].text.data());
    if (const Sense sense = comment.size() < 60 ? senseOf(comment) : Sense{}) return sense;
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
  if (const Nature asked = askedFor(tokens, index); asked != Nature::unknown && !sign.is("case")) {
    clue.nature = isEqual == (asked == Nature::wall) ? Nature::wall : Nature::floor;
    clues.add(clue);
    if (!isEqual && asked == Nature::wall)
      clues.add({.kind = Clue::Kind::use, .nature = Nature::wall, .isOfOthers = true});
  } else if (const Sense sense = isEqual ? namedInBranch(tokens, index + 1) : Sense{}) {
    // Nearly any branch may speak of the player.
    if (sense.nature == Nature::start || sense.isExplicit) return;
    clue.nature = sense.nature;
    if (sense.nature != Nature::thing) clue.name = sense.name;
    clues.add(clue);
  }
}

} // namespace tilereach::text
