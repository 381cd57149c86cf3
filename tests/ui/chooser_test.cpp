// Bare `gamehost` on a terminal.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class Chooser : public OnTerminal {
protected:
    /// Opens the chooser, and moves down to a game.
    PseudoTerminal& choose(const std::string& title) {
        PseudoTerminal& terminal = start_chooser();
        terminal.type(keys_down_to(title));
        terminal.await("› " + title);
        return terminal;
    }
};

TEST_F(Chooser, ShowsTheGamesAndTheSelectedOnesSummaryRulesAndScores) {
    scratch.gamehost({"play", "gridworld", "--name", "Ann"}, winning_walk);
    PseudoTerminal& terminal = choose("GridWorld");
    for (const char* text : {"Asteroids", "Erebor", "Snake", "Wizards, Thieves and Knights",
                             "Find the chest of gold", "lies somewhere", "1  Ann"}) {
        terminal.await(text);
    }
    terminal.type("q");
    expect_clean_exit(terminal);
}

TEST_F(Chooser, OffersTodaysGameAndTheOpenContests) {
    scratch.gamehost(
        {"contest", "new", "cup", "gridworld", "--attempts", "1", "--until", "2999-01-01"});
    scratch.gamehost({"contest", "new", "past", "gridworld", "--until", "2020-01-01"});
    PseudoTerminal& terminal = choose("GridWorld");
    terminal.await("The contest cup is open.");
    terminal.type("t");
    terminal.await("cup: 1 of 1 attempt left");
    terminal.type("\r");
    terminal.await("attempt 1 of 1");
    EXPECT_THAT(terminal.screen(), testing::Not(HasSubstr("undo")));
    terminal.type("\x15");
    terminal.await("allows no undo");
    terminal.type(std::string{way_to_gold});
    terminal.await("Score 11 (contest cup)");
    EXPECT_THAT(terminal.screen(), testing::Not(HasSubstr("again")));
    terminal.type(keys::escape);
    terminal.await("d daily");
    terminal.type("d");
    terminal.await("This is the daily game of 2");
}

TEST_F(Chooser, WideCharactersInNamesKeepTheTableAligned) {
    write_text(scratch / "old.txt", "山田太郎\t333\nZoe\u0308\t222\nAnn\t111\n");
    ASSERT_EQ(scratch.gamehost({"import", "wtk", "old.txt"}).status, 0);
    PseudoTerminal& terminal = choose("Wizards");
    terminal.await("111");
    EXPECT_EQ(terminal.find("山田太郎").column, terminal.find("Ann").column);
    EXPECT_EQ(terminal.find("333").column, terminal.find("111").column);
    EXPECT_EQ(terminal.find("222").column, terminal.find("111").column);
}

TEST_F(Chooser, ANameKeepsItsSpacingMarksAndAJoinedEmojiTakesTwoColumns) {
    write_text(scratch / "old.txt", "किरण\t333\n👨\u200D👩\u200D👧Lee\t222\nAnn\t111\n");
    ASSERT_EQ(scratch.gamehost({"import", "wtk", "old.txt"}).status, 0);
    PseudoTerminal& terminal = choose("Wizards");
    terminal.await("111");
    EXPECT_THAT(terminal.screen(), HasSubstr("किरण"));
    // The cells are read one by one, so the columns are the terminal's own.
    const auto [names, last_row] = terminal.find("Ann");
    const int scores = terminal.find("111").column;
    EXPECT_EQ(terminal.cell({scores, last_row - 2}).text, "3");
    EXPECT_EQ(terminal.cell({scores, last_row - 1}).text, "2");
    EXPECT_EQ(terminal.cell({names + 2, last_row - 1}).text, "L");

    const std::string table = scratch.gamehost({"scores", "wtk"}).out;
    EXPECT_THAT(table, testing::AllOf(HasSubstr("किरण      333"), HasSubstr("👧Lee     222"),
                                      HasSubstr("Ann       111")));
}

