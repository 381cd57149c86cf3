// The course of a game, one stage at a time, since the host owns the loop.
#pragma once

#include "models.hpp"

#include <gamehost/random.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wtk {

enum class Stage { attack, defence };

struct Battle {
    Player player;
    Enemy enemy;
    gamehost::Random random;
    Stage stage = Stage::attack;
};

/// What happened in one stage.
struct Clash {
    Stage stage;
    FightChoice choice;
    FightChoice enemy_choice;
    /// How it went for the player.
    FightResult result;
    /// The level of the enemy who fell, if one did.
    std::optional<std::int64_t> defeated_level{};
    bool is_game_over = false;
};

/// The trimmed answer, or nothing if that is empty.
std::optional<std::string> get_player_name(std::string_view answer);

/// Plays the battle's present stage, and moves it to the next.
Clash play(Battle& battle, FightChoice choice);

}  // namespace wtk
