// While the host is busy, the screen says why, and the player can stop it.
#include "tally/tally_test.hpp"
#include "ui/on_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class Waits : public OnTerminal {
protected:
    Waits() {
        install_tally(scratch, 40);
        EXPECT_EQ(scratch.gamehost({"play", "tally"}).status, 0);
    }

    /// Makes the winning move, which cannot be stored yet.
    PseudoTerminal& win_while_locked() {
        PseudoTerminal& terminal = start({"play", "tally"});
        terminal.await("total 0");
        terminal.type("a\ra\ra\r");
        terminal.await("Waiting for another program to unlock the scores. Esc cancels.");
        EXPECT_THAT(terminal.screen(), HasSubstr("total 120"));
        return terminal;
    }
};

TEST_F(Waits, ALockedDatabaseIsNamedOverTheLastFrameAndTheScoreFollows) {
    auto lock = lock_database(scratch);
    PseudoTerminal& terminal = win_while_locked();
    lock.reset();
    terminal.await("rank 1 of 2");
}

TEST_F(Waits, EscEndsTheWaitForALockAndTheScoreIsKept) {
    auto lock = lock_database(scratch);
    PseudoTerminal& terminal = win_while_locked();
    terminal.type(keys::escape);
    terminal.await("It is kept");
    leave_ending(terminal, 1);
    lock.reset();
    EXPECT_THAT(scratch.gamehost({"scores", "tally"}).out, HasSubstr("120"));
}

TEST_F(Waits, ABotGetsTheLastFrameBeforeTheWaitForALock) {
    auto lock = lock_database(scratch);
    Process host{scratch.command({"play", "tally", "--ui", "json"})};
    host.send("a\na\na\n");
    host.await_output("total 120");
    host.await_error("Waiting for another program");
    lock.reset();
    EXPECT_THAT(host.finish().err, HasSubstr("rank 1 of 2"));
}

TEST_F(Waits, ASlowUndoShowsHowFarItIsAndEscLeavesTheRunAsItWas) {
    PseudoTerminal& terminal = start({"play", "tally"});
    terminal.await("total 0");
    for (int move = 0; move < 60; ++move) {
        terminal.type("think\r");
    }
    terminal.type("a\r");
    terminal.await("total 40");
    terminal.type("\x15");
    terminal.await("of 60. Esc cancels.");
    terminal.type(keys::escape);
    terminal.await("Cancelled.");
    terminal.type("a\ra\r");
    terminal.await("rank 1 of 2");
    EXPECT_EQ(scratch.sql("SELECT score, assisted FROM high_scores WHERE rank = 1"), "120|0\n");
}

}  // namespace
}  // namespace test
