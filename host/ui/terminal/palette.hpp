// How each style looks on a terminal or a console.
#pragma once

#include "ui/visual/tile.hpp"

#include <map>

namespace host::ui::terminal {

enum class Emphasis { none, bold, dim, reversed };

struct Paint {
    /// The terminal's own colour for text, or for its background.
    static constexpr short usual = -1;

    // These are numbers in the terminal's table: the 16 ANSI colours, and then the rest of xterm's
    // 256.
    short ink = usual;
    short fill = usual;
    Emphasis emphasis = Emphasis::none;
};

/// It has a paint for every style.
using Palette = std::map<visual::Style, Paint>;

enum class Background { unknown, dark, light };

Background background_of(visual::Colour colour);

/// The palette for a terminal that has this many colours, or 0 for none. Its text has a contrast of
/// at least 4.5 to 1 with such a background. For an unknown one, that holds on black and on white.
Palette palette_for(int colours, Background background);

}  // namespace host::ui::terminal
