#include "plugins/playing.hpp"

#include <gmock/gmock.h>

#include <map>

namespace {

using gamehost::Harness;
using gamehost::Outcome;
using testing::HasSubstr;

/// A column and a row of the board, walls included.
using Spot = std::pair<int, int>;

std::vector<Spot> spots_of(const Harness& game, char32_t glyph) {
    const gamehost::Board& board = test::board_of(game);
    std::vector<Spot> spots;
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (board.at(x, y).glyph == glyph) {
                spots.emplace_back(x, y);
            }
        }
    }
    return spots;
}

Spot head(const Harness& game) {
    return spots_of(game, U'@').at(0);
}

/// A garden in which every square that the snake leaves free holds food.
gamehost::Setup feast() {
    return {.options = {{"width", 7}, {"height", 3}, {"food", 20}}};
}

TEST(Snake, FitsAnOrdinaryTerminalWithSquareCellsBesideAPanel) {
    const Harness game;
    EXPECT_LE(test::board_of(game).width() * 2, 50);
    EXPECT_LE(test::board_of(game).height(), 16);
    EXPECT_TRUE(game.about().is_real_time());
}

TEST(Snake, WaitsThreeSecondsForThePlayerAndThenSetsOff) {
    Harness game;
    for (unsigned ms = 0; ms < 3000; ms += game.about().tick_period_ms) {
        game.tick();
    }
    EXPECT_EQ(head(game), Spot(3, 8));
    game.tick();
    EXPECT_EQ(head(game), Spot(4, 8));
}

TEST(Snake, InPlainEachLineIsOneStepAndOneBoard) {
    Harness game;
    EXPECT_EQ(test::occurrences(game.play({"", " UP ", "", "left"}), "Score: "), 4);
    EXPECT_EQ(head(game), Spot(3, 6));
}

TEST(Snake, AnUnknownCommandIsRefusedAndTheSnakeGoesOn) {
    Harness game;
    game.send("jump");
    EXPECT_THAT(test::refusal(game), HasSubstr("up, down, left, right"));
    EXPECT_EQ(head(game), Spot(4, 8));
}

TEST(Snake, QuickTurnsAreQueuedAndMadeOneAStep) {
    Harness game;
    for (const char* command : {"up", "up", "left", "down", "right"}) {
        game.press(command);
    }
    EXPECT_EQ(head(game), Spot(3, 8));
    for (const Spot& expected : {Spot{3, 7}, Spot{2, 7}, Spot{2, 8}, Spot{2, 9}}) {
        game.tick();
        EXPECT_EQ(head(game), expected) << "a repeat is dropped, and so is a fourth turn";
    }
}

TEST(Snake, CannotReverse) {
    Harness game;
    game.send("left");
    EXPECT_EQ(head(game), Spot(4, 8));
    game.press("up");
    game.play({"down", ""});
    EXPECT_EQ(head(game), Spot(4, 6));
}

TEST(Snake, AWallEndsTheGame) {
    Harness game;
    game.play({"down", "", "", "", "", ""});
    EXPECT_THAT(game.send(""), HasSubstr("hit the wall"));
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_TRUE(game.score().ranked);
}

TEST(Snake, WithoutWallsTheEdgesWrapAround) {
    Harness game{{.options = {{"width", 9}, {"height", 5}, {"walls", 0}}}};
    game.play({"up", "", ""});
    EXPECT_EQ(head(game), Spot(2, 4));
    game.play({"left", "", ""});
    EXPECT_EQ(head(game), Spot(8, 4));
    EXPECT_EQ(game.score().variant, "width=9 height=5 walls=off");
    EXPECT_EQ(Harness{}.score().variant, "");
}

TEST(Snake, FoodScoresAPointAndAddsASquare) {
    Harness game{feast()};
    game.play({"", ""});
    EXPECT_EQ(game.score().value, 2);
    EXPECT_EQ(spots_of(game, U'o').size(), 4);
}

TEST(Snake, BitingItselfEndsTheGame) {
    Harness game{feast()};
    EXPECT_THAT(game.play({"up", "left", "down"}), HasSubstr("bit itself"));
    EXPECT_EQ(game.score().outcome, Outcome::lost);
}

TEST(Snake, MayFollowItsTailAndWinsByFillingTheGarden) {
    Harness game{{.options = {{"width", 4}, {"height", 2}}}};
    const std::array lap = {"right", "up", "left", "left", "left", "down", "right", "right"};
    for (std::size_t step = 0; step < 100 && !game.is_over(); ++step) {
        game.send(lap.at(step % lap.size()));
        EXPECT_EQ(spots_of(game, U'*').size(), game.is_over() ? 0 : 1);
    }
    EXPECT_EQ(game.score().outcome, Outcome::won);
    EXPECT_EQ(game.score().value, 5);
}

TEST(Snake, TheSquareThatTheTailIsLeavingIsSafe) {
    Harness game{{.options = {{"width", 4}, {"height", 2}, {"food", 5}, {"walls", 0}}}};
    game.play({"", "", "", ""});
    EXPECT_EQ(test::stat_of(game, "Length").value, 4);
    EXPECT_FALSE(game.is_over());
}

TEST(Snake, TheSeedPutsFoodOnAnyEmptySquareAlike) {
    constexpr int games = 1000;
    std::map<Spot, int> counts;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        const Harness game{{.seed = seed, .options = {{"width", 4}, {"height", 2}}}};
        ++counts[spots_of(game, U'*').at(0)];
    }
    EXPECT_EQ(counts.size(), 5);
    for (const auto& [spot, count] : counts) {
        EXPECT_NEAR(count, games * 0.2, test::tolerance(games, 0.2));
    }
}

TEST(Snake, QuittingKeepsTheScore) {
    Harness game{feast()};
    game.send("");
    EXPECT_THAT(game.send("quit"), HasSubstr("Final score: 1"));
    EXPECT_EQ(game.score().outcome, Outcome::quit);
    EXPECT_TRUE(game.score().ranked);
}

}  // namespace
