// Sokoban's rules and its own levels.
#include "plugins/playing.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace sokoban_rules {
namespace {

using namespace gamehost::v1_1;
using test::board_rows;
using test::refusal;
using testing::HasSubstr;

/// A level of one row, with a wall around it.
Setup corridor(const std::string& row) {
    const std::string wall(row.size() + 2, '#');
    return {.files = {{"pack", wall + "\n#" + row + "#\n" + wall + "\n"}}};
}

TEST(Sokoban, AStepWalksOrPushesAndEachIsOneMove) {
    Harness game{corridor("@ $  .")};
    game.send("r");
    EXPECT_EQ(board_rows(game)[1], "# @$  .#");
    game.send("R");
    EXPECT_EQ(board_rows(game)[1], "#  @$ .#");
    game.send("l");
    EXPECT_EQ(board_rows(game)[1], "# @ $ .#");
    EXPECT_EQ(game.score().value, 3);
    EXPECT_THAT(game.score().details, testing::ElementsAre(Detail{"pushes", 1}));
}

TEST(Sokoban, ATitleThatIsOnlyTheLevelsNumberIsNotSaidTwice) {
    const auto title_under = [](const std::string& note) {
        Harness game{gamehost::Setup{.files = {{"pack", note + "\n#####\n#@$.#\n#####\n"}}}};
        return test::board_of(game).title;
    };
    EXPECT_EQ(title_under("Level 1"), "Level 1");
    EXPECT_EQ(title_under("Level 12"), "Level 1: Level 12");
}

TEST(Sokoban, AStepThatIsBlockedIsNoMove) {
    for (const std::string row : {".$ @", ".@$", "..@$$ "}) {
        Harness game{corridor(row)};
        game.send("r");
        EXPECT_EQ(refusal(game), "That way is blocked.\n");
        EXPECT_EQ(board_rows(game)[1], "#" + row + "#");
        EXPECT_EQ(game.score().value, 0);
    }
}

TEST(Sokoban, ALineOfLettersIsThatManyStepsAndStopsAtTheWin) {
    Harness game{corridor("@ $ . ")};
    game.send("ru lr");
    EXPECT_THAT(refusal(game), HasSubstr("blocked"));
    EXPECT_EQ(game.score().value, 3);
    game.send("RRRll");
    EXPECT_EQ(game.score().outcome, Outcome::won);
    EXPECT_EQ(game.score().value, 5);
    EXPECT_TRUE(game.score().ranked);
}

TEST(Sokoban, ALineWithAnyOtherLetterIsRefusedWhole) {
    Harness game{corridor("@ $ .")};
    for (const char* line : {"right", "rrx", "", "3r"}) {
        game.send(line);
        EXPECT_THAT(refusal(game), HasSubstr("Type u, d, l or r")) << line;
        EXPECT_EQ(game.score().value, 0);
    }
}

TEST(Sokoban, ABoxThatLeavesItsGoalIsMisplacedAgain) {
    Harness game{corridor(".$@* ")};
    game.send("r");
    EXPECT_EQ(board_rows(game)[1], "#.$ +$#");
    EXPECT_EQ(test::stat_of(game, "Boxes left").value, 2);
    game.send("ll");
    EXPECT_FALSE(game.is_over());
}

TEST(Sokoban, GoalsMayBeLeftOver) {
    Harness game{corridor("+$..")};
    game.send("r");
    EXPECT_EQ(game.score().outcome, Outcome::won);
}

TEST(Sokoban, RestartingForgetsTheMovesAndQuittingIsNotRanked) {
    Harness game{corridor("@$ .")};
    game.play({"r", "Restart"});
    EXPECT_EQ(board_rows(game)[1], "#@$ .#");
    EXPECT_EQ(game.score().value, 0);
    game.send("quit");
    EXPECT_EQ(game.score().outcome, Outcome::quit);
    EXPECT_FALSE(game.score().ranked);
}

TEST(Sokoban, UndoIsFreeAndFewestMovesWin) {
    EXPECT_EQ(Harness{}.about().undo, Undo::free);
    EXPECT_EQ(Harness{}.about().score_order, ScoreOrder::low_wins);
}

TEST(Sokoban, AGoalShowsUnderABoxAndUnderThePlayer) {
    const Harness game{corridor("+$* ")};
    EXPECT_TRUE(game.look(1, 1).marked);
    EXPECT_FALSE(game.look(2, 1).marked);
    EXPECT_TRUE(game.look(3, 1).marked);
    EXPECT_EQ(game.look(3, 1).shape, Shape::box);
    EXPECT_EQ(game.board().at(4, 1).role, Role::floor);
}

/// The file has a line for each level, which is one of its shortest solutions.
TEST(Sokoban, EachOfItsTwentyLevelsIsWonByItsStoredSolution) {
    const std::vector<std::string> solutions = test::lines_of(
        test::read_text(test::source_folder() / "tests/plugins/sokoban_solutions.txt"));
    ASSERT_EQ(solutions.size(), 20);
    ASSERT_EQ(Harness::levels().size(), 20);
    for (std::int64_t level = 1; const std::string& solution : solutions) {
        Harness game{{.options = {{"level", level}}}};
        game.send(solution);
        EXPECT_EQ(game.score().outcome, Outcome::won) << level;
        EXPECT_EQ(game.score().value, std::ssize(solution)) << level;
        EXPECT_EQ(game.score().variant, "level " + std::to_string(level));
        ++level;
    }
}

}  // namespace
}  // namespace sokoban_rules
