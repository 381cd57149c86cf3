// One character position of a screen.
#pragma once

#include "core/unicode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace host::ui::visual {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// What something is for. A surface's palette gives it its colours.
enum class Style : std::uint8_t {
    plain,
    faint,
    strong,
    title,
    key,       ///< The name of a key, in a legend.
    selected,  ///< The current row of a list.
    good,
    warning,
    bad,
    outline,
    track,  ///< The empty part of a gauge.
    // The squares of a board.
    floor,
    wall,
    player,
    body,
    treasure,
    hazard,
    enemy,
    shot,
    exit,
};

inline constexpr std::size_t style_count = static_cast<std::size_t>(Style::exit) + 1;

// A surface that draws shapes makes a bar or a line of a run of these.
inline constexpr char32_t gauge_glyph = U'■';
inline constexpr char32_t rule_glyph = U'─';

struct Tile {
    /// Never a control character. 0 if the wide glyph to the left covers this tile too.
    char32_t glyph = U' ';
    /// The other code points of the glyph's character, and then zeros. On a surface without shapes,
    /// they are only marks that take no room.
    std::array<char32_t, longest_character - 1> marks{};
    Style style = Style::plain;

    [[nodiscard]] bool is_covered() const { return glyph == 0; }

    [[nodiscard]] std::u32string code_points() const {
        return glyph + std::u32string{marks.begin(), std::ranges::find(marks, U'\0')};
    }

    // The default would compare the marks of every tile of every frame, and few tiles have any.
    bool operator==(const Tile& other) const {
        return glyph == other.glyph && style == other.style && marks[0] == other.marks[0] &&
               (marks[0] == 0 || marks == other.marks);
    }
};

}  // namespace host::ui::visual
