// Sokoban's rules. A Warehouse is what never changes in a level, and a Position is what does.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace sokoban {

enum class Direction : std::uint8_t { up, down, left, right };

/// The squares that the player can reach are numbered from 0, and all the others count as wall.
using Square = std::uint16_t;
inline constexpr Square wall = UINT16_MAX;

/// The most rows or columns of a level. Every square of so large a level can have a number.
inline constexpr std::size_t max_side = 200;

/// A bit for each square. They are kept in a string, which holds a small level's without
/// allocating.
class SquareSet {
public:
    [[nodiscard]] bool has(Square square) const { return (bytes_[square / 8] & bit(square)) != 0; }
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

    void make_room(Square last) { bytes_.resize(last / 8U + 1); }
    void flip(Square square) {
        bytes_[square / 8] = static_cast<char>(bytes_[square / 8] ^ bit(square));
    }

private:
    static char bit(Square square) { return static_cast<char>(1U << (square % 8U)); }

    std::string bytes_;
};

struct Position {
    SquareSet boxes;
    Square player = 0;
    /// How many boxes are not on a goal.
    std::uint16_t misplaced = 0;

    [[nodiscard]] bool is_solved() const { return misplaced == 0; }
};

enum class Step : std::uint8_t { blocked, walked, pushed };

/// The message is a clause that says why, such as "it has no player".
class Unplayable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Warehouse {
public:
    /// `rows` are of one length, and have only spaces and # @ + $ * and the full stop. Throws
    /// Unplayable.
    explicit Warehouse(std::vector<std::string> rows);

    [[nodiscard]] const Position& start() const { return start_; }

    /// Whether a step that way would not be blocked.
    [[nodiscard]] bool is_open(const Position& position, Direction direction) const {
        const auto is_free = [&](Square square) {
            return square != wall && !position.boxes.has(square);
        };
        const Square ahead = beside(position.player, direction);
        return ahead != wall && (is_free(ahead) || is_free(beside(ahead, direction)));
    }

    /// Moves the player, who pushes one box if the square behind it is free.
    Step step(Position& position, Direction direction) const {
        if (!is_open(position, direction)) {
            return Step::blocked;
        }
        const Square ahead = beside(position.player, direction);
        if (!position.boxes.has(ahead)) {
            position.player = ahead;
            return Step::walked;
        }
        const Square behind = beside(ahead, direction);
        position.player = ahead;
        position.boxes.flip(ahead);
        position.boxes.flip(behind);
        if (floor_[ahead].is_goal != floor_[behind].is_goal) {
            floor_[ahead].is_goal ? ++position.misplaced : --position.misplaced;
        }
        return Step::pushed;
    }

    /// The rows as they are in `position`, with "-" for the empty floor that is within the walls.
    [[nodiscard]] std::vector<std::string> draw(const Position& position) const;

private:
    struct Floor {
        std::size_t x = 0;
        std::size_t y = 0;
        bool is_goal = false;
        std::array<Square, 4> neighbours{};
    };

    [[nodiscard]] Square beside(Square square, Direction direction) const {
        return floor_[square].neighbours[static_cast<std::size_t>(direction)];
    }

    void explore_from(std::size_t x, std::size_t y);
    void place_boxes();

    std::vector<std::string> rows_;
    std::vector<Floor> floor_;
    Position start_;
};

}  // namespace sokoban
