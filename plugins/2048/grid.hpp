// The rules of 2048.
#pragma once

#include <gamehost/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

namespace tiles {

inline constexpr std::size_t side = 4;
inline constexpr int winning_tile = 2048;

enum class Direction { left, right, up, down };

/// The numbers on a row or a column, from the wall that it slides to. An empty square has 0.
using Line = std::array<int, side>;

/// Slides a line to its wall, and returns the sum of the tiles that merging made.
constexpr int slide_line(Line& line) {
    Line slid{};
    std::size_t count = 0;
    bool can_merge = false;
    int points = 0;
    for (const int tile : line) {
        if (tile == 0) {
            continue;
        }
        if (can_merge && slid[count - 1] == tile) {
            slid[count - 1] += tile;
            points += 2 * tile;
            can_merge = false;
        } else {
            slid[count++] = tile;
            can_merge = true;
        }
    }
    line = slid;
    return points;
}

struct Grid {
    /// Row by row from the top.
    std::array<int, side * side> squares{};
    int points = 0;

    [[nodiscard]] int largest() const { return std::ranges::max(squares); }

    /// The grid with every tile as far that way as it goes.
    [[nodiscard]] Grid slid(Direction direction) const {
        Grid after = *this;
        for (std::size_t lane = 0; lane < side; ++lane) {
            Line line{};
            for (std::size_t depth = 0; depth < side; ++depth) {
                line[depth] = squares[place(direction, lane, depth)];
            }
            after.points += slide_line(line);
            for (std::size_t depth = 0; depth < side; ++depth) {
                after.squares[place(direction, lane, depth)] = line[depth];
            }
        }
        return after;
    }

    [[nodiscard]] bool is_stuck() const {
        using enum Direction;
        return std::ranges::all_of(std::array{left, right, up, down},
                                   [&](Direction direction) { return slid(direction) == *this; });
    }

    /// Puts a 2, or one time in ten a 4, on an empty square.
    void add_tile(gamehost::Random& random) {
        std::vector<int*> empty;
        for (int& square : squares) {
            if (square == 0) {
                empty.push_back(&square);
            }
        }
        int* const chosen = random.pick(empty);
        *chosen = random.chance(1, 10) ? 4 : 2;
    }

    bool operator==(const Grid&) const = default;

private:
    /// The square of a row or column that is `depth` squares from the wall in `direction`.
    static std::size_t place(Direction direction, std::size_t lane, std::size_t depth) {
        switch (direction) {
            case Direction::left: return lane * side + depth;
            case Direction::right: return lane * side + (side - 1 - depth);
            case Direction::up: return depth * side + lane;
            default: return (side - 1 - depth) * side + lane;
        }
    }
};

}  // namespace tiles
