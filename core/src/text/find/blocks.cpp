// Maps as plain lines among other lines: in a level file, a here-document, a comment or a message.
#include "text/cut/lines.hpp"
#include "text/find/candidate.hpp"
#include "text/prose.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

namespace tilereach::text {
namespace {

/// A block with fewer rows is part of the one beside it, or no map.
constexpr std::size_t fewestRows = 3;

using Alphabet = std::bitset<256>;

Alphabet alphabetOf(std::string_view line) {
  Alphabet alphabet;
  for (const char c : line.substr(0, 4096)) alphabet.set(isDigit(c) ? '0' : static_cast<unsigned char>(c));
  return alphabet.set(' ');
}

/// Whether a line could be a row, judged by itself.
bool looksLikeRow(std::string_view line) {
  line = trimmed(line);
  if (line.size() < 3 || line.starts_with("; ") || line.starts_with("```") || line.starts_with("\"\"\"")) return false;
  return !isCode(line) && !isWords(line);
}

bool isSolid(std::string_view row) {
  const Texts tiles = tilesOf(row, guessLayout({&row, 1}));
  return countKinds(tiles) == 1;
}

/// Whether a line at a block's end is a rule, or a short word such as "END", of letters that a row of it lacks.
bool isStray(std::string_view line, std::string_view row) {
  line = trimmed(line);
  if (isListed(line, "--- === *** ~~~") && row.size() > 6) return true;
  const Alphabet foreign = alphabetOf(line) & ~alphabetOf(row);
  return line.size() != trimmed(row).size() && line.size() <= 2 * foreign.count() + 2 && foreign.count() > 2 &&
         countLetters(line) > 1;
}

struct Block {
  Texts lines;
  /// The last line before it that is not blank.
  std::string_view caption;
  Alphabet alphabet;

  void add(std::string_view line) {
    if (lines.size() < mostLines) lines.push_back(line);
    alphabet |= alphabetOf(line);
  }

  /// Whether a line that is no row by itself is one of this block's, with a typo or not.
  bool claims(std::string_view line) const {
    if (lines.empty()) return false;
    const std::string_view row = trimmed(lines.back());
    line = trimmed(line);
    const bool isFramedAlike =
        countCharacters(line) == countCharacters(row) && line.front() == row.front() && line.back() == row.back();
    return isFramedAlike || (alphabetOf(line) & ~alphabet).none();
  }

  int width() const {
    const Texts sample = sampleOf(lines, 0);
    const LineLayout layout = guessLayout(sample);
    // The last line comes first, and a 0 stands in if there is none.
    std::vector<int> widths(sample.size() + 1);
    for (std::size_t at = sample.size(); const std::string_view line : sample)
      widths[--at] = static_cast<int>(tilesOf(line, layout).size());
    return commonest(widths);
  }
};

/// Whether blank lines between two blocks part two maps. They may also be a slip, or how a page was copied.
bool areTwoMaps(const Block& above, const Block& below) {
  if (above.lines.size() < fewestRows || below.lines.size() < fewestRows) return false;
  return above.lines.size() == below.lines.size() || above.width() != below.width() ||
         (isSolid(above.lines.back()) && isSolid(below.lines.front()));
}

class BlockFinder {
public:
  BlockFinder(Candidates& found, double score) : found_(found), score_(score) {}

  void take(std::string_view line) {
    if (isBlank(line) && (open_.lines.empty() || line.size() < trimmed(open_.lines.back()).size())) {
      endParagraph();
    } else if (isBlank(line) || looksLikeRow(line) || open_.claims(line)) {
      open_.add(line);
    } else {
      interrupt(line);
    }
  }

  /// Ends the map that is being read.
  void interrupt(std::string_view line) {
    endParagraph();
    offer();
    captionBefore_ = std::exchange(open_.caption, line);
    isCaptionAdjacent_ = true;
  }

private:
  void endParagraph() {
    const bool wasAdjacent = std::exchange(isCaptionAdjacent_, false);
    if (open_.lines.empty()) return;
    if (wasAdjacent && !isBlank(open_.caption) && Block{{open_.lines[0]}, {}, open_.alphabet}.claims(open_.caption))
      open_.lines.insert(open_.lines.begin(), std::exchange(open_.caption, captionBefore_));
    if (!closed_.lines.empty() && !areTwoMaps(closed_, open_)) {
      for (const std::string_view line : open_.lines) closed_.add(line);
    } else {
      offer();
      closed_ = std::move(open_);
    }
    open_ = {};
  }

  void offer() {
    Block block = std::exchange(closed_, {});
    while (block.lines.size() > fewestRows && isStray(block.lines.back(), block.lines[block.lines.size() / 2]))
      block.lines.pop_back();
    if (block.lines.size() > fewestRows && isStray(block.lines.front(), block.lines[block.lines.size() / 2])) {
      block.caption = block.lines.front();
      block.lines.erase(block.lines.begin());
    }
    if (block.lines.size() < fewestRows) return;
    const std::string_view span = between(block.lines.front().data(), endOf(block.lines.back()));
    if (!found_.hasRoomFor(span.size())) return;
    Candidate candidate{.span = span, .rows = found_.newRows(), .score = score_};
    readLines(candidate.rows, std::move(block.lines));
    const std::string_view caption = trimmed(block.caption, " \t;#=:[]|-/*`\"'<>~");
    if (caption.size() <= 40 && !has(caption, "=") && countLetters(caption) > 0) candidate.name = caption;
    found_.add(std::move(candidate));
  }

  Candidates& found_;
  double score_;
  /// The lines since the last blank one, and the map before them, which they may carry on.
  Block open_;
  Block closed_;
  std::string_view captionBefore_;
  bool isCaptionAdjacent_ = false;
};

} // namespace

void findBlocks(std::string_view text, const Texts& taken, Candidates& found) {
  // Beside maps in brackets or quotes, bare lines are more often a banner or a sketch in a comment.
  BlockFinder finder(found, taken.empty() ? 1 : 0.5);
  auto span = taken.begin();
  while (!text.empty()) {
    const std::string_view line = takeUntil(text, '\n');
    while (span != taken.end() && endOf(*span) < line.data()) ++span;
    if (span != taken.end() && span->data() <= endOf(line)) {
      finder.interrupt({});
    } else {
      finder.take(line);
    }
  }
  finder.interrupt({});
}

} // namespace tilereach::text
