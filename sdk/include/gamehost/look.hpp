// How a cell looks. The fields and values mean what those of gh_look do.
#pragma once

#include "gamehost.h"

#include <cstdint>
#include <string>

namespace gamehost::v1_1 {

enum class Color : std::uint32_t {
    none = GH_COLOR_NONE,
    red = GH_COLOR_RED,
    orange = GH_COLOR_ORANGE,
    yellow = GH_COLOR_YELLOW,
    lime = GH_COLOR_LIME,
    green = GH_COLOR_GREEN,
    teal = GH_COLOR_TEAL,
    cyan = GH_COLOR_CYAN,
    blue = GH_COLOR_BLUE,
    navy = GH_COLOR_NAVY,
    purple = GH_COLOR_PURPLE,
    magenta = GH_COLOR_MAGENTA,
    pink = GH_COLOR_PINK,
    brown = GH_COLOR_BROWN,
    sand = GH_COLOR_SAND,
    gray = GH_COLOR_GRAY,
    white = GH_COLOR_WHITE,
    black = GH_COLOR_BLACK,
};

enum class Shape : std::uint32_t {
    none = GH_SHAPE_NONE,
    glyph = GH_SHAPE_GLYPH,
    tile = GH_SHAPE_TILE,
    block = GH_SHAPE_BLOCK,
    outline = GH_SHAPE_OUTLINE,
    disc = GH_SHAPE_DISC,
    ring = GH_SHAPE_RING,
    diamond = GH_SHAPE_DIAMOND,
    star = GH_SHAPE_STAR,
    cross = GH_SHAPE_CROSS,
    box = GH_SHAPE_BOX,
    flag = GH_SHAPE_FLAG,
    mine = GH_SHAPE_MINE,
    pit = GH_SHAPE_PIT,
    ship_up = GH_SHAPE_SHIP_UP,
    ship_right = GH_SHAPE_SHIP_RIGHT,
    ship_down = GH_SHAPE_SHIP_DOWN,
    ship_left = GH_SHAPE_SHIP_LEFT,
};

struct Look {
    /// Up to 8 characters, shown in place of the glyph.
    std::string label{};
    /// The colour of the text and the shape.
    Color ink = Color::none;
    /// The colour of what is behind them, and so of a tile or a block.
    Color fill = Color::none;
    Shape shape = Shape::none;
    /// The cell is singled out: it is a goal, or in the winning line.
    bool marked = false;

    bool operator==(const Look&) const = default;
};

}  // namespace gamehost::v1_1
