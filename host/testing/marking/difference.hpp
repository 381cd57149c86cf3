// Where a game's output first departs from what is expected.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace host::testing {

/// Its lines have no endings. Long ones are cut to the part around `column`, with "..." for the
/// rest.
struct Difference {
    /// Both count from 1, and the column is in characters.
    std::size_t line = 0;
    std::size_t column = 0;
    /// A few of the lines before, on which the two agree.
    std::vector<std::string> before{};
    /// Each is empty if its text has ended by then.
    std::optional<std::string> expected{};
    std::optional<std::string> actual{};
};

/// Compares two texts in UTF-8, a line at a time. A last line need not end with a line feed.
std::optional<Difference> first_difference(std::string_view expected, std::string_view actual);

}  // namespace host::testing
