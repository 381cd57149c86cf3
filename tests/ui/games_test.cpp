// Each bundled game, played in the full-screen terminal.
#include "on_terminal.hpp"

#include <algorithm>

namespace test {
namespace {

using testing::HasSubstr;

class Games : public OnTerminal, public testing::WithParamInterface<std::pair<int, int>> {
protected:
    void SetUp() override { std::tie(columns, rows) = GetParam(); }
};

TEST_P(Games, GridWorldIsWonWithSingleKeysAndOffersAnotherGo) {
    PseudoTerminal& terminal = start({"play", "gridworld"});
    terminal.await("q quit");
    const PseudoTerminal::Place door = terminal.find("@");
    EXPECT_TRUE(terminal.cell(door).is_coloured);

    terminal.type(way_to_gold.substr(0, 2));
    terminal.await("Moves  2");
    terminal.await("↑ north   → east");
    // A square is twice as many columns wide as it is rows high.
    const int side = rows == 24 ? 2 : 4;
    EXPECT_EQ(terminal.find("@"), (PseudoTerminal::Place{door.column - 2 * side, door.row - side}));

    terminal.type(way_to_gold.substr(2));
    terminal.await("Enter play again");
    EXPECT_THAT(terminal.screen(), HasSubstr("You won"));
    EXPECT_THAT(terminal.screen(), testing::Not(HasSubstr("YOU WIN")));
    EXPECT_THAT(terminal.screen(), HasSubstr("Score 11 for tester: rank 1 of 1."));

    terminal.type(keys::enter);
    terminal.await("Moves  0");
    quit(terminal);
    leave_ending(terminal);
    EXPECT_THAT(terminal.screen(), HasSubstr("rank 1 of 1."));
    EXPECT_EQ(scratch.sql("select player, score from high_scores"), "tester|11\n");
}

TEST_P(Games, EreborKeepsBilboBesideHisRowsLabelAndUnderHisColumns) {
    PseudoTerminal& terminal = start({"play", "erebor", "--seed", "3"});
    terminal.await("0 quit");
    // The title and the status have no H, and the column labels are on the row above row 0.
    const PseudoTerminal::Place labels = terminal.find("0 1 2 3");
    const int column_e = labels.column + 2 * 14;
    const auto await_bilbo_on = [&](int row) {
        const std::string label = (row < 10 ? "  " : " ") + std::to_string(row) + " ";
        const auto is_his_row = [&](const std::string& line) {
            return line.find(label) == static_cast<std::size_t>(labels.column - 4) &&
                   line.find('H') != std::string::npos;
        };
        terminal.await([&] { return std::ranges::any_of(lines_of(terminal.screen()), is_his_row); },
                       "Bilbo on row" + label);
    };
    EXPECT_EQ(terminal.cell({column_e, labels.row}).text, "E");
    EXPECT_EQ(terminal.cell({column_e, labels.row + 1}).text, "H");
    EXPECT_EQ(terminal.shows(" 29"), rows == 40);

    terminal.type(std::string(13, '2'));
    await_bilbo_on(13);
    terminal.await(" 18 ");
    EXPECT_EQ(terminal.find("0 1 2 3"), labels);

    terminal.type("2");
    await_bilbo_on(14);
    terminal.await(" 28 ");
    terminal.type(std::string(14, '8'));
    terminal.await("You won");
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select score, outcome from high_scores"), "0|won\n");
}

TEST_P(Games, WizardsThievesAndKnightsShowsBothFightersAndTheLastClash) {
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("ENTER YOUR NAME");
    terminal.type("Ann\r");
    terminal.await("3 Wizard");
    EXPECT_THAT(terminal.screen(), testing::ContainsRegex("Your health .* 5/5"));
    EXPECT_THAT(terminal.screen(), testing::ContainsRegex("Enemy health .* 1/1"));

    terminal.type("2");
    terminal.await("Your Thief");
    terminal.type(keys::control('d'));
    expect_clean_exit(terminal);
    EXPECT_EQ(scratch.sql("select player from high_scores"), "Ann\n");
}

TEST_P(Games, AsteroidsAnimatesAShotAndKeepsTheKeysTypedMeanwhile) {
    PseudoTerminal& terminal = start({"play", "asteroids"});
    terminal.await("(0 to 200)");
    terminal.type("3\r1\r6\r");
    terminal.await("Space fire");
    const std::size_t before = terminal.output().size();

    terminal.type("   ");
    terminal.await("You won");
    // A shot is on the screen only while it flies.
    EXPECT_GE(std::ranges::count(terminal.output().substr(before), '|'), 3);
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select score, outcome from high_scores"), "3|won\n");
}

TEST_P(Games, SnakeQueuesTwoQuickTurnsAndRunsOnByItself) {
    PseudoTerminal& terminal = start({"play", "snake"}, {{"NO_COLOR", "1"}});
    // It sets off to the right, so only a U-turn can bring it to the left wall.
    terminal.type("wa");
    terminal.await("The snake hit the wall.");
    terminal.await("##@ oooo");
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select outcome, assisted from high_scores"), "lost|0\n");
}

TEST_P(Games, TheLighthouseEchoesEachCommandAndUpBringsOneBack) {
    PseudoTerminal& terminal =
        start({"play", host::to_text(built().root / "examples/lighthouse.so")});
    terminal.await("the reef");
    terminal.type("east\rtake oil\r");
    terminal.await("You take the can");
    EXPECT_LT(terminal.find("the reef").row, terminal.find("› east").row);
    EXPECT_EQ(terminal.find("› take oil").row + 1, terminal.find("You take the can").row);

    terminal.type(std::string{keys::up}.append(keys::up) + "ward\r");
    terminal.await("› eastward");
    terminal.await("You cannot do that");
}

INSTANTIATE_TEST_SUITE_P(At, Games, testing::Values(std::pair{80, 24}, std::pair{120, 40}),
                         [](const auto& size) {
                             return std::to_string(size.param.first) + "x" +
                                    std::to_string(size.param.second);
                         });

}  // namespace
}  // namespace test
