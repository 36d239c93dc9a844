// Step 1 of reading a map: a copy of the text without the differences that mean nothing.
#pragma once

#include <tilereach/result.hpp>

#include <string>
#include <string_view>

namespace tilereach::text {

/// Later steps hold views into the clean copy, and a view's address says where in the text it is.
class Source {
public:
  explicit Source(std::string_view original) : original_(original) {}
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;

  /// Makes the copy: line ends become "\n", full-width and typographic forms become ASCII, and invisible
  /// characters go. Fails on a text that is too long, binary or not UTF-8.
  std::optional<Error> clean();

  std::string_view text() const { return clean_; }

  /// Resolves the backslash escapes in a part of the copy, in place. Returns the shorter part.
  std::string_view unescape(std::string_view part);

  /// The error, with the line and column that `where` has in the original.
  Error locate(const char* where, Error error) const;

private:
  std::string_view original_;
  std::string clean_;
};

} // namespace tilereach::text
