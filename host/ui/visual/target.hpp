// What a player can point at.
#pragma once

#include "core/keys.hpp"
#include "ui/visual/geometry.hpp"

#include <cstdint>
#include <variant>

namespace host::ui::visual {

/// A cell of one of the boards that are shown. All three numbers count from 0.
struct BoardCell {
    int board = 0;
    Point cell{};

    bool operator==(const BoardCell&) const = default;
};

/// An item of a list or a menu.
struct ListItem {
    int index = 0;

    bool operator==(const ListItem&) const = default;
};

/// A row of a table of scores.
struct StoredScore {
    std::int64_t id = 0;

    bool operator==(const StoredScore&) const = default;
};

/// A Key is an entry of a legend, which stands for that key.
using Target = std::variant<std::monostate, BoardCell, Key, ListItem, StoredScore>;

/// A place on a screen, in tiles. The middle of the first tile is at 0.5, 0.5.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

/// Where on a screen a target is.
struct Region {
    Position top_left{};
    Position bottom_right{};
    Target target{};
    /// A board's region is divided evenly among this many cells, and its target is the first.
    Size cells{1, 1};

    bool operator==(const Region&) const = default;
};

/// `area` is counted in units of which a tile has `tile`.
inline Region region_of(Rect area, Size tile, const Target& target, Size cells) {
    const auto position = [=](double x, double y) {
        return Position{x / tile.width, y / tile.height};
    };
    return {position(area.x, area.y), position(area.right(), area.bottom()), target, cells};
}

}  // namespace host::ui::visual
