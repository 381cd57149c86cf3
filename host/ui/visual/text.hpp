// Styled text, and fitting it to a width.
#pragma once

#include "core/unicode.hpp"
#include "ui/visual/target.hpp"
#include "ui/visual/tile.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace host::ui::visual {

struct Span {
    std::string text{};
    Style style = Style::plain;
    /// What a click on it means.
    Target target{};

    bool operator==(const Span&) const = default;
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

/// A line in one style.
Line styled(std::string text, Style style = Style::plain);

/// Moves `more` to the end of a line, or of lines.
template <typename Part>
void append(std::vector<Part>& whole, std::vector<Part> more) {
    whole.insert(whole.end(), std::make_move_iterator(more.begin()),
                 std::make_move_iterator(more.end()));
}

/// The size of a container, as layout counts.
int count_of(const auto& container) {
    return static_cast<int>(container.size());
}

/// How many tiles a line takes, and how many the widest of several does.
int width_of(const Line& line);
int widest(const Lines& lines);

/// The whole characters in the first `bytes` of `text`. It bounds the work that a huge text causes.
std::string_view opening(std::string_view text, std::size_t bytes);

/// `line`, ending in an ellipsis if it is wider than `width`.
Line shorten(Line line, int width);

/// `line`, shortened or padded to exactly `width`.
Line fit(Line line, int width);

/// `line`, moved right to the middle of `width`.
Line centred(Line line, int width);

/// Prose, broken at line feeds and, where it must be, at spaces.
Lines wrap(std::string_view text, int width, Style style = Style::plain);

/// Each of `messages`, from a new line and in its own style.
Lines wrap_each(const std::vector<Span>& messages, int width);

/// As many `items` to a line as fit, `gap` tiles apart.
Lines flow(const Lines& items, int width, int gap);

/// A bar that is never quite empty while `value` is above 0, nor quite full below `maximum`.
Line gauge(std::int64_t value, std::int64_t maximum, int width, Style style);

}  // namespace host::ui::visual
