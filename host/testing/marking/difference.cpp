#include "testing/marking/difference.hpp"

#include "core/unicode.hpp"

#include <algorithm>

namespace host::testing {
namespace {

std::optional<std::string_view> take_line(std::string_view& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// The part of `line` that is shown for a difference at `column`.
std::string part_around(std::string_view line, std::size_t column) {
    constexpr std::size_t most_characters = 100;
    constexpr std::size_t lead = 30;
    const std::u32string characters = to_code_points(line);
    const std::size_t start =
        std::min(column + lead <= most_characters ? 0 : column - lead, characters.size());
    return (start > 0 ? "..." : "") +
           abridged(to_utf8(std::u32string_view{characters}.substr(start)), most_characters);
}

}  // namespace

std::optional<Difference> first_difference(std::string_view expected, std::string_view actual) {
    constexpr std::size_t lines_of_context = 3;
    std::vector<std::string_view> before;
    for (std::size_t number = 1; !expected.empty() || !actual.empty(); ++number) {
        const std::optional<std::string_view> wanted = take_line(expected);
        const std::optional<std::string_view> got = take_line(actual);
        if (wanted == got) {
            if (before.size() == lines_of_context) {
                before.erase(before.begin());
            }
            before.push_back(wanted.value_or(""));
            continue;
        }
        const std::u32string one = to_code_points(wanted.value_or(""));
        const std::u32string other = to_code_points(got.value_or(""));
        const auto agreed = std::ranges::mismatch(one, other).in1 - one.begin();
        Difference difference{.line = number, .column = static_cast<std::size_t>(agreed) + 1};
        for (const std::string_view line : before) {
            difference.before.push_back(part_around(line, difference.column));
        }
        if (wanted) {
            difference.expected = part_around(*wanted, difference.column);
        }
        if (got) {
            difference.actual = part_around(*got, difference.column);
        }
        return difference;
    }
    return std::nullopt;
}

}  // namespace host::testing
