// Erebor's menus, moves, endings and score. The fire has a file of its own.
#include "plugins/erebor.hpp"

#include <gamehost/words.hpp>

#include <gmock/gmock.h>

namespace test::erebor {
namespace {

using gamehost::Harness;
using gamehost::Outcome;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

constexpr const char* world_header = "   0123456789ABCDEFGHIJKLMNOPQRS\n";

TEST(Erebor, Rule1AnIntroductionExplainsTheRulesAndCreditsTheAuthor) {
    const std::string opening = Harness{}.output();
    EXPECT_THAT(opening.substr(0, opening.find("Bilbo hit points")),
                AllOf(HasSubstr("James Tam"), HasSubstr("3 gold"), HasSubstr("4 hit points")));
}

TEST(Erebor, Rule1QuittingSaysSoWithTheGoldTakenAndStoresNothing) {
    for (const bool leaves : {false, true}) {
        Harness game;
        enter_hall_unharmed(game);
        press(game, "444");
        EXPECT_THAT(leaves ? game.leave() : game.send("0"),
                    AllOf(HasSubstr("quit"), HasSubstr("3 gold"), Not(HasSubstr(world_header))));
        EXPECT_EQ(game.score().outcome, Outcome::quit);
        EXPECT_FALSE(game.score().ranked);
    }
}

TEST(Erebor, Rule2BilboStartsAtTheDoorWith20HitPointsAndNoGold) {
    const Harness game;
    EXPECT_THAT(game.output(), HasSubstr("\nBilbo hit points: 20   Gold: 0   Invulnerability: Off\n"
                                         "   0123456789ABCDEFGHIJKLMNOPQRS\n"
                                         "   -----------------------------\n"
                                         " 0|##############H##############\n"
                                         " 1|############## ##############\n"));
    EXPECT_THAT(game.output(), HasSubstr("\n29|#############################\n7 8 9"));
    EXPECT_THAT(game.output(), HasSubstr("5 waits, 0 quits"));
    EXPECT_EQ(count_on_board(game, 't'), 20);
}

TEST(Erebor, Rule3TheDigitsMoveAsOnAKeypad) {
    for (const auto& [command, square] :
         std::map<std::string, Square>{{"7", {15, 11}},
                                       {"8", {15, 12}},
                                       {" 9", {15, 13}},
                                       {"4 ", {16, 11}},
                                       {"5", {16, 12}},
                                       {"+6", {16, 13}},
                                       {"1", {17, 11}},
                                       {"2", {17, 12}},
                                       {"0000000000000000000000003", {17, 13}}}) {
        Harness game;
        enter_hall_unharmed(game);
        press(game, "11");
        game.send(command);
        EXPECT_EQ(bilbo(game), square) << command;
    }
}

TEST(Erebor, Rule3ABadCommandGetsAMessageAndThePromptAndNoTurnPasses) {
    Harness game;
    Harness undisturbed;
    press(game, to_hall);
    press(undisturbed, to_hall);
    for (const char* command :
         {"", "x", "2.0", "2 2", "-", "--1", "-1x", "10", "99999999999999999999999", "２"}) {
        EXPECT_THAT(game.send(command),
                    AllOf(EndsWith("0 to 9.\nYour move: "), Not(HasSubstr(world_header))))
            << command;
    }
    EXPECT_EQ(game.send("5"), undisturbed.send("5"));
}

TEST(Erebor, Rule4AnyNegativeNumberOpensTheCheatMenuWhichNothingElseMentions) {
    for (const char* command : {"-1", " -42 ", "-99999999999999999999999999"}) {
        Harness game;
        EXPECT_THAT(gamehost::lowercase(game.output()), Not(HasSubstr("cheat")));
        EXPECT_THAT(game.send(command),
                    HasSubstr("\n(d)ebug mode toggle\n(i)nvulnerability mode toggle\n"));
        game.leave();
        EXPECT_EQ(game.score().outcome, Outcome::quit);
    }
}

TEST(Erebor, Rule4MinusZeroIsZeroAndQuits) {
    Harness game;
    game.send("-0");
    EXPECT_EQ(game.score().outcome, Outcome::quit);
}

TEST(Erebor, Rule4CheatsToggleInEitherCaseAndOnlyInvulnerabilityMarksTheRun) {
    Harness game;
    EXPECT_THAT(cheat(game, "D"), HasSubstr("[debug]"));
    EXPECT_THAT(cheat(game, "d"), Not(HasSubstr("[debug]")));
    EXPECT_FALSE(game.score().cheated);
    EXPECT_THAT(cheat(game, "I"), HasSubstr("Invulnerability: On"));
    EXPECT_THAT(cheat(game, "i"), HasSubstr("Invulnerability: Off"));
    EXPECT_TRUE(game.score().cheated);
}

TEST(Erebor, Rule4AnyOtherEntryJustReturnsAndEachVisitTakesATurn) {
    for (const char* choice : {"", "0", "2", "di"}) {
        Harness visitor;
        Harness waiter;
        press(visitor, to_hall);
        press(waiter, to_hall);
        visitor.send("-1");
        EXPECT_EQ(visitor.send(choice), waiter.send("5")) << choice;
    }
}

TEST(Erebor, Rule5AMoveIntoAWallOrOffTheMapFails) {
    Harness game;
    EXPECT_THAT(game.send("4"), HasSubstr("wall"));
    EXPECT_THAT(game.send("8"), HasSubstr("cannot leave"));
    press(game, "795");
    EXPECT_EQ(bilbo(game), Square(0, tunnel));
    EXPECT_FALSE(game.is_over());
}

TEST(Erebor, Rule5AFailedMoveTakesTheTurn) {
    Harness blocked;
    Harness waiter;
    press(blocked, to_hall);
    press(waiter, to_hall);
    blocked.send("2");
    waiter.send("5");
    EXPECT_EQ(board_rows(blocked), board_rows(waiter));
}

TEST(Erebor, Rule5ADiagonalMayPassTheCornerOfAWall) {
    Harness game;
    press(game, to_hall.substr(1));
    game.send("1");
    EXPECT_EQ(bilbo(game), Square(14, tunnel - 1));
}

TEST(Erebor, Rule6ATreasureGives3GoldOnce) {
    Harness game;
    enter_hall_unharmed(game);
    EXPECT_THAT(press(game, "444"), HasSubstr("Gold: 3"));
    press(game, "646");
    EXPECT_EQ(game.score().value, 3);
    EXPECT_EQ(count_on_board(game, 't'), 19);
}

TEST(Erebor, Rule10DeathShowsTheWorldOnceMoreAndStoresNothing) {
    Harness game;
    press(game, to_hall);
    while (!game.is_over()) {
        game.send("5");
    }
    EXPECT_THAT(game.output(), AllOf(HasSubstr("Bilbo hit points: 0 "), HasSubstr(world_header),
                                     HasSubstr("\nBilbo has been slain.\n"), HasSubstr("0 gold"),
                                     Not(HasSubstr("Your move"))));
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_FALSE(game.score().ranked);
}

TEST(Erebor, Rule11SteppingBackOntoTheDoorWinsEvenWithNothing) {
    Harness game;
    EXPECT_THAT(press(game, "28"), EndsWith("\nBilbo has escaped with 0 gold.\n"));
    EXPECT_EQ(game.score(),
              (gamehost::Score{.outcome = Outcome::won, .details = {{"hit_points", 20}}}));
}

TEST(Erebor, TheScoreFileKeepsTheBestGoldAndThatRunsHitPoints) {
    Harness game;
    enter_hall_unharmed(game);
    EXPECT_THAT(press(game, "4446698888888888888"), HasSubstr("Bilbo has escaped with 3 gold."));
    EXPECT_EQ(game.score().value, 3);
    EXPECT_EQ(game.about().score_layout, gamehost::ScoreLayout::best);
    EXPECT_THAT(game.about().best_details, testing::ElementsAre("hit_points"));
}

TEST(Erebor, Rule12DebugLinesAccountForMovesGoldModesAndTheEnd) {
    Harness game;
    cheat(game, "d");
    EXPECT_THAT(game.send("6"), HasSubstr("[debug] move from (0,E) stopped by the wall at (0,F)"));
    enter_hall_unharmed(game);
    press(game, "4446698888888888888");
    for (const char* line :
         {"move from (0,E) to (1,E)", "mode 1 changes to mode 2", "fire hits ",
          "gold before 0, after 3", "mode 2 changes to mode 3", "tunnel fire appears on (13,E)",
          "tunnel roll ", "game ended: Bilbo stepped back onto (0,E)"}) {
        EXPECT_THAT(game.transcript(), HasSubstr(std::string{"\n[debug] "} + line));
    }
}

TEST(Erebor, Rule12DebugLinesAccountForDamageTakenAndStopped) {
    Harness game;
    cheat(game, "d");
    enter_hall_unharmed(game);
    press(game, "82");
    EXPECT_THAT(game.send("8"), HasSubstr("[debug] invulnerability stopped 4 damage"));
    EXPECT_THAT(cheat(game, "i"), HasSubstr("[debug] hit points before 20, damage 4, after 16"));
    EXPECT_THAT(press(game, "5555"), HasSubstr("[debug] game ended: hit points fell to 0"));
}

TEST(Erebor, VisualFrontEndsTakeArrowsTheKeypadAndViKeys) {
    const Harness game;
    std::string commands;
    for (const char* key : {"end", "down", "pagedown", "left", "center", "right", "home", "up",
                            "pageup", "b", "j", "n", "h", "5", "l", "y", "k", "u", "-"}) {
        commands += command_for_key(game, key);
    }
    EXPECT_EQ(commands, "123456789123456789-1");
    EXPECT_TRUE(game.frame().actions.back().hidden);
}

}  // namespace
}  // namespace test::erebor
