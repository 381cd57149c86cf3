// The computer's turn and the hint key, on a terminal.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"

#include <set>

namespace test {
namespace {

class OpponentOnScreen : public OnTerminal {
protected:
    void SetUp() override { drop_in_pile(scratch); }

    /// On a busy machine a search may run out of its second, so this asks until one does not.
    static void ask_for_hint(PseudoTerminal& terminal) {
        terminal.await("hint");
        terminal.type(keys::control('t'));
        terminal.await(
            [&] {
                if (terminal.shows("found nothing") || terminal.shows("No hint came")) {
                    terminal.type(keys::control('t'));
                }
                return terminal.shows("Hint: ");
            },
            "a hint");
    }
};

TEST_F(OpponentOnScreen, KeysThatAreTypedWhileTheComputerThinksAreKept) {
    PseudoTerminal& terminal = start({"play", "pile"});
    terminal.await("Your turn.");
    terminal.type("12");
    terminal.await("left 4.");
    terminal.await("The computer played 2. Your turn.");
}

TEST_F(OpponentOnScreen, ALongSearchCanBeUndonePausedAndLeft) {
    PseudoTerminal& terminal = start({"play", "pile", "--strength", "hard", "--set", "stones=900",
                                      "--set", "quirk=search-is-slow"});
    terminal.await("Your turn.");
    terminal.type("1");
    terminal.await("The computer (hard) is thinking");
    terminal.type(keys::control('u'));
    terminal.await("Your turn.");
    terminal.type("1");
    terminal.await("is thinking");
    terminal.type(keys::escape);
    terminal.await("Save and leave");
    terminal.type("s");
    expect_clean_exit(terminal);
}

TEST_F(OpponentOnScreen, TheChooserAsksWhomToPlayAgainst) {
    PseudoTerminal& terminal = start_chooser();
    terminal.type(keys_down_to("four") + std::string{keys::enter});
    terminal.await("The computer, hard");
    terminal.type("f");
    terminal.await("Player 1's turn.");
    terminal.type("4");
    terminal.await("Player 2's turn.");
}

TEST_F(OpponentOnScreen, AHintMarksItsCellUntilTheNextMoveAndTheRunAsAssisted) {
    write_text(scratch / "pack", "#######\n#@ $ .#\n#######\n");
    PseudoTerminal& terminal = start({"play", "sokoban", "--set", "pack=pack"});
    const auto fills = [&] {
        std::set<int> seen;
        for (int row = 2; row < rows - 3; ++row) {
            for (int column = 0; column < columns; ++column) {
                seen.insert(terminal.cell({column, row}).fill);
            }
        }
        return seen.size();
    };
    terminal.await("quit");
    const std::size_t usual = fills();
    ask_for_hint(terminal);
    terminal.await("Hint: right.");
    terminal.await("assisted");
    terminal.await([&] { return fills() == usual + 1; }, "a cell in a new colour");
    terminal.type(keys::right);
    terminal.await_absence("Hint: ");
    terminal.await([&] { return fills() == usual; }, "the usual colours");
}

TEST_F(OpponentOnScreen, AHintMovesTheCursorToItsCell) {
    PseudoTerminal& terminal = start({"play", "four", "--against", "human"});
    terminal.await("Player 1's turn.");
    terminal.type("171717");
    ask_for_hint(terminal);
    terminal.type(keys::enter);
    terminal.await("Red wins");
}

TEST_F(OpponentOnScreen, AGameWithoutHintsSaysSo) {
    PseudoTerminal& terminal = start_maze();
    terminal.type(keys::control('t'));
    terminal.await("There are no hints here.");
}

}  // namespace
}  // namespace test
