// The mouse and the keyboard's cursor, on a terminal.
#include "on_terminal.hpp"

#include <nlohmann/json.hpp>

namespace test {
namespace {

using testing::ElementsAre;
using Button = PseudoTerminal::Button;

class Mouse : public OnTerminal {
protected:
    static void click(PseudoTerminal& terminal, std::string_view text,
                      Button button = Button::left) {
        terminal.await(text);
        terminal.click(terminal.find(text), button);
    }

    /// Ends the game, and returns the commands in its recording.
    std::vector<std::string> commands_of(PseudoTerminal& terminal) const {
        // Ctrl-C is a signal, and would overtake what was typed before it.
        terminal.type("?");
        terminal.await("scroll");
        terminal.type(keys::control('c'));
        expect_clean_exit(terminal);
        std::vector<std::string> commands;
        for (const std::string& line : lines_of(read_text(scratch / "run.jsonl"))) {
            if (const auto event = nlohmann::json::parse(line); event.contains("command")) {
                commands.push_back(event["command"]);
            }
        }
        return commands;
    }
};

TEST_F(Mouse, BothButtonsAndTheCursorNameTheSameCell) {
    PseudoTerminal& terminal =
        start({"play", "mines", "--seed", "1", "--record", "run.jsonl"}, {{"LC_ALL", "C"}});
    terminal.await("f flag");
    terminal.type(std::string{keys::left}.append(keys::left).append(keys::up) + "f");
    terminal.await("F]");
    const auto flag = terminal.find("F]");
    terminal.type("jjj");
    terminal.click(flag, Button::right);
    terminal.click(flag);
    terminal.type(std::string{keys::right}.append(keys::enter));
    EXPECT_THAT(commands_of(terminal), ElementsAre("flag 3 4", "flag 3 4", "open 3 4", "open 4 4"));
}

TEST_F(Mouse, AnActionIsClickedInTheLegendAndAStrayClickOrWheelIsNoMove) {
    PseudoTerminal& terminal = start({"play", "gridworld", "--record", "run.jsonl"});
    terminal.await("Moves  0");
    click(terminal, "Moves");
    click(terminal, "Moves", Button::wheel_down);
    click(terminal, "north", Button::right);
    click(terminal, "north");
    terminal.await("Moves  1");
    EXPECT_THAT(commands_of(terminal), ElementsAre("N"));
}

TEST_F(Mouse, AMenuTakesAClickAndClosesAtOneOutsideIt) {
    PseudoTerminal& terminal = start_maze();
    click(terminal, "pause");
    terminal.await("Save and leave");
    terminal.click({0, 12});
    terminal.await_absence("Save and leave");
    terminal.type(keys::escape);
    click(terminal, "Save and leave");
    expect_clean_exit(terminal);
    EXPECT_TRUE(terminal.shows("Saved.")) << terminal.screen();
}

TEST_F(Mouse, TheChooserSelectsWithTheWheelOrAClickAndPlaysAtTheNext) {
    PseudoTerminal& terminal = start_chooser();
    click(terminal, "  Erebor");
    terminal.await("› Erebor");
    click(terminal, "› Erebor", Button::wheel_down);
    terminal.await_absence("› Erebor");
    click(terminal, "  GridWorld");
    click(terminal, "› GridWorld");
    terminal.await("Moves  0");
}

TEST_F(Mouse, TheWheelScrollsTheRules) {
    rows = 10;
    PseudoTerminal& terminal = start({"play", "erebor"});
    click(terminal, "rules");
    terminal.await("scroll");
    const std::string fourth = lines_of(terminal.screen()).at(4).substr(0, 40);
    terminal.click({5, 5}, Button::wheel_down);
    terminal.await([&] { return lines_of(terminal.screen()).at(1).starts_with(fourth); },
                   "the fourth line at the top");
}

}  // namespace
}  // namespace test
