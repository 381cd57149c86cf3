// What Erebor's tests need to find their way about. They see only what a player sees.
#pragma once

#include "plugins/playing.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace test::erebor {

/// A row and a column.
using Square = std::pair<int, int>;

inline constexpr int tunnel = 14;

/// The keypad digits that lead from the door to the first row of the hall.
inline constexpr std::string_view to_hall = "22222222222222";

inline std::string press(gamehost::Harness& game, std::string_view digits) {
    std::string printed;
    for (const char digit : digits) {
        printed += game.send({&digit, 1});
    }
    return printed;
}

inline std::string cheat(gamehost::Harness& game, std::string_view choice) {
    return game.play({"-1", choice});
}

inline char glyph_at(const gamehost::Harness& game, Square square) {
    return static_cast<char>(board_of(game).at(square.second, square.first).glyph);
}

inline int count_on_board(const gamehost::Harness& game, char glyph) {
    int count = 0;
    for (const gamehost::Cell& cell : board_of(game)) {
        count += cell.glyph == static_cast<char32_t>(glyph) ? 1 : 0;
    }
    return count;
}

inline Square bilbo(const gamehost::Harness& game) {
    int index = 0;
    for (auto cell = board_of(game).begin(); cell->glyph != U'H'; ++cell) {
        ++index;
    }
    return {index / 29, index % 29};
}

inline std::int64_t hit_points(const gamehost::Harness& game) {
    return stat_of(game, "Bilbo hit points").value;
}

inline void enter_hall_unharmed(gamehost::Harness& game) {
    cheat(game, "i");
    press(game, to_hall);
}

}  // namespace test::erebor
