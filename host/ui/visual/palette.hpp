// The colours of each style on a terminal or a console.
#pragma once

#include "ui/visual/tile.hpp"

#include <cstddef>

namespace host::ui::visual {

inline constexpr std::size_t style_count = static_cast<std::size_t>(Style::exit) + 1;

struct Paint {
    static constexpr int usual = -1;

    /// One of the 16 ANSI colours (1 is red, 4 is blue, 8 and up are bright), or the usual one.
    int basic = usual;
    /// The same, of xterm's 256. They are middle tones, which show on black and on white.
    int rich = usual;
    /// The colour fills the tile, and the glyph on it is black.
    bool is_solid = false;
    bool is_bold = false;
};

constexpr Paint paint_of(Style style) {
    switch (style) {
        case Style::plain: return {};
        case Style::faint: return {.basic = 8, .rich = 244};
        case Style::strong: return {.is_bold = true};
        case Style::title: return {.basic = 11, .rich = 214, .is_bold = true};
        case Style::key: return {.basic = 6, .rich = 38};
        case Style::selected: return {.basic = 6, .rich = 38, .is_solid = true};
        case Style::good: return {.basic = 2, .rich = 71};
        case Style::warning: return {.basic = 3, .rich = 178};
        case Style::bad: return {.basic = 9, .rich = 203};
        case Style::outline:
        case Style::track:
        case Style::floor: return {.basic = 8, .rich = 240};
        case Style::wall: return {.basic = 4, .rich = 60, .is_solid = true};
        case Style::player: return {.basic = 14, .rich = 80, .is_solid = true};
        case Style::body: return {.basic = 6, .rich = 30, .is_solid = true};
        case Style::treasure: return {.basic = 11, .rich = 220, .is_solid = true};
        case Style::hazard: return {.basic = 9, .rich = 202, .is_solid = true};
        case Style::enemy: return {.basic = 13, .rich = 170, .is_bold = true};
        case Style::shot: return {.basic = 14, .rich = 45, .is_bold = true};
        case Style::exit: return {.basic = 10, .rich = 77, .is_bold = true};
    }
    return {};
}

}  // namespace host::ui::visual
