// A grid of cells, each a glyph for plain text and a role for the visual front ends.
#pragma once

#include "gamehost.h"

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace gamehost {

enum class Role : std::uint32_t {
    none = GH_ROLE_NONE,
    floor = GH_ROLE_FLOOR,
    wall = GH_ROLE_WALL,
    player = GH_ROLE_PLAYER,
    body = GH_ROLE_BODY,
    treasure = GH_ROLE_TREASURE,
    hazard = GH_ROLE_HAZARD,
    enemy = GH_ROLE_ENEMY,
    shot = GH_ROLE_SHOT,
    exit = GH_ROLE_EXIT,
    fog = GH_ROLE_FOG,
};

struct Cell {
    char32_t glyph = U' ';
    Role role = Role::none;

    bool operator==(const Cell&) const = default;
};

class Board {
public:
    Board() = default;
    Board(int width, int height, Cell fill = {})
        : width_{width}, height_{height}, cells_(area(width, height), fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    [[nodiscard]] bool contains(int x, int y) const {
        return x >= 0 && x < width_ && y >= 0 && y < height_;
    }

    /// The cell in column `x` of row `y`, from the top left. Throws std::out_of_range.
    [[nodiscard]] Cell& at(int x, int y) { return cells_[index(x, y)]; }
    [[nodiscard]] const Cell& at(int x, int y) const { return cells_[index(x, y)]; }

    /// Every cell, row by row from the top.
    [[nodiscard]] auto begin() { return cells_.begin(); }
    [[nodiscard]] auto end() { return cells_.end(); }
    [[nodiscard]] auto begin() const { return cells_.begin(); }
    [[nodiscard]] auto end() const { return cells_.end(); }
    [[nodiscard]] const Cell* data() const { return cells_.data(); }

    bool operator==(const Board&) const = default;

    /// Empty, or one character for each column.
    std::string column_labels;
    /// Empty, or one for each row.
    std::vector<std::string> row_labels;

private:
    static std::size_t area(int width, int height) {
        if (width < 0 || height < 0) {
            throw std::invalid_argument{"a board cannot have a negative size"};
        }
        return static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    }

    [[nodiscard]] std::size_t index(int x, int y) const {
        if (!contains(x, y)) {
            throw_off_board(x, y);
        }
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    [[noreturn]] static void throw_off_board(int x, int y) {
        throw std::out_of_range{"cell (" + std::to_string(x) + ", " + std::to_string(y) +
                                ") is off the board"};
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Cell> cells_;
};

}  // namespace gamehost
