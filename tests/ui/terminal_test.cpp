// What the host does to a terminal, and what terminals do to the host.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>

namespace test {
namespace {

using std::chrono::milliseconds;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Terminal : public OnTerminal {
protected:
    void expect_maze_to_be_saved() {
        PseudoTerminal& terminal = start({"resume"});
        terminal.await("Moves  1");
        EXPECT_THAT(terminal.screen(), HasSubstr("GridWorld"));
    }
};

/// The lines of a process's status that have `word` in them.
std::string status_lines(int process, std::string_view word) {
    std::ifstream status{"/proc/" + std::to_string(process) + "/status"};
    std::string found;
    for (std::string line; std::getline(status, line);) {
        found += line.find(word) == std::string::npos ? "" : line;
    }
    return found;
}

TEST_F(Terminal, IsTakenOverForAGameAndGivenBackAfterCtrlC) {
    PseudoTerminal& terminal = start_maze();
    EXPECT_THAT(terminal.changes(),
                ElementsAre("changed modes", "alternate screen", "hidden cursor", "bracketed paste",
                            "mouse", "decimal mouse"));
    terminal.type(keys::control('c'));
    expect_clean_exit(terminal);
    EXPECT_THAT(scratch.gamehost({"resume"}).status, 1);
}

TEST_F(Terminal, IsGivenBackAfterSigtermOrSighupAndTheRunIsSaved) {
    for (const int signal : {SIGTERM, SIGHUP}) {
        PseudoTerminal& terminal = start_maze();
        kill(terminal.id(), signal);
        expect_clean_exit(terminal);
        EXPECT_THAT(terminal.screen(), HasSubstr("Saved."));
        expect_maze_to_be_saved();
    }
}

TEST_F(Terminal, IsGivenBackWhenTheHostItselfDies) {
    for (const int signal : {SIGABRT, SIGQUIT}) {
        PseudoTerminal& terminal = start_maze();
        kill(terminal.id(), signal);
        expect_clean_exit(terminal, 128 + signal);
        expect_maze_to_be_saved();
    }
}

TEST_F(Terminal, IsGivenBackAfterAPluginsCrashWithTheCauseLeftOnShow) {
    drop_in_mischief(scratch);
    PseudoTerminal& terminal = start({"play", "mischief"});
    terminal.await("c crash");
    terminal.type("c");
    terminal.await("The game failed");
    leave_ending(terminal, 3);
    EXPECT_THAT(terminal.screen(), HasSubstr("crashed"));
}

TEST_F(Terminal, ClosingItSavesTheRun) {
    PseudoTerminal& terminal = start_maze();
    terminal.hang_up();
    EXPECT_EQ(terminal.wait(), 0);
    expect_maze_to_be_saved();
}

TEST_F(Terminal, CtrlZGivesItBackAndFgDrawsTheGameAgain) {
    Command shell = scratch.command({});
    shell.words.insert(shell.words.begin(),
                       {"sh", "-mc", R"("$0" play gridworld; echo at the shell; read x; fg)"});
    PseudoTerminal terminal{shell};
    terminal.await("Moves  0");
    terminal.type(keys::control('z'));
    terminal.await("at the shell");
    EXPECT_THAT(terminal.changes(), IsEmpty());

    terminal.type(keys::enter);
    terminal.await("Moves  0");
    terminal.type("n");
    terminal.await("Moves  1");
    EXPECT_THAT(terminal.changes(),
                ElementsAre("changed modes", "alternate screen", "hidden cursor", "bracketed paste",
                            "mouse", "decimal mouse"));
    quit(terminal);
    leave_ending(terminal);
}

TEST_F(Terminal, AResizeToOneByOneAndBackLeavesTheSamePicture) {
    PseudoTerminal& terminal = start_maze();
    const std::string picture = terminal.screen();
    for (const auto& [width, height] : {std::pair{1, 1}, {200, 2}, {3, 60}, {33, 9}}) {
        terminal.resize(width, height);
        const std::size_t before = terminal.output().size();
        terminal.await([&] { return terminal.output().size() > before; }, "a new picture");
    }
    terminal.resize(80, 24);
    terminal.await([&] { return terminal.screen() == picture; }, "the first picture");

    terminal.resize(1, 1);
    terminal.type("w");
    terminal.resize(80, 24);
    terminal.await("Moves  2");
}

TEST_F(Terminal, BothArrowEncodingsAndTheKeypadMove) {
    PseudoTerminal& terminal = start({"play", "erebor"});
    terminal.await("0 quit");
    const PseudoTerminal::Place labels = terminal.find("0 1 2 3");
    PseudoTerminal::Place bilbo{labels.column + 2 * 14, labels.row + 1};
    for (const std::string_view south : {"\x1b[B", "\x1bOB", "\x1b[1;5B", "\x1bOr", "2"}) {
        terminal.type(south);
        ++bilbo.row;
        terminal.await([&] { return terminal.cell(bilbo).text == "H"; }, "a step south");
    }
}

TEST_F(Terminal, WithNoColorTheBoardIsToldApartByItsGlyphs) {
    PseudoTerminal& terminal = start_maze({{"NO_COLOR", "1"}});
    EXPECT_TRUE(terminal.cell(terminal.find("@")).is_reversed);
    terminal.type(way_to_gold.substr(1));
    terminal.await("#### G   ·   D  #### D   ·  ####");
    terminal.await("Esc exit");
    for (int place = 0; place < columns * rows; ++place) {
        ASSERT_FALSE(terminal.cell({place % columns, place / columns}).is_coloured) << place;
    }
}

TEST_F(Terminal, InTheCLocaleEveryByteIsAscii) {
    PseudoTerminal& terminal = start_chooser({{"LC_ALL", "C"}});
    terminal.await("Up/Down choose");
    terminal.type(keys_down_to("Asteroids") + "?");
    terminal.await("University");
    terminal.type("q\x1b[H" + keys_down_to("Erebor") + "\r");
    terminal.await("Up north");
    terminal.type(keys::escape);
    terminal.await("Paused");
    terminal.type(keys::control('c'));
    expect_clean_exit(terminal);
    EXPECT_TRUE(
        std::ranges::all_of(terminal.output(), [](char byte) { return (byte & 0x80) == 0; }));
}

TEST_F(Terminal, ADumbOneGetsPlainTextAndAnUnknownOneIsToldWhy) {
    for (const char* name : {"dumb", "no-such-terminal", ""}) {
        PseudoTerminal& terminal = start({"play", "gridworld"}, {{"TERM", name}});
        terminal.await("Type N, E, S or W");
        terminal.type("q\r");
        expect_clean_exit(terminal);
        EXPECT_THAT(terminal.output(), Not(Contains('\x1b'))) << name;
        const std::string reason =
            "no terminfo entry for TERM=\"" + std::string{name} + "\". The game is in plain text.";
        EXPECT_EQ(terminal.output().find(reason) != std::string::npos,
                  name != std::string_view{"dumb"})
            << terminal.output();
    }
}

TEST_F(Terminal, AskingForItWhereThereIsNoneSaysSoAndPlaysInPlain) {
    const Finished finished = scratch.gamehost({"play", "gridworld", "--ui", "terminal"}, "q\n");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.out, HasSubstr("Type N, E, S or W"));
    EXPECT_THAT(finished.err, HasSubstr("plain text"));
}

TEST_F(Terminal, OnesWithFewColoursOrNoneAreStillPlayable) {
    for (const char* name : {"vt100", "linux", "screen"}) {
        PseudoTerminal& terminal = start({"play", "gridworld"}, {{"TERM", name}});
        terminal.await("Moves  0");
        terminal.type(way_to_gold);
        terminal.await("You won");
        leave_ending(terminal);
    }
}

TEST_F(Terminal, InsertModeOrAScrollingRegionThatWasLeftOnDoesNotSpoilThePicture) {
    const auto picture_after = [&](const std::string& modes) {
        Command shell = scratch.command({});
        shell.words.insert(shell.words.begin(),
                           {"sh", "-c", "printf '" + modes + R"('; exec "$0" play gridworld)"});
        PseudoTerminal terminal{shell, 60, 16};
        terminal.await("Moves  0");
        terminal.type("nee");
        terminal.await("Moves  3");
        // A frame is one write, so all of it has come by the time that the host has gone.
        kill(terminal.id(), SIGKILL);
        terminal.wait();
        return terminal.screen();
    };
    const std::string usual = picture_after("");
    EXPECT_EQ(picture_after("\x1b[4h"), usual);
    EXPECT_EQ(picture_after("\x1b[3;8r"), usual);
}

TEST_F(Terminal, ACornerThatWouldScrollIsFilledByAnInsertion) {
    columns = 60;
    const PseudoTerminal& terminal = start_maze({{"TERM", "ansi"}});
    EXPECT_THAT(terminal.screen(), testing::EndsWith("q quit\n"));
    EXPECT_THAT(terminal.output(), HasSubstr("\x1b[1@"));
}

TEST_F(Terminal, AGameThatWaitsForAKeyIsNeverWoken) {
    PseudoTerminal& terminal = start_maze();
    terminal.await([&] { return !status_lines(terminal.id(), "(sleeping)").empty(); }, "sleep");
    // Falling asleep is itself counted, a moment after it shows.
    terminal.receive(milliseconds{100});
    const std::string switches = status_lines(terminal.id(), "ctxt_switches");
    ASSERT_THAT(switches, Not(IsEmpty()));
    EXPECT_FALSE(terminal.receive(milliseconds{1100}));
    EXPECT_EQ(status_lines(terminal.id(), "ctxt_switches"), switches);
}

TEST_F(Terminal, EachMoveInGridWorldTakesAtMost150Bytes) {
    for (const int height : {16, 24}) {
        rows = height;
        PseudoTerminal& terminal = start({"play", "gridworld"});
        terminal.await("q quit");
        int moves = 0;
        for (const char key : std::string_view{"newwnneennww"}) {
            const std::size_t before = terminal.output().size();
            terminal.type({&key, 1});
            terminal.await("Moves  " + std::to_string(++moves));
            while (terminal.receive(milliseconds{10})) {
            }
            EXPECT_LE(terminal.output().size() - before, 150) << "move " << moves;
        }
    }
}

}  // namespace
}  // namespace test
