// A normalised copy of the text, which can still give the original line and column of an error.
#pragma once

#include <tilereach/result.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tilereach::text {

/// Later steps hold views into the clean copy, and a view's address says where in the text it is.
class Source {
public:
  struct Place {
    /// In the clean copy.
    std::size_t offset = 0;
    /// In the original, as are the line and the column.
    std::size_t byte = 0;
    int line = 1;
    int column = 1;
  };

  explicit Source(std::string_view original) : original_(original) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  /// Makes the copy: line ends become "\n", full-width and typographic forms become ASCII, and invisible
  /// characters go. Fails on a text that is too long, binary or not UTF-8.
  std::optional<Error> clean();

  std::string_view text() const { return clean_; }

  /// Writes spaces over a part of the copy, so that later steps pass it by.
  void blank(std::string_view part) { clean_.replace(offsetOf(part.data()), part.size(), part.size(), ' '); }

  /// A part of the copy with its backslash escapes resolved. The copy stays as it is.
  std::string_view unescape(std::string_view part);

  /// Where an address in the copy, or in an unescaped part, lies in the copy.
  std::size_t offsetOf(const char* where) const;

  /// Goes on from `place` to a later offset, so that many places cost one pass.
  Place advance(Place place, std::size_t offset) const;

  /// The error, with the line and column that `where` has in the original.
  Error locate(const char* where, Error error) const;

private:
  std::string_view original_;
  std::string clean_;
  /// Each unescaped part, at the offset that it has in `clean_`.
  std::string unescaped_;
  /// Their sizes in `clean_`, by offset.
  std::map<std::int64_t, int> escapedParts_;
};

} // namespace tilereach::text
