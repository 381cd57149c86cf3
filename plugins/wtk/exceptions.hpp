// How a fighter's fall reaches the engine. Neither exception leaves it.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace wtk {

class EnemyDown : public std::runtime_error {
public:
    explicit EnemyDown(std::int64_t enemy_level)
        : std::runtime_error{"the enemy is down"}, level{enemy_level} {}

    std::int64_t level;
};

class GameOver : public std::runtime_error {
public:
    GameOver(std::string player_name, std::int64_t final_score)
        : std::runtime_error{"the player is defeated"},
          name{std::move(player_name)},
          score{final_score} {}

    std::string name;
    std::int64_t score;
};

}  // namespace wtk
