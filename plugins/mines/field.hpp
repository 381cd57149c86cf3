// Minesweeper's rules: where the mines are, and what the player has opened and flagged.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace mines {

/// Squares are numbered from 0, row by row from the top.
using Square = std::size_t;

enum class Cover : std::uint8_t { covered, flagged, open };

/// The squares that touch one, of which there are at most eight.
class Neighbours {
public:
    void add(Square square) { squares_[count_++] = square; }

    [[nodiscard]] const Square* begin() const { return squares_.data(); }
    [[nodiscard]] const Square* end() const { return begin() + count_; }

private:
    std::array<Square, 8> squares_{};
    std::size_t count_ = 0;
};

class Field {
public:
    Field(std::size_t width, std::size_t height) : width_{width}, squares_(width * height) {}

    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] std::size_t height() const { return size() / width_; }
    [[nodiscard]] std::size_t size() const { return squares_.size(); }
    [[nodiscard]] Neighbours around(Square square) const;

    [[nodiscard]] bool has_mine(Square square) const { return squares_[square].has_mine; }
    [[nodiscard]] int mines_around(Square square) const { return squares_[square].mines_around; }
    [[nodiscard]] Cover cover(Square square) const { return squares_[square].cover; }

    [[nodiscard]] int mine_count() const;
    [[nodiscard]] int count(Cover cover) const;
    [[nodiscard]] int count_around(Square square, Cover cover) const;
    [[nodiscard]] bool has_exploded() const;
    [[nodiscard]] bool is_cleared() const;

    /// Lays a mine, or takes it away.
    void toggle_mine(Square square);
    /// Puts a flag on a square that is not open, or takes it off.
    void toggle_flag(Square square);
    /// Opens a square and, if no mine is beside it, its neighbours in the same way.
    void open(Square square);

private:
    struct Content {
        bool has_mine = false;
        std::uint8_t mines_around = 0;
        Cover cover = Cover::covered;
    };

    std::size_t width_;
    std::vector<Content> squares_;
};

}  // namespace mines
