// All that the game says, apart from the five messages that are settings.
#pragma once

#include "engine.hpp"
#include "settings.hpp"

#include <cstdint>
#include <string>

namespace wtk::wording {

inline constexpr const char* summary = "Rock, paper, scissors against ever stronger enemies.";

inline constexpr const char* rules =
    "Wizard beats Knight, Knight beats Thief, and Thief beats Wizard. The same choice is a draw. "
    "The enemy chooses at random.\n"
    "Each round, you attack and then defend. Win an attack, and the enemy loses 1 health while you "
    "gain 1 point. Lose a defence, and you lose 1 health.\n"
    "An enemy's health starts equal to its level. Defeating one earns 5 more points and another "
    "attack, on an enemy one level higher. The game ends when your health is gone.\n"
    "From the edu-python-course exercises.";

inline constexpr const char* name_prompt = "ENTER YOUR NAME: ";
inline constexpr const char* choice_prompt =
    "MAKE A FIGHT CHOICE FROM (KNIGHT - 1, THIEF - 2, WIZARD - 3): ";
inline constexpr const char* bad_choice = "Type 1, 2 or 3, or knight, thief or wizard.";
inline constexpr const char* blank_name = "A name cannot be empty.";
inline constexpr const char* game_over = "GAME OVER";

inline std::string arrival(const Enemy& enemy) {
    return "A level " + std::to_string(enemy.level()) + " enemy steps forward.";
}

inline const char* stage_name(Stage stage) {
    return stage == Stage::attack ? "Attack" : "Defence";
}

inline std::string stage_line(const Battle& battle) {
    return std::string{stage_name(battle.stage)} + " stage. You have " +
           std::to_string(battle.player.health()) + " health, and the enemy has " +
           std::to_string(battle.enemy.health()) + ".";
}

inline const char* stage_caption(Stage stage) {
    return stage == Stage::attack ? "Your attack: who strikes?" : "Your defence: who stands guard?";
}

inline std::string choice_label(FightChoice choice) {
    return name_of(choice) + " (beats " + name_of(prey_of(choice)) + ")";
}

inline std::string report(const Clash& clash) {
    const bool attacked = clash.stage == Stage::attack;
    const char* verb = " meets";
    const char* message = msg_draw;
    if (clash.result == FightResult::success) {
        verb = " beats";
        message = attacked ? msg_success_attack : msg_success_defence;
    } else if (clash.result == FightResult::failure) {
        verb = " loses to";
        message = attacked ? msg_failure_attack : msg_failure_defence;
    }
    return "Your " + name_of(clash.choice) + verb + " the enemy's " + name_of(clash.enemy_choice) +
           ".\n" + message;
}

inline std::string defeat(std::int64_t level) {
    return "Enemy level " + std::to_string(level) + " is defeated";
}

inline std::string final_score(const Player& player) {
    return "SCORE POINTS: " + std::to_string(player.score());
}

}  // namespace wtk::wording
