// A grid of cells, each with a glyph for plain text, a role that says what it is, and perhaps a
// look.
#pragma once

#include "action.hpp"
#include "gamehost.h"
#include "look.hpp"

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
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

    /// How that cell looks. A look stays in its place when cells are moved through the iterators.
    [[nodiscard]] v1_1::Look& look(int x, int y) {
        looks_.resize(cells_.size());
        return looks_[index(x, y)];
    }
    [[nodiscard]] const v1_1::Look& look(int x, int y) const { return look_at(index(x, y)); }

    /// Replaces a cell and its look.
    void set(int x, int y, Cell cell, v1_1::Look new_look) {
        at(x, y) = cell;
        look(x, y) = std::move(new_look);
    }

    /// Empty if no cell has been given a look, and otherwise one for each cell.
    [[nodiscard]] const std::vector<v1_1::Look>& looks() const { return looks_; }

    /// Every cell, row by row from the top.
    [[nodiscard]] auto begin() { return cells_.begin(); }
    [[nodiscard]] auto end() { return cells_.end(); }
    [[nodiscard]] auto begin() const { return cells_.begin(); }
    [[nodiscard]] auto end() const { return cells_.end(); }
    [[nodiscard]] const Cell* data() const { return cells_.data(); }

    bool operator==(const Board& other) const {
        return width_ == other.width_ && height_ == other.height_ && cells_ == other.cells_ &&
               has_looks_of(other) && column_labels == other.column_labels &&
               row_labels == other.row_labels && title == other.title && grid == other.grid &&
               click == other.click && second_click == other.second_click;
    }

    /// Empty, or one character for each column.
    std::string column_labels;
    /// Empty, or one for each row.
    std::vector<std::string> row_labels;
    std::string title;
    /// Whether visual front ends draw lines between the cells.
    bool grid = false;
    /// What a click on a cell sends, such as {"open {x} {y}", "open", "enter"}. gh_board has the
    /// details. While the command is empty, the board takes no click.
    Action click;
    /// The same, for the right button or a long press.
    Action second_click;

private:
    [[nodiscard]] const v1_1::Look& look_at(std::size_t place) const {
        static const v1_1::Look usual;
        return looks_.empty() ? usual : looks_[place];
    }

    [[nodiscard]] bool has_looks_of(const Board& other) const {
        const std::size_t count = looks_.empty() ? other.looks_.size() : looks_.size();
        for (std::size_t place = 0; place < count; ++place) {
            if (look_at(place) != other.look_at(place)) {
                return false;
            }
        }
        return true;
    }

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
    std::vector<v1_1::Look> looks_;
};

}  // namespace gamehost
