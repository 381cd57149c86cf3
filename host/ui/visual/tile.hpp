// One character position of a screen.
#pragma once

#include <cstddef>
#include <cstdint>

namespace host::ui::visual {

/// A colour by its name, to which each theme gives a value.
enum class Tone : std::uint8_t {
    // These are the SDK's, in the order of Color.
    none,
    red,
    orange,
    yellow,
    lime,
    green,
    teal,
    cyan,
    blue,
    navy,
    purple,
    magenta,
    pink,
    brown,
    sand,
    gray,
    white,
    black,
    // These are the host's own.
    text,
    faint,
    strong,
    title,
    line,
    page,
    panel,
    key_cap,
    selection,
    cursor,
    floor,
    odd_floor,
    fog,
    wall,
    cover,
    empty_tile,
};

inline constexpr std::size_t tone_count = static_cast<std::size_t>(Tone::empty_tile) + 1;

/// What something is for. That gives it its tone or, where there is no colour, its emphasis.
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
    track,    ///< The empty part of a gauge.
    picture,  ///< A blank or a block character, which is colour alone and not there to be read.
};

// A surface that draws shapes makes a bar or a line of a run of these.
inline constexpr char32_t gauge_glyph = U'■';
inline constexpr char32_t rule_glyph = U'─';

struct Tile {
    /// Never a control character. 0 if the wide glyph to the left covers this tile too.
    char32_t glyph = U' ';
    /// The canvas has the other code points of the glyph's character. Few tiles have any, and every
    /// tile of every frame is cleared and compared, so they take no room here.
    bool has_marks = false;
    Style style = Style::plain;
    // A board's cells have these, in place of the style's colours.
    Tone ink = Tone::none;
    Tone fill = Tone::none;

    [[nodiscard]] bool is_covered() const { return glyph == 0; }

    bool operator==(const Tile&) const = default;
};

}  // namespace host::ui::visual
