// The rules of GridWorld, which is from Swinburne University's COS30031, Games Programming.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <string_view>

namespace gridworld {

inline constexpr int side = 8;

enum class Square : char { floor = ' ', wall = '#', start = 'S', gold = 'G', pit = 'D' };

inline constexpr std::array<std::string_view, side> map = {
    "########",  //
    "#G D#D #",  //
    "#   #  #",  //
    "### # D#",  //
    "#   #  #",  //
    "# #### #",  //
    "#      #",  //
    "##S#####",
};

struct Place {
    int x = 0;
    int y = 0;

    bool operator==(const Place&) const = default;
};

inline constexpr Place start{2, 7};

struct Direction {
    char letter;
    int dx;
    int dy;
};

/// In the order that the prompt lists them.
inline constexpr std::array<Direction, 4> compass = {
    {{'N', 0, -1}, {'E', 1, 0}, {'S', 0, 1}, {'W', -1, 0}}};

constexpr Place operator+(Place place, Direction direction) {
    return {place.x + direction.dx, place.y + direction.dy};
}

constexpr bool is_on_map(Place place) {
    return place.x >= 0 && place.x < side && place.y >= 0 && place.y < side;
}

/// All that lies off the map is wall.
constexpr Square square_at(Place place) {
    if (!is_on_map(place)) {
        return Square::wall;
    }
    return Square{map.at(static_cast<std::size_t>(place.y)).at(static_cast<std::size_t>(place.x))};
}

/// One player's way through the map.
class Walk {
public:
    Walk() { visited_.set(index(start)); }

    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] int moves() const { return moves_; }

    [[nodiscard]] bool has_visited(Place place) const {
        return is_on_map(place) && visited_.test(index(place));
    }

    [[nodiscard]] bool is_open(Direction direction) const {
        return square_at(place_ + direction) != Square::wall;
    }

    /// Moves in a direction that is open, and returns what is there.
    Square move(Direction direction) {
        place_ = place_ + direction;
        visited_.set(index(place_));
        ++moves_;
        return square_at(place_);
    }

private:
    static std::size_t index(Place place) {
        const int index = place.y * side + place.x;
        return static_cast<std::size_t>(index);
    }

    Place place_ = start;
    int moves_ = 0;
    std::bitset<std::size_t{side} * side> visited_;
};

}  // namespace gridworld
