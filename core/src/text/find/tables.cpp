// Maps in brackets: a run of innermost lists with a row in each, or one flat list that holds them all.
#include "text/find/candidate.hpp"
#include "text/find/flat.hpp"
#include "text/find/list.hpp"
#include "text/prose.hpp"

#include <algorithm>

namespace tilereach::text {
namespace {

using Kind = Token::Kind;

/// Whether strings are each a row, as "#..#" is, and not a cell, as "grass" is.
bool holdsRows(const List& list) {
  const auto isRow = [](std::string_view text) { return countCharacters(text.substr(0, 64)) > 3 && !isName(text); };
  const auto sampled = std::min<std::ptrdiff_t>(std::ssize(list.parts), 16);
  return list.allStrings && 2 * std::count_if(list.parts.begin(), list.parts.begin() + sampled, isRow) > sampled;
}

class TableFinder {
public:
  TableFinder(const Tokens& tokens, Source& source, Candidates& found)
      : tokens_(tokens), source_(source), found_(found), runs_(tokens), sizes_(tokens) {}

  void find() {
    for (int index = 0; index < tokens_.size();) {
      const Token token = tokens_[index];
      const bool hasOpener = token.kind == Kind::open;
      const bool mayLackOpener = index == lastRow_.end && token.commas == 1 && token.startsLine && token.isValue();
      if (!hasOpener && !mayLackOpener) {
        ++index;
        continue;
      }
      List list = readCells(tokens_, source_, index + int{hasOpener});
      list.first = index;
      list.end += int{list.isClosed};
      index = std::max(list.end, index + 1);
      if (hasOpener && list.isClosed) {
        take(std::move(list));
      } else if (isRowWithTypo(list)) {
        list.typoAt = tokens_[hasOpener ? list.first : list.end - 1].text.data();
        addRow(std::move(list));
      }
    }
    addRun(runs_.end());
  }

private:
  /// Whether cells that lack a bracket stand where the next row of a table would.
  bool isRowWithTypo(const List& list) const {
    const bool runsOn = !list.isClosed && tokens_[list.first].kind == Kind::open &&
                        tokens_[list.end].text == tokens_[list.first].text && tokens_[list.end].startsLine;
    if (list.first != lastRow_.end) return runsOn && list.size > 2 && tokens_[list.first - 1].kind == Kind::open;
    return list.size == lastRow_.size && list.size > 1 && (list.isClosed || runsOn || list.end == tokens_.size());
  }

  void take(List list) {
    if (list.size == 0 || holdsRows(list)) return;
    const bool isInList = tokens_[list.first - 1].kind == Kind::open || tokens_[list.first].commas > 0;
    if (list.size == 1) {
      // Anywhere but in a list of lists, one value in brackets is an index, a size or an argument.
      const bool isFollowed =
          tokens_[list.end].commas > 0 || tokens_[list.end].kind == Kind::close || tokens_[list.end].is("*");
      if (!isInList || !isFollowed || (list.allStrings && countCharacters(list.parts[0]) > 1)) return;
    }
    const int width = list.lines[0];
    const auto fullLines = std::count(list.lines.begin(), list.lines.end(), width);
    // In a list of lists, a long row may have been wrapped.
    const bool hasRowsAsLines =
        width > 1 && list.lines.size() > 1 && (!isInList || (fullLines > 2 && list.lines.back() == width));
    const bool isWholeMap = list.size >= 25 && sizes_.widthOf(list.size, list.first, list.end, false) > 0;
    if (hasRowsAsLines || isWholeMap || list.size > limits::side + 1) {
      addFlat(list, list.lines);
    } else if (width == 1 && list.lines.size() > 1 && !list.hasCommas && !list.allStrings) {
      addBareRows(list);
    } else {
      addRow(std::move(list));
    }
  }

