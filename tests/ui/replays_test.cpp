// Replaying a score from a screen, and stepping back.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"

namespace test {
namespace {

using Replays = OnTerminal;

TEST_F(Replays, OneStepsBackFromTheEndAndForwardAgain) {
    scratch.gamehost({"play", "gridworld"}, winning_walk);
    PseudoTerminal& terminal = start({"replay", "1"});
    terminal.await("Space pause");
    terminal.type("++++++");
    terminal.await("step back");
    terminal.type(keys::left);
    terminal.await("20/22");
    terminal.await("Moves  10");
    terminal.type(std::string(12, ',') + "..");
    terminal.await(" 4/22");
    terminal.await("Moves  2");
    terminal.type(" ");
    terminal.await("End of the replay. Score 11");
    leave_ending(terminal);
}

TEST_F(Replays, EnterReplaysAScoreOfTheChooserAndOneWithNoRecordingSaysSo) {
    scratch.gamehost({"play", "gridworld", "--name", "Ann"}, winning_walk);
    write_text(scratch / "old.txt", "Bob\t99\n");
    ASSERT_EQ(scratch.gamehost({"import", "gridworld", "old.txt"}).status, 0);
    PseudoTerminal& terminal = start_chooser();
    terminal.click(terminal.find("  GridWorld"));
    terminal.type("sj\r");
    terminal.await("Score 2 has no recording");
    terminal.type("k\r++++++");
    terminal.await("End of the replay. Score 11 for Ann.");
    terminal.type("q");
    terminal.await("Enter replay");
    terminal.type("qq");
    expect_clean_exit(terminal);
}

TEST_F(Replays, TheEndScreenReplaysAScoreAndIsThereAfterwards) {
    scratch.gamehost({"play", "gridworld", "--name", "Ann"}, winning_walk);
    PseudoTerminal& terminal = start({"play", "gridworld"});
    terminal.await("Moves  0");
    terminal.type("nwnneennwwn");
    terminal.await("s scores");
    terminal.type("sk\r++++++");
    terminal.await("End of the replay. Score 11 for Ann.");
    terminal.type("qq");
    terminal.await("Enter play again");
    terminal.await("for tester");
    leave_ending(terminal);
}

TEST_F(Replays, AGameThatIsNotInstalledIsReplayedFromItsEndScreenAtAClick) {
    PseudoTerminal& terminal = start({"play", host::to_text(fixture("lamps"))});
    terminal.await("Esc pause");
    terminal.type(" ");
    terminal.await("s scores");
    terminal.click(terminal.find("1  tester"));
    terminal.await("End of the replay.");
}

}  // namespace
}  // namespace test
