// Smaug's three modes, and what his fire costs.
#include "plugins/erebor.hpp"

#include <gmock/gmock.h>

#include <array>
#include <set>

namespace test::erebor {
namespace {

using gamehost::Harness;
using gamehost::Outcome;
using testing::HasSubstr;

/// Walks into the hall, and back to the tunnel's mouth, without losing a hit point.
void bring_smaug_to_tunnel(Harness& game) {
    enter_hall_unharmed(game);
    game.send("8");
    cheat(game, "i");
}

/// The highest row of the tunnel that shows fire, or 14.
int top_of_fire(const Harness& game) {
    int row = 0;
    while (row < 14 && glyph_at(game, {row, tunnel}) != '*') {
        ++row;
    }
    return row;
}

TEST(Smaug, Rule7HeSleepsUntilBilboStandsOnRow14) {
    Harness game;
    press(game, to_hall.substr(1));
    press(game, "55852");
    EXPECT_EQ(occurrences(game.transcript(), "*"), 1) << "only the introduction shows fire";
    game.send("2");
    EXPECT_GT(count_on_board(game, '*'), 0);
}

TEST(Smaug, Rule8EachEmptyHallSquareBurnsOneTurnInTenWhateverItDidBefore) {
    Harness game{{.seed = 8}};
    const std::vector<std::string> calm = board_rows(game);
    enter_hall_unharmed(game);

    int trials = 0;
    int fires = 0;
    int repeats = 0;
    std::set<Square> ever_burnt;
    for (int turn = 0; turn < 200; ++turn) {
        const gamehost::Board before = board_of(game);
        game.send("5");
        const gamehost::Board& now = board_of(game);
        for (int index = 0; index < 30 * 29; ++index) {
            const auto [row, column] = std::div(index, 29);
            const bool may_burn =
                row >= 14 && Square{row, column} != Square{14, tunnel} &&
                calm[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] == ' ';
            trials += may_burn ? 1 : 0;
            if (now.at(column, row).glyph == U'*') {
                ASSERT_TRUE(may_burn) << row << "," << column;
                ++fires;
                repeats += before.at(column, row).glyph == U'*' ? 1 : 0;
                ever_burnt.emplace(row, column);
            }
        }
    }
    EXPECT_NEAR(fires, trials * 0.1, tolerance(trials, 0.1));
    EXPECT_NEAR(repeats, fires * 0.1, tolerance(fires, 0.1));
    EXPECT_EQ(std::ssize(ever_burnt), trials / 200);
    EXPECT_EQ(hit_points(game), 20) << "invulnerability stops all damage";
}

TEST(Smaug, Rule8BilbosOwnSquareBurnsOneTurnInTenAndHeIsDrawnOverIt) {
    constexpr int turns = 600;
    Harness game{{.seed = 9}};
    enter_hall_unharmed(game);
    const std::string printed = press(game, std::string(turns, '5'));
    EXPECT_NEAR(occurrences(printed, "Fire catches Bilbo"), turns * 0.1, tolerance(turns, 0.1));
    EXPECT_EQ(occurrences(printed, "H"), turns * 2) << "once in the labels, and once on the map";
}

TEST(Smaug, Rules6And8SteppingIntoFireAndBeingCaughtEachCost4) {
    std::set<std::int64_t> losses;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        Harness game{{.seed = seed}};
        cheat(game, "d");
        press(game, to_hall);
        while (hit_points(game) > 4) {
            const bool goes_east = bilbo(game).second == tunnel;
            const std::int64_t before = hit_points(game);
            const bool steps_in = glyph_at(game, {14, goes_east ? tunnel + 1 : tunnel}) == '*';
            const std::string printed = game.send(goes_east ? "6" : "4");
            const std::string hits = printed.substr(printed.find("fire hits"));
            const int caught = occurrences(hits, goes_east ? "(14,F)" : "(14,E)");
            ASSERT_EQ(before - hit_points(game), (steps_in ? 4 : 0) + 4 * caught) << printed;
            losses.insert(before - hit_points(game));
        }
    }
    EXPECT_THAT(losses, testing::ElementsAre(0, 4, 8));
}

TEST(Smaug, Rule5HeDoesNotActOnceBilboHasDiedOfAStep) {
    Harness game;
    cheat(game, "d");
    bring_smaug_to_tunnel(game);
    press(game, "282828282");
    EXPECT_EQ(occurrences(game.send("8"), "tunnel roll"), 0);
    EXPECT_EQ(game.score().outcome, Outcome::lost);
}

TEST(Smaug, Rule9ReachingTheTunnelClearsTheHallForGood) {
    Harness game;
    enter_hall_unharmed(game);
    game.send("4");
    EXPECT_THAT(game.send("9"), HasSubstr("Smaug is moving to the tunnel"));
    EXPECT_EQ(count_on_board(game, '*'), 0);
    press(game, "2555");
    EXPECT_EQ(count_on_board(game, '*'), 14 - top_of_fire(game));
}

TEST(Smaug, Rule9FireAppearsOnTheMouthOnlyWhenBilboStepsOffItEitherWay) {
    for (const char* step : {"8", "2", "3"}) {
        Harness game;
        bring_smaug_to_tunnel(game);
        press(game, "5456");
        EXPECT_EQ(count_on_board(game, '*'), 0);
        game.send(step);
        EXPECT_EQ(count_on_board(game, '*'), 1);
        EXPECT_EQ(top_of_fire(game), 13);
        EXPECT_EQ(hit_points(game), 20);
    }
}

TEST(Smaug, Rule9TheFireClimbs0Or1Or2WithChancesOfAHalfAndTwoQuarters) {
    std::array<int, 3> climbs{};
    int trials = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Harness game{{.seed = seed}};
        bring_smaug_to_tunnel(game);
        game.send("2");
        for (int top = 13; top >= 2; top = top_of_fire(game), ++trials) {
            game.send("5");
            ++climbs.at(static_cast<std::size_t>(top - top_of_fire(game)));
        }
    }
    EXPECT_NEAR(climbs[0], trials * 0.5, tolerance(trials, 0.5));
    EXPECT_NEAR(climbs[1], trials * 0.25, tolerance(trials, 0.25));
    EXPECT_NEAR(climbs[2], trials * 0.25, tolerance(trials, 0.25));
}

