#include "engine.hpp"

#include "exceptions.hpp"

#include <gamehost/words.hpp>

namespace wtk {

std::optional<std::string> get_player_name(std::string_view answer) {
    const std::string_view name = gamehost::trim(answer);
    return name.empty() ? std::nullopt : std::optional<std::string>{name};
}

Clash play(Battle& battle, FightChoice choice) {
    const bool attacks = battle.stage == Stage::attack;
    const FightChoice enemy_choice =
        attacks ? Enemy::select_defence(battle.random) : Enemy::select_attack(battle.random);
    Clash clash{battle.stage, choice, enemy_choice, Player::fight(choice, enemy_choice)};
    try {
        if (attacks) {
            battle.player.attack(battle.enemy, choice, enemy_choice);
            battle.stage = Stage::defence;
        } else {
            battle.player.defence(choice, enemy_choice);
            battle.stage = Stage::attack;
        }
    } catch (const EnemyDown& down) {
        clash.defeated_level = down.level;
        battle.enemy = Enemy{down.level + 1};
    } catch (const GameOver&) {
        clash.is_game_over = true;
    }
    return clash;
}

}  // namespace wtk
