#include "models.hpp"

#include "exceptions.hpp"

#include <gamehost/words.hpp>

#include <utility>

namespace wtk {

std::string name_of(FightChoice choice) {
    switch (choice) {
        case FightChoice::knight: return "Knight";
        case FightChoice::thief: return "Thief";
        default: return "Wizard";
    }
}

FightChoice prey_of(FightChoice choice) {
    switch (choice) {
        case FightChoice::knight: return FightChoice::thief;
        case FightChoice::thief: return FightChoice::wizard;
        default: return FightChoice::knight;
    }
}

void Enemy::decrease_health() {
    if (--health_ < 1) {
        throw EnemyDown{level_};
    }
}

FightChoice Enemy::select_attack(gamehost::Random& random) {
    return random.pick(fight_choices);
}

FightChoice Enemy::select_defence(gamehost::Random& random) {
    return select_attack(random);
}

Player::Player(std::string name, const Settings& settings)
    : name_{std::move(name)}, settings_{settings}, health_{settings.player_health} {}

FightResult Player::fight(FightChoice attack, FightChoice defence) {
    if (attack == defence) {
        return FightResult::draw;
    }
    return prey_of(attack) == defence ? FightResult::success : FightResult::failure;
}

std::optional<FightChoice> Player::select_attack(std::string_view line) {
    const std::string answer = gamehost::lowercase(gamehost::trim(line));
    for (const FightChoice choice : fight_choices) {
        if (answer == std::to_string(static_cast<int>(choice)) ||
            answer == gamehost::lowercase(name_of(choice))) {
            return choice;
        }
    }
    return std::nullopt;
}

std::optional<FightChoice> Player::select_defence(std::string_view line) {
    return select_attack(line);
}

void Player::attack(Enemy& enemy, FightChoice choice, FightChoice enemy_choice) {
    if (fight(choice, enemy_choice) != FightResult::success) {
        return;
    }
    score_ += settings_.attack_points;
    try {
        enemy.decrease_health();
    } catch (const EnemyDown&) {
        score_ += settings_.enemy_down_points;
        throw;
    }
}

void Player::defence(FightChoice choice, FightChoice enemy_choice) {
    if (fight(enemy_choice, choice) == FightResult::success) {
        decrease_health();
    }
}

void Player::decrease_health() {
    if (--health_ < 1) {
        throw GameOver{name_, score_};
    }
}

}  // namespace wtk