TEST(Smaug, Rule9TheFireStopsAtRow0AndNeverDies) {
    Harness game;
    bring_smaug_to_tunnel(game);
    press(game, "2" + std::string(80, '5'));
    EXPECT_EQ(top_of_fire(game), 0);
    EXPECT_EQ(count_on_board(game, '*'), 14);
}

TEST(Smaug, Rule9TunnelFireCosts4ATurnWhetherBilboStepsWaitsOrFails) {
    Harness game;
    bring_smaug_to_tunnel(game);
    game.send("2");
    std::int64_t expected = 20;
    for (const char* command : {"8", "5", "4"}) {
        game.send(command);
        EXPECT_EQ(hit_points(game), expected -= 4) << command;
    }
}

TEST(Smaug, Rule9FireThatClimbsOntoBilboCosts4) {
    Harness game;
    cheat(game, "d");
    bring_smaug_to_tunnel(game);
    game.send("8");
    while (occurrences(game.send("5"), "climbs 0, to (13,E)") == 1) {
        ASSERT_EQ(hit_points(game), 20);
    }
    EXPECT_EQ(hit_points(game), 16);
}

TEST(Smaug, Rule11FireOnTheDoorBurnsBeforeTheEscapeAndCanKill) {
    for (const bool dawdles : {false, true}) {
        Harness game;
        bring_smaug_to_tunnel(game);
        cheat(game, "i");
        press(game, std::string(12, '8') + std::string(80, '5'));
        cheat(game, "i");
        press(game, dawdles ? "5558" : "558");
        EXPECT_EQ(bilbo(game), Square(0, tunnel));
        EXPECT_EQ(hit_points(game), dawdles ? 0 : 4);
        EXPECT_EQ(game.score().outcome, dawdles ? Outcome::lost : Outcome::won);
    }
}

}  // namespace
}  // namespace test::erebor
