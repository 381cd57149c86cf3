// One character position of a screen.
#pragma once

#include <array>
#include <cstdint>

namespace host::ui::visual {

/// What something is for. Each surface chooses the colours; palette.hpp has a terminal's.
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

// A surface that draws shapes makes a bar or a line of a run of these.
inline constexpr char32_t gauge_glyph = U'■';
inline constexpr char32_t rule_glyph = U'─';

struct Tile {
    /// Never a control character. 0 if the wide glyph to the left covers this tile too.
    char32_t glyph = U' ';
    /// Combining characters that go on the glyph, or 0.
    std::array<char32_t, 2> marks{};
    Style style = Style::plain;

    [[nodiscard]] bool is_covered() const { return glyph == 0; }

    // The default would call memcmp for the marks of every tile of every frame.
    bool operator==(const Tile& other) const {
        return glyph == other.glyph && style == other.style && marks[0] == other.marks[0] &&
               marks[1] == other.marks[1];
    }
};

}  // namespace host::ui::visual
