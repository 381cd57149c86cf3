// The two fighters, and how their choices compare.
#pragma once

#include "settings.hpp"

#include <gamehost/random.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wtk {

/// The numbers are those that the player types.
enum class FightChoice { knight = 1, thief = 2, wizard = 3 };

inline constexpr std::array fight_choices = {FightChoice::knight, FightChoice::thief,
                                             FightChoice::wizard};

/// "Knight", "Thief" or "Wizard".
std::string name_of(FightChoice choice);

/// The choice that `choice` beats.
FightChoice prey_of(FightChoice choice);

enum class FightResult { success, failure, draw };

class Enemy {
public:
    explicit Enemy(std::int64_t level = initial_enemy_level) : level_{level}, health_{level} {}

    [[nodiscard]] std::int64_t level() const { return level_; }
    [[nodiscard]] std::int64_t health() const { return health_; }

    /// Throws EnemyDown when health falls below 1.
    void decrease_health();

    static FightChoice select_attack(gamehost::Random& random);
    static FightChoice select_defence(gamehost::Random& random);

private:
    std::int64_t level_;
    std::int64_t health_;
};

class Player {
public:
    explicit Player(std::string name, const Settings& settings = {});

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::int64_t health() const { return health_; }
    [[nodiscard]] std::int64_t score() const { return score_; }

    /// How it goes for the one who chose `attack`.
    static FightResult fight(FightChoice attack, FightChoice defence);

    /// The choice in a typed line: its number or its name, in any case. Empty for anything else.
    static std::optional<FightChoice> select_attack(std::string_view line);
    static std::optional<FightChoice> select_defence(std::string_view line);

    /// A winning choice wounds the enemy and scores. Throws EnemyDown, once the points are counted.
    void attack(Enemy& enemy, FightChoice choice, FightChoice enemy_choice);

    /// A losing choice costs 1 health. Throws GameOver.
    void defence(FightChoice choice, FightChoice enemy_choice);

    /// Throws GameOver when health falls below 1.
    void decrease_health();

private:
    std::string name_;
    Settings settings_;
    std::int64_t health_;
    std::int64_t score_ = 0;
};

}  // namespace wtk
