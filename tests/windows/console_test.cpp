// The console, which Wine shows on a pseudo-terminal.
#include "support/pseudo_terminal.hpp"
#include "wine.hpp"

namespace test {
namespace {

using Console = WineTest;

/// Wine takes over the keyboard in a thread of its own, some time after a program first reads it.
/// Keys typed before then would be echoed and edited by the terminal, so this waits.
struct WineConsole : PseudoTerminal {
    explicit WineConsole(const Command& command) : PseudoTerminal{command} {
        await([&] { return testing::Value(changes(), testing::Contains("changed modes")); },
              "Wine to take the keyboard");
    }
};

TEST_F(Console, TheChooserStartsEreborWhoseKeysMoveUndoAndPause) {
    WineConsole console{command({})};
    console.await("Wizards, Thieves and Knights");
    console.await("q exit");
    console.await_absence("Loading");
    for (const std::string& id : bundled_games()) {
        if (id < "erebor") {
            console.type(keys::down);
        }
    }
    console.await("› Erebor");
    console.type(keys::enter);
    console.await("0 quit");
    const PseudoTerminal::Place door = console.find("H  ");
    EXPECT_TRUE(console.cell(console.find("■")).is_coloured);
    const auto await_bilbo = [&](int row) {
        console.await([&] { return console.cell({door.column, row}).text == "H"; }, "Bilbo");
    };

    console.type(keys::down);
    await_bilbo(door.row + 1);
    console.type("j");
    await_bilbo(door.row + 2);
    console.type(keys::control('u'));
    await_bilbo(door.row + 1);
    console.type(keys::escape);
    console.await("Save and leave");
}

TEST_F(Console, LeavingClearsThePictureAndRestoresTheTerminal) {
    WineConsole console{command({"play", "erebor"})};
    console.await("0 quit");
    console.type(keys::escape);
    console.await("Save and leave");
    console.type("s");
    EXPECT_EQ(console.wait(), 0);
    EXPECT_TRUE(console.shows("Saved.")) << console.screen();
    EXPECT_FALSE(console.shows("Bilbo")) << console.screen();
    EXPECT_THAT(console.changes(), testing::IsEmpty());
}

TEST_F(Console, ANameIsTypedAndEditedInAnyAlphabet) {
    WineConsole console{command({"play", "wtk", "--record", "run.jsonl"})};
    console.await("ENTER YOUR NAME");
    console.type("Zoë 李Жx");
    console.await("Жx");
    EXPECT_EQ(console.find("Ж").column, console.find("李").column + 2) << console.screen();
    console.type(keys::backspace);
    console.await_absence("Жx");
    console.type(keys::enter);
    console.await_absence("ENTER YOUR NAME");
    console.type(keys::control('c'));
    EXPECT_EQ(console.wait(), 0);
    EXPECT_THAT(read_text(scratch / "run.jsonl"), testing::HasSubstr("\"Zoë 李Ж\""));
}

TEST_F(Console, SnakeMovesByItself) {
    WineConsole console{command({"play", "snake"})};
    console.await("Esc pause");
    console.type(keys::up);
    console.await("again");
}

TEST_F(Console, WithNoColorNothingHasAHue) {
    Command erebor = command({"play", "erebor"});
    erebor.environment["NO_COLOR"] = "1";
    WineConsole console{erebor};
    console.await("0 quit");
    EXPECT_FALSE(console.cell(console.find("■")).is_coloured);
}

TEST_F(Console, TheRunnerHasNoConsoleAndItsCrashIsReportedOnTheHosts) {
    drop_in("mischief.dll", mischief_dll("in create console"));
    WineConsole console{command({"play", "mischief"})};
    console.await("console: refused");
    console.type("c");
    console.await("access violation");
    console.type(keys::escape);
    EXPECT_EQ(console.wait(), 3);
    EXPECT_THAT(console.changes(), testing::IsEmpty());
}

TEST_F(Console, PlainPlayReadsLinesAndLeavesOnControlCOrD) {
    drop_in("mischief.dll", mischief_dll());
    for (const std::string& leave : {keys::control('c'), keys::control('d')}) {
        WineConsole console{command({"play", "mischief", "--ui", "plain"})};
        console.await("Count: 0");
        console.type("é\r");
        console.await("Count: 1");
        console.type(leave);
        EXPECT_EQ(console.wait(), 0);
    }
    EXPECT_EQ(scratch.sql("SELECT score FROM high_scores"), "1\n1\n");
}

}  // namespace
}  // namespace test
