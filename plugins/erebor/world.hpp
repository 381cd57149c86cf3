// The Lonely Mountain, as a two-dimensional array of characters.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace erebor {

inline constexpr int row_count = 30;
inline constexpr int column_count = 29;
inline constexpr std::string_view column_labels = "0123456789ABCDEFGHIJKLMNOPQRS";

namespace square {
inline constexpr char empty = ' ';
inline constexpr char wall = '#';
inline constexpr char treasure = 't';
inline constexpr char fire = '*';
inline constexpr char bilbo = 'H';
}  // namespace square

struct Place {
    int row = 0;
    int column = 0;

    bool operator==(const Place&) const = default;
};

/// The tunnel runs down column E, from the door to the mouth. The hall lies below it.
inline constexpr Place door{0, 14};
inline constexpr Place tunnel_mouth{13, 14};
inline constexpr int first_hall_row = 14;
inline constexpr int last_hall_row = 28;

constexpr bool is_on_map(Place place) {
    return place.row >= 0 && place.row < row_count && place.column >= 0 &&
           place.column < column_count;
}

/// What lies on each square. Bilbo stands over it, so that fire can share his square.
class World {
public:
    World();

    [[nodiscard]] char& operator[](Place place) {
        return squares_.at(index(place.row)).at(index(place.column));
    }
    [[nodiscard]] char operator[](Place place) const {
        return squares_.at(index(place.row)).at(index(place.column));
    }

    void put_out_fire();

private:
    static std::size_t index(int coordinate) { return static_cast<std::size_t>(coordinate); }

    std::array<std::array<char, column_count>, row_count> squares_{};
};

}  // namespace erebor