  void addRow(List list) {
    // An extra closing bracket between two rows is reported as a typo, so that it does not split the map.
    if (list.first == lastRow_.end + 1 && tokens_[lastRow_.end].kind == Kind::close && list.size == lastRow_.size &&
        list.size > 2 && tokens_[list.first].startsLine && tokens_[list.first].text == tokens_[lastRow_.first].text) {
      list.typoAt = tokens_[--list.first].text.data();
    }
    if (tokens_[list.end].is("*") && tokens_[list.end].commas == 0) {
      list.typoAt = tokens_[list.end].text.data();
      list.typo = RowLiteral::Typo::computed;
      list.end += 2;
    }
    lastRow_ = {list.first, list.end, {}, list.size};
    addRun(runs_.add(std::move(list)));
  }

  void addRun(Run run) {
    if (run.literals.empty()) return;
    RowLiteral& first = run.literals.front();
    const RowLiteral& last = run.literals.back();
    if (run.literals.size() == 1) return addFlat(first, {static_cast<int>(first.size)});
    if (!found_.hasRoomFor(run.literals.size() * first.size)) return;
    if (run.isPlainList && tokens_[first.first - 1].kind == Kind::open && last.end >= tokens_.size() && !first.typoAt)
      first.typoAt = tokens_[first.first - 1].text.data();
    CellRows rows = found_.newRows();
    rows.separator = ',';
    run.reportTypo(rows);
    for (const RowLiteral& literal : run.literals) rows.add(literal.parts);
    // Calls one under another, each with a few arguments, are seldom a map.
    const bool areCalls = !run.isPlainList && tokens_[first.first].is("(") && first.size < 7;
    found_.add(tokens_, first.first, last.end, std::move(rows), areCalls ? 0.2 : 1);
  }

  /// Ruby's %w[...], with a row a line.
  void addBareRows(const List& list) {
    if (!found_.hasRoomFor(list.size * list.parts[0].size())) return;
    CellRows rows = found_.newRows();
    readLines(rows, list.parts);
    found_.add(tokens_, list.first, list.end, std::move(rows));
  }

  void addFlat(const RowLiteral& list, const std::vector<int>& lines) {
    // A short list on one line is a map only if it is all that was pasted.
    const bool isAll = tokens_.size() < list.end + 4 && list.first < 12 && !has(trimmed(source_.text(), " \t\n"), "\n");
    if ((lines.size() == 1 && list.size < 9 && !isAll) || !found_.hasRoomFor(list.size)) return;
    CellRows rows = found_.newRows();
    rows.separator = ',';
    Run{{{.typoAt = list.typoAt, .typo = list.typo}}}.reportTypo(rows);
    const int usual = commonest(lines);
    const bool isEven =
        lines.size() > 1 && usual > 1 && std::count(lines.begin(), lines.end(), usual) == std::ssize(lines);
    // A formatter fills each line, and leaves the last one short.
    const bool hasTypo = lines.size() > 2 && usual > 1 && list.size % usual != 0 && lines.back() == usual &&
                         4 * std::count(lines.begin(), lines.end(), usual) >= 3 * std::ssize(lines) - 1;
    int width = found_.options().width.value_or(sizes_.widthOf(list.size, list.first, list.end, !isEven && !hasTypo));
    if (width == 0 && !isEven && !hasTypo) width = likeliestWidth(list.parts);
    if (width > 0 && (!isEven || width != usual)) {
      addReshaped(rows, list.parts, width);
    } else if (lines.size() > 1 || isAll) {
      const std::string_view* cell = list.parts.data();
      for (const int size : lines) {
        rows.add({cell, cell + size});
        cell += size;
      }
    }
    found_.add(tokens_, list.first, list.end, std::move(rows));
  }

  const Tokens& tokens_;
  Source& source_;
  Candidates& found_;
  RunBuilder runs_;
  const StatedSizes sizes_;
  /// The position and size of the previous row.
  RowLiteral lastRow_{-9, -9};
};

} // namespace

void findLists(const Tokens& tokens, Source& source, Candidates& found) { TableFinder(tokens, source, found).find(); }

} // namespace tilereach::text
