// The rules of four in a row.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace four {

inline constexpr int columns = 7;
inline constexpr int rows = 6;

enum class Disc : std::uint8_t { red, yellow };

constexpr Disc other_than(Disc disc) {
    return disc == Disc::red ? Disc::yellow : Disc::red;
}

/// A set of squares, with a bit for each. A column's bits run from the bottom up, and have a spare
/// one above them, so that no line can run on into the next column.
using Squares = std::uint64_t;

/// Columns count from 0 at the left, and rows from 0 at the bottom.
constexpr Squares square(int column, int row) {
    return Squares{1} << (column * (rows + 1) + row);
}

/// Those of `squares` that are among four in a line.
constexpr Squares in_lines_of_four(Squares squares) {
    // The steps from a square to the next: up, down and right, right, and up and right.
    const auto along = [&](int step) {
        const Squares pairs = squares & squares >> step;
        const Squares starts = pairs & pairs >> 2 * step;
        return starts == 0 ? 0 : starts | starts << step | starts << 2 * step | starts << 3 * step;
    };
    return along(1) | along(rows) | along(rows + 1) | along(rows + 2);
}

class Grid {
public:
    [[nodiscard]] Squares squares_of(Disc disc) const {
        return discs_[static_cast<std::size_t>(disc)];
    }
    [[nodiscard]] int count_of(Disc disc) const { return std::popcount(squares_of(disc)); }

    [[nodiscard]] std::optional<Disc> at(int column, int row) const {
        if ((taken() & square(column, row)) == 0) {
            return std::nullopt;
        }
        return (squares_of(Disc::red) & square(column, row)) != 0 ? Disc::red : Disc::yellow;
    }

    [[nodiscard]] bool has_room(int column) const {
        return (taken() & square(column, rows - 1)) == 0;
    }

    [[nodiscard]] bool is_full() const {
        constexpr Squares bottom_row = (square(columns, 0) - 1) / (square(1, 0) - 1);
        return taken() == (bottom_row << rows) - bottom_row;
    }

    /// Drops a disc down a column that has room, and returns the square where it lands.
    Squares drop(Disc disc, int column) {
        // Adding a column's lowest bit carries up to its first empty square.
        const Squares landing = (taken() + square(column, 0)) & ~taken();
        discs_[static_cast<std::size_t>(disc)] |= landing;
        return landing;
    }

private:
    [[nodiscard]] Squares taken() const { return discs_[0] | discs_[1]; }

    std::array<Squares, 2> discs_{};
};

}  // namespace four
