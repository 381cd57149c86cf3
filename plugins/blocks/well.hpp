// The rules of Blocks: the stack, the falling piece, and the pieces to come.
#pragma once

#include "piece.hpp"

#include <gamehost/random.hpp>

#include <array>
#include <optional>
#include <vector>

namespace blocks {

inline constexpr int well_width = 10;
inline constexpr int well_height = 20;
inline constexpr int ticks_per_second = 20;
inline constexpr std::size_t pieces_shown = 3;

/// The squares that have locked. There is free room above its top row.
class Stack {
public:
    [[nodiscard]] std::optional<Kind> at(Place place) const;
    [[nodiscard]] bool has_room_for(const Piece& piece) const;

    /// Adds a piece that is wholly below the top, removes the full rows, and returns their count.
    int add(const Piece& piece);

private:
    using Row = std::array<std::optional<Kind>, well_width>;
    std::array<Row, well_height> rows_{};
};

class Well {
public:
    explicit Well(std::uint64_t seed);

    [[nodiscard]] const Stack& stack() const { return stack_; }
    [[nodiscard]] const Piece& piece() const { return fall_.piece; }
    /// The piece, where it would land.
    [[nodiscard]] Piece ghost() const;
    /// At least `pieces_shown` of them, in order.
    [[nodiscard]] const std::vector<Kind>& coming() const { return coming_; }
    [[nodiscard]] std::optional<Kind> held() const { return held_; }

    [[nodiscard]] std::int64_t points() const { return points_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int level() const { return 1 + rows_ / 10; }
    [[nodiscard]] bool is_full() const { return is_full_; }

    // A move for which there is no room does nothing.
    void shift(Place by);
    /// `by` is 1 for a quarter turn clockwise, and -1 for one back.
    void turn(int by);
    void drop();
    /// Exchanges the piece for the held one, or else the next. It works once until a piece locks.
    void hold();
    void tick();

private:
    /// A piece, and its timing.
    struct Fall {
        Piece piece{};
        /// How far it is on its way to the next row, in thousandths.
        int progress = 0;
        int ticks_at_rest = 0;
        int lock_resets = 0;
    };

    bool move_to(const Piece& moved);
    void lock();
    Kind take_next();
    void deal(Kind kind);

    gamehost::Random random_;
    Stack stack_;
    Fall fall_;
    std::vector<Kind> coming_;
    std::optional<Kind> held_;
    std::int64_t points_ = 0;
    int rows_ = 0;
    bool can_hold_ = true;
    bool is_full_ = false;
};

}  // namespace blocks
