#include "plugins/playing.hpp"

#include <gmock/gmock.h>

namespace {

using gamehost::Harness;
using gamehost::Outcome;
using test::occurrences;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr const char* choice_prompt =
    "MAKE A FIGHT CHOICE FROM (KNIGHT - 1, THIEF - 2, WIZARD - 3): ";

/// The rule book, for a player who always sends the Knight.
struct Referee {
    std::int64_t health = 5;
    std::int64_t level = 1;
    std::int64_t attack_points = 1;
    std::int64_t enemy_down_points = 5;
    std::int64_t enemy_health = level;
    std::int64_t score = 0;
    bool attacks = true;

    /// Follows a stage, and returns the lines that it must print.
    std::string follow(const std::string& printed) {
        const bool attacked = std::exchange(attacks, !attacks);
        if (occurrences(printed, "enemy's Knight") == 1) {
            return "IT'S A DRAW!\n";
        }
        const bool wins = occurrences(printed, "enemy's Thief") == 1;
        if (attacked) {
            return wins ? "YOUR ATTACK IS SUCCESSFUL!\n" + strike() : "YOUR ATTACK IS FAILED!\n";
        }
        health -= wins ? 0 : 1;
        return wins ? "YOUR DEFENCE IS SUCCESSFUL!\n" : "YOUR DEFENCE IS FAILED!\n";
    }

    std::string strike() {
        score += attack_points;
        if (--enemy_health > 0) {
            return "";
        }
        score += enemy_down_points;
        attacks = true;
        enemy_health = ++level;
        return "Enemy level " + std::to_string(level - 1) + " is defeated\n";
    }
};

void play_to_the_end(const gamehost::Setup& setup, Referee referee) {
    Harness game{setup};
    game.send("Ada");
    while (referee.health > 0) {
        ASSERT_THAT(game.output(),
                    AllOf(HasSubstr(referee.attacks ? "Attack stage" : "Defence stage"),
                          EndsWith(choice_prompt)));
        const std::string printed = game.send("1");
        ASSERT_THAT(printed, HasSubstr("\n" + referee.follow(printed)));
        ASSERT_EQ(game.score().value, referee.score);
        ASSERT_EQ(test::stat_of(game, "Your health").value, referee.health);
        ASSERT_EQ(test::stat_of(game, "Enemy health"),
                  (gamehost::Stat{"Enemy health", referee.enemy_health, referee.level}));
    }
    EXPECT_THAT(game.output(),
                EndsWith("\nGAME OVER\nSCORE POINTS: " + std::to_string(referee.score) + "\n"));
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_TRUE(game.score().ranked);
}

TEST(Wtk, AsksForANameUntilItGetsOne) {
    Harness game;
    EXPECT_EQ(game.output(), "ENTER YOUR NAME: ");
    EXPECT_EQ(game.frame().find<gamehost::Prompt>()->asks, gamehost::Ask::name);
    EXPECT_EQ(game.send("  "), "ENTER YOUR NAME: ");
    EXPECT_THAT(game.send("Ada"), EndsWith(choice_prompt));
}

TEST(Wtk, WholeGamesFollowTheRuleBook) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        play_to_the_end({.seed = seed}, {});
    }
}

TEST(Wtk, TheOptionsChangeTheRuleBooksFigures) {
    play_to_the_end({.seed = 1,
                     .options = {{"player_health", 20},
                                 {"enemy_level", 3},
                                 {"attack_points", 10},
                                 {"enemy_down_points", 700}}},
                    {.health = 20, .level = 3, .attack_points = 10, .enemy_down_points = 700});
}

TEST(Wtk, OnlyOtherValuesMakeAnotherVariant) {
    const auto variant = [](const gamehost::Settings& options) {
        return Harness{{.options = options}}.score().variant;
    };
    EXPECT_EQ(variant({{"player_health", 5}}), "");
    EXPECT_EQ(variant({{"player_health", 9}, {"attack_points", 0}}),
              "player_health=9 attack_points=0");
}

TEST(Wtk, AnythingElseAsksAgainAndChangesNothing) {
    Harness game;
    Harness undisturbed;
    game.send("Ada");
    undisturbed.send("Ada");
    for (const char* answer : {"", "0", "4", "k", "1 2", "wizards"}) {
        EXPECT_EQ(game.send(answer), choice_prompt) << answer;
        EXPECT_EQ(game.send("2"), undisturbed.send("2"));
    }
}

TEST(Wtk, TheEnemyChoosesUniformly) {
    constexpr int stages = 3000;
    Harness game{{.seed = 5, .options = {{"player_health", stages}}}};
    game.send("Ada");
    for (int stage = 0; stage < stages; ++stage) {
        game.send("1");
    }
    for (const char* choice : {"enemy's Knight", "enemy's Thief", "enemy's Wizard"}) {
        EXPECT_NEAR(occurrences(game.transcript(), choice), stages / 3.0,
                    test::tolerance(stages, 1 / 3.0));
    }
}

TEST(Wtk, LeavingReportsAndStoresTheScoreWithoutGameOver) {
    Harness game{{.options = {{"player_health", 100}}}};
    game.send("Ada");
    while (game.score().value == 0) {
        game.send("1");
    }
    EXPECT_EQ(game.leave(), "\nSCORE POINTS: 6\n");
    EXPECT_THAT(game.transcript(), Not(HasSubstr("GAME OVER")));
    EXPECT_TRUE(game.score().ranked);
}

TEST(Wtk, LeavingBeforeANameStoresNothing) {
    Harness game;
    EXPECT_EQ(game.leave(), "");
    EXPECT_FALSE(game.score().ranked);
}

}  // namespace
