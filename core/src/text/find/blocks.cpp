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
  return !isCode(line) && !isProseLine(line);
}

bool isUniform(std::string_view row) {
  const Texts tiles = tilesOf(row, guessLayout({&row, 1}));
  return countDistinct(tiles) == 1;
}

/// Whether a block's first or last line is a divider, or a short word such as "END" with letters that `row` lacks.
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

  /// Whether a line that fails `looksLikeRow` still fits this block, by its length and ends or by its characters.
  bool accepts(std::string_view line) const {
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
    // Reversed, so that later lines win a tie. The extra 0 covers an empty sample.
    std::vector<int> widths(sample.size() + 1);
    for (std::size_t at = sample.size(); const std::string_view line : sample)
      widths[--at] = static_cast<int>(tilesOf(line, layout).size());
    return commonest(widths);
  }
};

/// Whether the blank lines between two blocks separate two maps. They may instead be a typo, or come from copying.
bool areTwoMaps(const Block& above, const Block& below) {
  if (above.lines.size() < fewestRows || below.lines.size() < fewestRows) return false;
  return above.lines.size() == below.lines.size() || above.width() != below.width() ||
         (isUniform(above.lines.back()) && isUniform(below.lines.front()));
}

class BlockFinder {
public:
  BlockFinder(Candidates& found, double score) : found_(found), score_(score) {}

  void take(std::string_view line) {
    if (isBlank(line) && (paragraph_.lines.empty() || line.size() < trimmed(paragraph_.lines.back()).size())) {
      endParagraph();
    } else if (isBlank(line) || looksLikeRow(line) || paragraph_.accepts(line)) {
      paragraph_.add(line);
    } else {
      interrupt(line);
    }
  }

  /// Ends the map that is being read.
  void interrupt(std::string_view line) {
    endParagraph();
    addCandidate();
    captionBefore_ = std::exchange(paragraph_.caption, line);
    isCaptionAdjacent_ = true;
  }

private:
  void endParagraph() {
    const bool wasAdjacent = std::exchange(isCaptionAdjacent_, false);
    if (paragraph_.lines.empty()) return;
    if (wasAdjacent && !isBlank(paragraph_.caption) &&
        Block{{paragraph_.lines[0]}, {}, paragraph_.alphabet}.accepts(paragraph_.caption))
      paragraph_.lines.insert(paragraph_.lines.begin(), std::exchange(paragraph_.caption, captionBefore_));
    if (!block_.lines.empty() && !areTwoMaps(block_, paragraph_)) {
      for (const std::string_view line : paragraph_.lines) block_.add(line);
    } else {
      addCandidate();
      block_ = std::move(paragraph_);
    }
    paragraph_ = {};
  }

  void addCandidate() {
    Block block = std::exchange(block_, {});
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
  /// The lines since the last blank one, and the block before them, which they may continue.
  Block paragraph_;
  Block block_;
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
