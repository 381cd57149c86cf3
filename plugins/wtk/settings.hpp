// The figures and messages of Wizards, Thieves and Knights, from the edu-python-course exercises.
#pragma once

#include <cstdint>

namespace wtk {

inline constexpr std::int64_t initial_player_health = 5;
inline constexpr std::int64_t initial_enemy_level = 1;
inline constexpr std::int64_t score_success_attack = 1;
inline constexpr std::int64_t score_enemy_down = 5;

inline constexpr const char* msg_success_attack = "YOUR ATTACK IS SUCCESSFUL!";
inline constexpr const char* msg_failure_attack = "YOUR ATTACK IS FAILED!";
inline constexpr const char* msg_success_defence = "YOUR DEFENCE IS SUCCESSFUL!";
inline constexpr const char* msg_failure_defence = "YOUR DEFENCE IS FAILED!";
inline constexpr const char* msg_draw = "IT'S A DRAW!";

/// The figures of one game, which the player may change.
struct Settings {
    std::int64_t player_health = initial_player_health;
    std::int64_t enemy_level = initial_enemy_level;
    std::int64_t attack_points = score_success_attack;
    std::int64_t enemy_down_points = score_enemy_down;
};

}  // namespace wtk
