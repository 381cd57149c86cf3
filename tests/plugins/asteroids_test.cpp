#include "plugins/playing.hpp"

#include <gmock/gmock.h>

namespace {

using gamehost::Harness;
using gamehost::Outcome;
using gamehost::TextKind;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* choose = "Choose your action!\n";

gamehost::Setup sized(int x, int y, int g) {
    return {.options = {{"x", x}, {"y", y}, {"g", g}}};
}

std::string printed(std::initializer_list<std::string_view> rows) {
    std::string board;
    for (const std::string_view row : rows) {
        board.append(row).append("\n");
    }
    return board.append(72, '-').append("\n");
}

gamehost::Prompt asked(const Harness& game) {
    return *game.frame().find<gamehost::Prompt>();
}

TEST(Asteroids, SetUpReadsThreeNumbersAndSpeaksOnlyInHints) {
    Harness game;
    EXPECT_THAT(game.output(TextKind::hint), HasSubstr("rows of asteroids"));
    game.play({" 2 ", "4"});
    EXPECT_THAT(game.output(TextKind::hint), HasSubstr("empty rows"));
    game.send("1\t");
    EXPECT_EQ(game.transcript(), printed({"****", "****", "    ", " @  "}) + choose);
}

TEST(Asteroids, VisualFrontEndsAreOfferedThreeFiveAndThree) {
    Harness game;
    for (const int usual : {3, 5, 3}) {
        EXPECT_EQ(asked(game).suggestion, usual);
        game.send("1");
    }
}

TEST(Asteroids, OnlyTheNumbersThatWereNotSetAreAskedFor) {
    Harness game{{.options = {{"y", 1}}}};
    EXPECT_EQ(game.play({"1", "0"}), printed({"*", "@"}) + choose);
}

TEST(Asteroids, ABadNumberGetsItsCauseAndIsAskedForAgain) {
    Harness game;
    for (const auto& [answer, cause] :
         {std::pair{"", "whole number"}, std::pair{"1.5", "whole number"},
          std::pair{"exit", "whole number"}, std::pair{"-1", "negative"},
          std::pair{"-99999999999999999999", "negative"}, std::pair{"201", "at most 200"},
          std::pair{"99999999999999999999", "at most 200"}}) {
        EXPECT_EQ(game.send(answer), "");
        EXPECT_THAT(game.output(TextKind::error), HasSubstr(cause)) << answer;
    }
    EXPECT_EQ(game.play({"1", "1", "0"}), printed({"*", "@"}) + choose);
}

TEST(Asteroids, TheRowsAndTheGapTogetherAreAtMost200) {
    Harness game;
    game.play({"199", "200", "2"});
    EXPECT_THAT(game.output(TextKind::error), HasSubstr("x + g is at most 200"));
    EXPECT_EQ(asked(game).suggestion, 1);
    game.send("1");
    EXPECT_EQ(test::board_of(game).height(), 201);
}

TEST(Asteroids, AGapThatWasSetLimitsTheRowsThatAreTyped) {
    Harness game{{.options = {{"g", 150}}}};
    game.send("51");
    EXPECT_THAT(game.output(TextKind::error), HasSubstr("at most 50"));
}

TEST(Asteroids, OptionsThatAreTooTallTogetherAreExplainedAndTheGapAskedAgain) {
    Harness game{sized(200, 1, 200)};
    EXPECT_THAT(game.output(TextKind::error), HasSubstr("x + g is 400"));
    EXPECT_EQ(asked(game).maximum, 0);
    EXPECT_THAT(game.send("0"), StartsWith("*\n"));
}

TEST(Asteroids, LeavingDuringSetUpPrintsAndStoresNothing) {
    Harness game;
    game.play({"3", "5"});
    game.leave();
    EXPECT_EQ(game.transcript(), "");
    EXPECT_FALSE(game.score().ranked);
}

TEST(Asteroids, Rule1TheShipStopsAtTheEdges) {
    Harness game{sized(1, 2, 1)};
    EXPECT_EQ(game.send("left"), printed({"**", "  ", "@ "}) + choose);
    EXPECT_EQ(game.send("RIGHT"), printed({"**", "  ", " @"}) + choose);
    EXPECT_EQ(game.send("rIgHt"), printed({"**", "  ", " @"}) + choose);
}

TEST(Asteroids, Rule1AnUnknownCommandOnlyTakesATurn) {
    Harness game{sized(1, 1, 1)};
    for (const char* command : {"fire ", " exit", "", "jump"}) {
        EXPECT_EQ(game.send(command), printed({"*", " ", "@"}) + choose);
        EXPECT_THAT(game.output(TextKind::hint), HasSubstr("spaces count"));
    }
    EXPECT_EQ(game.send("?"), printed({" ", "*", "@"}) + choose);
}

TEST(Asteroids, Rule2AShotPrintsABoardForEachEmptySquareAndDestroysOneAsteroid) {
    Harness game{sized(2, 1, 2)};
    EXPECT_EQ(game.send("Fire"), printed({"*", "*", " ", "|", "@"}) +
                                     printed({"*", "*", "|", " ", "@"}) +
                                     printed({"*", " ", " ", " ", "@"}) + choose);
    EXPECT_EQ(game.score().value, 1);
}

TEST(Asteroids, Rule2APointBlankShotPrintsNoBoardAndAMissGoesUpToRow0) {
    Harness game{sized(1, 2, 0)};
    EXPECT_EQ(game.send("fire"), printed({" *", "@ "}) + choose);
    EXPECT_EQ(game.send("fire"), printed({"|*", "@ "}) + printed({" *", "@ "}) + choose);
    EXPECT_EQ(game.score().value, 1);
}

TEST(Asteroids, Rule2AMissAlsoCrossesTheRowsAboveAsteroidsThatHaveDropped) {
    Harness game{sized(1, 2, 1)};
    game.play({"fire", "left", "left", "left", "left"});
    EXPECT_EQ(game.send("fire"), printed({"  ", "|*", "@ "}) + printed({"| ", " *", "@ "}) +
                                     printed({"  ", " *", "@ "}) + choose);
}

TEST(Asteroids, Rule3ExitingAndLeavingEndAtOnceEvenOnAFifthTurn) {
    for (const bool leaves : {false, true}) {
        Harness game{sized(1, 2, 0)};
        game.play({"fire", "left", "left", "left"});
        EXPECT_EQ(leaves ? game.leave() : game.send("ExIt"),
                  printed({" *", "@ "}) + "YOUR SCORE: 1\n");
        EXPECT_EQ(
            game.score(),
            (gamehost::Score{.value = 1, .outcome = Outcome::quit, .variant = "x=1 y=2 g=0"}));
    }
}

TEST(Asteroids, Rule4TheLastAsteroidWinsEvenOnAFifthTurn) {
    Harness game{sized(1, 1, 0)};
    game.play({"left", "left", "left", "left"});
    EXPECT_EQ(game.send("fire"), "YOU WON!\n" + printed({" ", "@"}) + "YOUR SCORE: 1\n");
    EXPECT_EQ(game.score().outcome, Outcome::won);
    EXPECT_TRUE(game.score().ranked);
}

TEST(Asteroids, Rule4NoRowsOrNoColumnsIsAWinAtOnce) {
    const auto won_with = [](const std::string& board) {
        return "YOU WON!\n" + board + "YOUR SCORE: 0\n";
    };
    EXPECT_EQ(Harness{sized(0, 3, 1)}.transcript(), won_with(printed({"   ", " @ "})));
    EXPECT_EQ(Harness{sized(2, 0, 1)}.transcript(), won_with(printed({"", "", "", ""})));
    EXPECT_EQ(Harness{}.play({"0", "0", "0"}), won_with(printed({""})));
}

TEST(Asteroids, Rule5TheAsteroidsDropAfterEveryFifthTurnUntilTheyReachTheShip) {
    Harness game{sized(1, 1, 1)};
    game.play({"left", "left", "left", "left"});
    EXPECT_THAT(test::board_rows(game), ElementsAre("*", " ", "@"));
    game.play({"left", "left", "left", "left", "left"});
    EXPECT_FALSE(game.is_over());
    EXPECT_EQ(game.send("left"), "GAME OVER\n" + printed({" ", "*", "@"}) + "YOUR SCORE: 0\n");
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_TRUE(game.score().ranked);
}

TEST(Asteroids, Rule5ClearingTheLowestRowInTimePutsOffTheEnd) {
    Harness game{sized(2, 2, 0)};
    game.play({"fire", "right", "right", "right", "fire"});
    EXPECT_THAT(test::board_rows(game), ElementsAre("  ", "**", " @"));
    EXPECT_FALSE(game.is_over());
}

}  // namespace
