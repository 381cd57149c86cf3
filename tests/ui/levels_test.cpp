// Levels and file options, in the chooser and on the end screen.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"

namespace test {
namespace {

class LevelScreens : public OnTerminal {
protected:
    LevelScreens() { drop_in_lamps(scratch); }

    PseudoTerminal& choose_lamps() {
        PseudoTerminal& terminal = start_chooser();
        terminal.click(terminal.find("  lamps"));
        terminal.await("Enter levels");
        return terminal;
    }

    static std::string line_with(const PseudoTerminal& terminal, std::string_view text) {
        return lines_of(terminal.screen()).at(static_cast<std::size_t>(terminal.find(text).row));
    }
};

TEST_F(LevelScreens, AWinOffersTheNextLevelThatCanBePlayedAndTheLastOffersNone) {
    PseudoTerminal& terminal = start({"play", "lamps", "--set", "level=2"});
    terminal.await("light");
    terminal.type(" l ");
    terminal.await("Enter next level");
    terminal.type(keys::enter);
    terminal.await("Esc pause");
    terminal.type("h ll ");
    terminal.await("Enter play again");
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select variant from high_scores order by id"), "..\n.*.\n");
}

TEST_F(LevelScreens, AnotherGoNeedsNoFileAndIsOfTheSameLevelWhateverTheFileNowHolds) {
    write_text(scratch / "pack.txt", "*.*\n");
    PseudoTerminal& terminal = start({"play", "lamps", "--set", "pack=pack.txt"});
    const auto win = [&] {
        terminal.await("Esc pause");
        terminal.type(" ");
        terminal.await("Enter play again");
    };
    win();
    write_text(scratch / "pack.txt", "*.**\n");
    terminal.type(keys::enter);
    win();
    remove(scratch / "pack.txt");
    terminal.type(keys::enter);
    win();
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select variant from high_scores"), "*.*\n*.*\n*.*\n");
}

TEST_F(LevelScreens, TheListMarksThePlayersWinsAndBeginsAtTheFirstThatIsLeft) {
    scratch.gamehost({"play", "lamps"}, "light 1\n");
    scratch.gamehost({"play", "lamps", "--set", "level=2", "--name", "Other"},
                     "light 1\nlight 2\n");
    PseudoTerminal& terminal = choose_lamps();
    terminal.type(keys::enter);
    terminal.await("1 of 4 won");
    terminal.await("Esc back");
    EXPECT_THAT(line_with(terminal, "1  Row ."), testing::HasSubstr("● won"));
    EXPECT_THAT(line_with(terminal, "› 2  Row .."), testing::Not(testing::HasSubstr("won")));
    terminal.type("j\r");
    terminal.await("Level 3 cannot be played: it has no dark lamp.");
    terminal.type("j\rh ll ");
    terminal.await("All lit");
    EXPECT_EQ(scratch.sql("select variant from high_scores where id = 3"), ".*.\n");
}

TEST_F(LevelScreens, TheOptionsTakeAFileAndSayWhatIsWrongWithOne) {
    write_text(scratch / "my pack.txt", "*.*\n");
    write_text(scratch / "empty.txt", "");
    PseudoTerminal& terminal = choose_lamps();
    terminal.type("o\rmissing.txt\r");
    terminal.await("No such file");
    terminal.type(keys::control('u') + "empty.txt\r\r");
    terminal.await("The pack is empty.");
    terminal.type("o'my pack.txt'\r");
    terminal.await("Enter play");
    terminal.type(keys::enter);
    terminal.await("› 1  Row *.*");
    terminal.type("\r ");
    terminal.await("All lit");
    EXPECT_EQ(scratch.sql("select variant from high_scores"), "*.*\n");
}

}  // namespace
}  // namespace test
