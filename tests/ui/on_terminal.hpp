// The built host, on a pseudo-terminal.
#pragma once

#include "support/gridworld_walk.hpp"
#include "support/pseudo_terminal.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <gamehost/words.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace test {

class OnTerminal : public testing::Test, protected GridWorldWalk {
protected:
    PseudoTerminal& start(std::vector<std::string> arguments,
                          std::map<std::string, std::string> environment = {}) {
        Command command = scratch.command(std::move(arguments));
        command.environment.merge(environment);
        return terminal_.emplace(command, columns, rows);
    }

    /// Starts GridWorld, and makes its first move.
    PseudoTerminal& start_maze(std::map<std::string, std::string> environment = {}) {
        PseudoTerminal& terminal = start({"play", "gridworld"}, std::move(environment));
        terminal.await("Moves  0");
        terminal.type("n");
        terminal.await("Moves  1");
        terminal.await("west");
        return terminal;
    }

    /// Opens the chooser, and waits until its list has stopped growing.
    PseudoTerminal& start_chooser(std::map<std::string, std::string> environment = {}) {
        PseudoTerminal& terminal = start({}, std::move(environment));
        terminal.await(
            [&] {
                return terminal.shows("Wizards") && terminal.shows("q exit") &&
                       !terminal.shows("Loading");
            },
            "every game");
        return terminal;
    }

    /// The keys that move down from the top of the chooser to a game.
    static std::string keys_down_to(const std::string& title) {
        std::string keys;
        for (const std::string& id : bundled_games()) {
            keys += id < gamehost::lowercase(title) ? "j" : "";
        }
        return keys;
    }

    /// Waits for the host to exit, and expects the terminal to be as it was.
    static void expect_clean_exit(PseudoTerminal& terminal, int status = 0) {
        EXPECT_EQ(terminal.wait(), status) << terminal.screen();
        EXPECT_THAT(terminal.changes(), testing::IsEmpty());
    }

    /// Presses the key of a game's quit action, and answers the host's question.
    static void quit(PseudoTerminal& terminal) {
        terminal.type("q");
        terminal.await("End this game?");
        terminal.type("y");
    }

    /// Leaves the end screen.
    static void leave_ending(PseudoTerminal& terminal, int status = 0) {
        terminal.await("Esc exit");
        terminal.type(keys::escape);
        expect_clean_exit(terminal, status);
    }

    Scratch scratch;
    int columns = 80;
    int rows = 24;

private:
    std::optional<PseudoTerminal> terminal_;
};

}  // namespace test
