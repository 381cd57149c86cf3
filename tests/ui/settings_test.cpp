// The player's own settings, as a terminal applies them.
#include "on_terminal.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class OwnSettings : public OnTerminal {
protected:
    const Path file = scratch / "settings" / "gamehost" / "settings.ini";
};

TEST_F(OwnSettings, TheChooserSetsTheNameAndTheThemeAndKeepsTheOtherLines) {
    write_text(file, "# mine\n\n[snake]\nup = i\n");
    PseudoTerminal& terminal = start_chooser();
    terminal.type("p\rAnn\rj" + std::string{keys::right}.append(keys::right));
    terminal.await("‹ light ›");
    EXPECT_EQ(read_text(file), "# mine\nname = Ann\ntheme = light\n\n[snake]\nup = i\n");
    terminal.await([&] { return terminal.cell({0, 5}).fill != -1; }, "the theme's background");
    terminal.type("q");
    terminal.await("  GridWorld");
    terminal.click(terminal.find("  GridWorld"));
    terminal.type("\rnwnneennwwn");
    terminal.await("for Ann");
}

TEST_F(OwnSettings, TheyApplyOnATerminalDespiteABadLineAndNeverInPlain) {
    write_text(file, "name = Ann\nthem = dark\n[gridworld]\nnorth = i\nwset = x\n");
    PseudoTerminal& terminal = start({"play", "gridworld"});
    terminal.await("Line 2 is ignored");
    terminal.await("i north");
    terminal.type("x");
    terminal.await("\"wset\" is not open now.");
    terminal.type("iwiieeiiwwi");
    leave_ending(terminal);

    const Finished plain = scratch.gamehost({"play", "gridworld"}, winning_walk);
    EXPECT_THAT(plain.err, testing::Not(HasSubstr("ignored")));
    PseudoTerminal& plain_on_terminal = start({"play", "gridworld", "--ui", "plain"});
    plain_on_terminal.type(winning_walk);
    EXPECT_EQ(plain_on_terminal.wait(), 0);
    PseudoTerminal& named = start({"play", "gridworld", "--name", "Bob"});
    named.await("i north");
    named.type("iwiieeiiwwi");
    leave_ending(named);
    EXPECT_EQ(scratch.sql("select player from high_scores order by id"),
              "Ann\ntester\ntester\nBob\n");
}

TEST_F(OwnSettings, ABadLineIsNamedAlsoWhenTheHostAnswersTheGamesFirstQuestion) {
    write_text(file, "name = Ann\nthem = dark\n");
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("3 Wizard");
    terminal.await("Line 2 is ignored");
    terminal.type("1");
    terminal.await_absence("Line 2 is ignored");
}

TEST_F(OwnSettings, AHeadingThatIsASlipForTheGamesIdOrIsItsTitleIsNamed) {
    write_text(file, "[snake]\nup = i\n[gridwrld]\nnorth = i\n[Minesweeper]\nflag = m\n");
    start({"play", "gridworld"}).await("under [gridwrld]");
    start({"play", "mines"}).await("This game's heading is [mines].");
    PseudoTerminal& other = start({"play", "2048"});
    other.await("q quit");
    EXPECT_FALSE(other.shows("not used"));
}

TEST_F(OwnSettings, AFileThatCannotBeReadOrWrittenIsNamedAndStopsNothing) {
    create_directories(file);
    PseudoTerminal& terminal = start({});
    terminal.await("It is not a file.");
    terminal.type("pj" + std::string{keys::right});
    terminal.await("This lasts only until you exit.");
    terminal.await("‹ dark ›");
    terminal.type("qq");
    expect_clean_exit(terminal);
}

}  // namespace
}  // namespace test
