#include "plugins/playing.hpp"
#include "support/gridworld_walk.hpp"

#include <gmock/gmock.h>

namespace {

using gamehost::Harness;
using gamehost::Outcome;
using gamehost::Role;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// Makes each move, and returns the directions of the prompts that it answered.
std::string walk(Harness& game, std::string_view moves) {
    std::string offered;
    for (const char move : moves) {
        const std::string printed = game.output();
        const auto start = printed.rfind("You can move ") + std::size("You can move");
        offered +=
            (offered.empty() ? "" : " / ") + printed.substr(start, printed.rfind(":> ") - start);
        game.send({&move, 1});
    }
    return offered;
}

TEST(GridWorld, OpensWithAWelcomeTheCommandsAndTheWayNorth) {
    EXPECT_THAT(Harness{}.output(),
                AllOf(HasSubstr("GridWorld: Quantised Excitement"), HasSubstr("N, E, S or W"),
                      HasSubstr("Q"), EndsWith("\nYou can move N:> ")));
}

TEST(GridWorld, APitKillsAndStoresNothing) {
    Harness game;
    EXPECT_EQ(walk(game, "NEEEENNN"), "N / E,S,W / E,W / E,W / E,W / N,W / N,S / N,S,W");
    EXPECT_THAT(game.output(), AllOf(HasSubstr("fall"), HasSubstr("\nYOU HAVE DIED!\nThanks")));
    EXPECT_EQ(game.score().outcome, Outcome::lost);
    EXPECT_FALSE(game.score().ranked);
}

TEST(GridWorld, TheGoldIsElevenMovesAwayAndFewestWins) {
    Harness game;
    EXPECT_EQ(walk(game, test::GridWorldWalk::way_to_gold),
              "N / E,S,W / N,E / N,S / E,S / E,W / N,W / N,S / N,S,W / N,E,W / N,E");
    EXPECT_THAT(game.output(), AllOf(HasSubstr("chest"), HasSubstr("\nYOU WIN!\nThanks")));
    EXPECT_EQ(game.score(), (gamehost::Score{.value = 11, .outcome = Outcome::won}));
    EXPECT_EQ(game.about().score_order, gamehost::ScoreOrder::low_wins);
    EXPECT_EQ(game.about().score_layout, gamehost::ScoreLayout::log);
}

TEST(GridWorld, CommandsMayBeInEitherCaseWithSpacesAround) {
    Harness game;
    EXPECT_EQ(game.send("  n "), "You can move E,S,W:> ");
    EXPECT_EQ(game.send("S"), "You can move N:> ");
    EXPECT_EQ(game.score().value, 2);
}

TEST(GridWorld, AClosedDirectionOrAnUnknownCommandIsNotAMove) {
    Harness game;
    for (const char* command : {"S", "e", "", "north", "NN", "é"}) {
        EXPECT_THAT(game.send(command), EndsWith(".\nYou can move N:> ")) << command;
        EXPECT_NE(test::refusal(game), "");
    }
    EXPECT_EQ(game.score().value, 0);
}

TEST(GridWorld, QuittingAndLeavingSayFarewellAndStoreNothing) {
    Harness quitter;
    Harness leaver;
    EXPECT_THAT(quitter.send(" q "), HasSubstr("Goodbye"));
    EXPECT_EQ(leaver.leave(), quitter.output());
    EXPECT_EQ(quitter.score().outcome, Outcome::quit);
    EXPECT_FALSE(quitter.score().ranked);
}

TEST(GridWorld, PlainShowsNoMap) {
    Harness game;
    walk(game, "NEEEENNN");
    EXPECT_THAT(game.transcript(), Not(HasSubstr("#")));
}

TEST(GridWorld, TheMapShowsOnlyTheSquaresVisitedAndTheWallsBesideThem) {
    Harness game;
    walk(game, "NEEEENN");
    EXPECT_THAT(test::board_rows(game), ElementsAre("????????",  //
                                                    "????????",  //
                                                    "????????",  //
                                                    "????????",  //
                                                    "??????@#",  //
                                                    "??#### #",  //
                                                    "??     #",  //
                                                    "?#S####?"));
    EXPECT_EQ(test::board_of(game).at(6, 3).role, Role::fog);
}

TEST(GridWorld, TheEndRevealsThePitsAndTheGold) {
    Harness game;
    game.send("Q");
    EXPECT_EQ(test::board_rows(game).at(1), "#G D#D #");
    EXPECT_EQ(test::board_of(game).at(1, 1).role, Role::treasure);
    EXPECT_EQ(test::board_of(game).at(6, 3).role, Role::hazard);
}

}  // namespace