TEST_F(Chooser, DatesSayThatTheyAreUtcThereAndInText) {
    scratch.gamehost({"play", "gridworld"}, "n\nw\nn\nn\ne\ne\nn\nn\nw\nw\nn\n");
    EXPECT_THAT(scratch.gamehost({"scores", "gridworld"}).out, HasSubstr("Date (UTC)"));
    choose("GridWorld").await("dates in UTC");
}

TEST_F(Chooser, OptionsAreCheckedAndThenUsed) {
    PseudoTerminal& terminal = choose("Wizards");
    terminal.type("o");
    terminal.await("player_health");
    terminal.type("0\r");
    terminal.await("\"0\"");
    terminal.type("42\r");
    terminal.await("ENTER YOUR NAME");
    terminal.type("Ann\r");
    terminal.await("42/42");
}

TEST_F(Chooser, ALibraryThatIsDroppedInAppearsAndABrokenOneGivesItsReason) {
    PseudoTerminal& terminal = choose("2048");
    write_text(scratch.data().plugins() / "junk.so", "This is no library at all.\n");
    terminal.await("! junk.so");
    terminal.type(keys::up);
    terminal.await("junk.so did not load");
    terminal.await("not a");

    drop_in_mischief(scratch);
    terminal.await("Mischief");
    terminal.type("\x1b[H" + keys_down_to("Mischief"));
    terminal.await("Misbehaves to order.");
    terminal.type(keys::enter);
    terminal.await("Count: 0");
}

TEST_F(Chooser, TakesKeysWhileALibraryIsLoading) {
    scratch.gamehost({"list"});
    drop_in_mischief(scratch, "sleep");
    // With no sandbox there is no time limit, so it goes on loading for as long as the test lasts.
    PseudoTerminal& terminal = start({"--no-sandbox"});
    terminal.await("Loading 1 game…");
    terminal.type(keys_down_to("Erebor"));
    terminal.await("› Erebor");
    terminal.type("q");
    expect_clean_exit(terminal);
}

TEST_F(Chooser, TheSelectionStaysAtTheTopWhileGamesAreLoading) {
    drop_in_mischief(scratch, "sleep");
    PseudoTerminal& terminal = start({"--no-sandbox"});
    terminal.await("Loading 1 game…");
    terminal.await("› 2048");
    // This copy of Snake has an id that comes before every other.
    write_text(scratch.data().plugins() / "00001.so",
               replaced(read_text(built().games() / "snake.so"), "snake", "00001"));
    terminal.await("› Snake");
}

TEST_F(Chooser, ARunThatWasSavedAndLeftCanBeContinuedOrBegunAfresh) {
    PseudoTerminal& terminal = choose("GridWorld");
    terminal.type("\rnw");
    terminal.await("Moves  2");
    terminal.type(keys::escape);
    terminal.await("Save and leave");
    terminal.type("s");
    terminal.await("Enter continue");

    terminal.type(keys::enter);
    terminal.await("Moves  2");
    terminal.type(keys::escape);
    terminal.await("Save and leave");
    terminal.type("s");
    terminal.await("n new");
    terminal.type("n");
    terminal.await("Moves  0");
}

TEST_F(Chooser, APluginsCrashLeadsBackToItAndTheRunGoesOnFromJustBefore) {
    drop_in_mischief(scratch);
    PseudoTerminal& terminal = choose("Mischief");
    terminal.type("\rssc");
    terminal.await("Esc games");
    EXPECT_THAT(terminal.screen(), HasSubstr("crashed"));
    terminal.type(keys::escape);
    terminal.await("Enter continue");
    terminal.type(keys::enter);
    terminal.await("Count: 2");
}

TEST_F(Chooser, AGameThatCannotStartSaysWhyAndLeadsBackToIt) {
    drop_in_mischief(scratch, "in create crash");
    PseudoTerminal& terminal = choose("Mischief");
    terminal.type(keys::enter);
    terminal.await("Esc games");
    EXPECT_THAT(terminal.screen(), HasSubstr("create"));
    terminal.type(keys::escape);
    terminal.await("› Mischief");
}

}  // namespace
}  // namespace test
