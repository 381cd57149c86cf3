// Only what the player meant is a move.
#include "core/limits.hpp"
#include "on_terminal.hpp"

#include <thread>

namespace test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

class StrayInput : public OnTerminal {
protected:
    static std::string pasted(const std::string& text) { return "\x1b[200~" + text + "\x1b[201~"; }

    /// After start_maze(): steps west, and expects that to be the second move of a run that goes
    /// on.
    static void expect_no_move_was_made(PseudoTerminal& terminal) {
        terminal.type("w");
        terminal.await("Moves  2");
        terminal.await("↑ north   → east");
    }
};

TEST_F(StrayInput, AnActionThatQuitsIsAskedAboutAndOnlyYesEndsTheGame) {
    PseudoTerminal& terminal = start_maze();
    for (const std::string_view answer : {keys::enter, keys::escape, std::string_view{"qn"}}) {
        // The y was typed before the question, and so is no answer to it.
        terminal.type("qy");
        terminal.await("End this game?");
        terminal.type(answer);
        terminal.await_absence("End this game?");
    }
    expect_no_move_was_made(terminal);
    quit(terminal);
    leave_ending(terminal);
}

TEST_F(StrayInput, QuittingFromTheListOfKeysIsAskedAboutToo) {
    PseudoTerminal& terminal = start({"play", "erebor"});
    terminal.await("0 quit");
    terminal.type(keys::control('k') + "0");
    terminal.await("End this game?");
}

TEST_F(StrayInput, AnAltChordIsNoKey) {
    PseudoTerminal& terminal = start_maze();
    terminal.type(std::string{keys::escape} + "e\x1b[1;3B");
    expect_no_move_was_made(terminal);
}

TEST_F(StrayInput, AnArrowThatArrivesInPiecesIsOneKey) {
    PseudoTerminal& terminal = start_maze({{"ESCDELAY", "60000"}});
    for (const char* piece : {"\x1b", "[", "D"}) {
        std::this_thread::sleep_for(150ms);
        terminal.type(piece);
    }
    terminal.await("Moves  2");
    EXPECT_THAT(terminal.output(), Not(HasSubstr("Paused")));
}

TEST_F(StrayInput, ASequenceThatHasBegunIsWaitedForEvenIfEscIsQuick) {
    PseudoTerminal& terminal = start_maze({{"ESCDELAY", "0"}});
    terminal.type("\x1b[");
    std::this_thread::sleep_for(40ms);
    terminal.type("D");
    terminal.await("Moves  2");
}

TEST_F(StrayInput, APasteMakesNoMove) {
    PseudoTerminal& terminal = start_maze();
    terminal.type(pasted("we went north, and then quit\r"));
    terminal.await("A paste makes no move.");
    expect_no_move_was_made(terminal);
}

TEST_F(StrayInput, APasteIsTextAtAPromptAndItsLineBreaksAnswerNothing) {
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("ENTER YOUR NAME");
    terminal.type(pasted(std::string(host::limits::command_bytes + 9, 'x')));
    terminal.await("too long to paste");
    terminal.type(pasted("Ann\r\nLee\r") + "s");
    terminal.await("› Ann Lees");
}

TEST_F(StrayInput, APasteChoosesNothingInTheChooserButFillsANumber) {
    PseudoTerminal& terminal = start_chooser();
    terminal.type(pasted("q\r") + keys_down_to("Asteroids") + "o" + pasted("17\r"));
    terminal.await("‹ 17 ›");
}

}  // namespace
}  // namespace test
