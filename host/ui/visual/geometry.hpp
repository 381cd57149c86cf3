// Places on a screen or a board, counted from the top left.
#pragma once

#include <algorithm>

namespace host::ui::visual {

struct Point {
    int x = 0;
    int y = 0;

    bool operator==(const Point&) const = default;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// No operation makes a rectangle's size negative, so a layout needs no cases for tiny screens.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] int right() const { return x + width; }
    [[nodiscard]] int bottom() const { return y + height; }
    [[nodiscard]] Size size() const { return {width, height}; }

    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }

    [[nodiscard]] Rect inset(int columns, int rows) const {
        return {x + columns, y + rows, std::max(0, width - 2 * columns),
                std::max(0, height - 2 * rows)};
    }

    /// As much of `wanted` as fits, in the middle.
    [[nodiscard]] Rect centre(Size wanted) const {
        const int columns = std::clamp(wanted.width, 0, width);
        const int rows = std::clamp(wanted.height, 0, height);
        return {x + (width - columns) / 2, y + (height - rows) / 2, columns, rows};
    }

    // Each of these removes a strip, or as much of it as there is, and returns it.
    Rect cut_top(int rows) {
        rows = std::clamp(rows, 0, height);
        y += rows;
        height -= rows;
        return {x, y - rows, width, rows};
    }
    Rect cut_bottom(int rows) {
        rows = std::clamp(rows, 0, height);
        height -= rows;
        return {x, bottom(), width, rows};
    }
    Rect cut_left(int columns) {
        columns = std::clamp(columns, 0, width);
        x += columns;
        width -= columns;
        return {x - columns, y, columns, height};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace host::ui::visual
