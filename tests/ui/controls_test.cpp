// The host's own keys, in a run and in a replay.
#include "fixtures/fixtures.hpp"
#include "on_terminal.hpp"
#include "platform/file.hpp"

#include <thread>

namespace test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Controls : public OnTerminal {
protected:
    /// Several of Snake's ticks, or more than one move of a replay.
    static constexpr std::chrono::milliseconds a_while{600};
};

TEST_F(Controls, TheQuestionMarkShowsTheRulesAndEscComesBack) {
    PseudoTerminal& terminal = start_maze();
    terminal.type("?");
    terminal.await("a pit gives no");
    terminal.type(keys::escape);
    terminal.await("Moves  1");
}

TEST_F(Controls, APromptIsEditedByCharactersOfAnyScript) {
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("ENTER YOUR NAME");
    terminal.type("wrong" + keys::control('w') + "山Xé");
    terminal.await("› 山Xé");
    terminal.type(std::string{keys::left}.append(keys::backspace) + "田");
    terminal.await("› 山田é");
    terminal.await([&] { return terminal.cursor() == terminal.find("é"); }, "the cursor on é");
    terminal.type(keys::enter);
    terminal.await("Your health");
    terminal.type(keys::control('c'));
    expect_clean_exit(terminal);
    EXPECT_EQ(scratch.sql("select player from high_scores"), "山田é\n");
}

TEST_F(Controls, CtrlDDeletesForwardsAndLeavesOnlyOnAnEmptyLine) {
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("ENTER YOUR NAME");
    terminal.type("xAnn" + keys::control('d') + keys::control('a') + keys::control('d'));
    terminal.await("› Ann");
    terminal.type(keys::control('u') + keys::control('d'));
    expect_clean_exit(terminal);
}

TEST_F(Controls, TheOptionsFormSaysWhatEachRowIs) {
    PseudoTerminal& terminal = start_chooser();
    terminal.type(keys_down_to("Asteroids") + "o");
    terminal.await("Enter play   Esc back");
    EXPECT_THAT(terminal.screen(), testing::ContainsRegex(" y +ask me +columns of asteroids"));
}

TEST_F(Controls, ANameThatIsRefusedStaysToBeCorrected) {
    PseudoTerminal& terminal = start({"play", "wtk"});
    terminal.await("ENTER YOUR NAME");
    terminal.type(std::string(65, 'a') + "\r");
    terminal.await("64");
    terminal.type(std::string{keys::backspace} + "\r");
    terminal.await("Your health");
}

TEST_F(Controls, UndoAndRedoStepThroughTheMovesAndMarkTheScoreAssisted) {
    PseudoTerminal& terminal = start_maze();
    terminal.type(keys::control('u'));
    terminal.await("Moves  0");
    terminal.type(keys::control('u'));
    terminal.await("Nothing to undo.");
    terminal.type(keys::control('r'));
    terminal.await("Moves  1");
    terminal.type(way_to_gold.substr(1));
    leave_ending(terminal);
    EXPECT_EQ(scratch.sql("select score, assisted from high_scores"), "11|1\n");
}

TEST_F(Controls, SaveAndLeaveSaysHowToCarryOn) {
    PseudoTerminal& terminal = start_maze();
    terminal.type(keys::escape);
    terminal.await("Save and leave");
    terminal.type("s");
    expect_clean_exit(terminal);
    EXPECT_THAT(terminal.screen(), HasSubstr("Saved. To carry on:"));
    start({"resume", "gridworld"}).await("Moves  1");
}

TEST_F(Controls, AResumedTextGameHasItsStoryAndItsCommandsWithoutWhatWasUndone) {
    PseudoTerminal& first = start({"play", host::to_text(built().root / "examples/lighthouse.so")});
    first.await("the reef");
    first.type("north\r" + keys::control('u') + "east\rtake oil\r");
    first.await("You take the can");
    first.type(keys::escape);
    first.await("Save and leave");
    EXPECT_THAT(first.screen(), Not(HasSubstr("Keys")));
    first.type("s");
    expect_clean_exit(first);

    PseudoTerminal& terminal = start({"resume"});
    terminal.await("Enter answer");
    EXPECT_THAT(terminal.screen(),
                testing::ContainsRegex("east a shed.\n\n › east\n The shed .* oil.\n\n"
                                       " › take oil\n You take the can of oil.\n\n ›\n"));
    terminal.type(std::string{keys::up}.append(keys::up) + "ward");
    terminal.await("› eastward");
}

TEST_F(Controls, ARunThatIsNotStoredOffersNoSaveButCanBeEnded) {
    PseudoTerminal& terminal = start({"play", "gridworld", "--no-store"});
    terminal.await("Moves  0");
    terminal.type(keys::escape);
    terminal.await("End this game");
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("Save")));
    terminal.type("e");
    terminal.await("Game over");
    leave_ending(terminal);
}

TEST_F(Controls, SnakeGetsNoTickWhilePausedAndIsResumedPaused) {
    PseudoTerminal& terminal =
        start({"play", "snake", "--set", "walls=off", "--record", "run.jsonl"});
    terminal.await("q quit");
    terminal.type("w" + std::string{keys::escape});
    terminal.await("Paused");
    const std::string recorded = read_text(scratch / "run.jsonl");
    std::this_thread::sleep_for(a_while);
    EXPECT_EQ(read_text(scratch / "run.jsonl"), recorded);

    terminal.type(keys::escape);
    terminal.await([&] { return read_text(scratch / "run.jsonl") != recorded; }, "a tick");
    terminal.hang_up();
    EXPECT_EQ(terminal.wait(), 0);
    start({"resume"}).await("Paused");
}

TEST_F(Controls, AReplayCanBePausedSteppedAndSpedUp) {
    scratch.gamehost({"play", "gridworld"}, winning_walk);
    PseudoTerminal& terminal = start({"replay", "1"});
    terminal.type(" ");
    terminal.await("Space play");
    std::this_thread::sleep_for(a_while);
    terminal.type(".");
    terminal.await("Moves  1");
    terminal.type(keys::right);
    terminal.await("Moves  2");
    EXPECT_THAT(terminal.screen(), HasSubstr("Paused"));

    terminal.type("-");
    terminal.await("speed 1/2×");
    terminal.type("++++++");
    terminal.await("speed 32×");
    terminal.type(" ");
    terminal.await("Enter watch again");
    EXPECT_THAT(terminal.screen(), HasSubstr("Score 11 for tester."));
    EXPECT_THAT(lines_of(terminal.screen()),
                testing::Contains(HasSubstr("End of the replay")).Times(1));
    leave_ending(terminal);
}

TEST_F(Controls, AnOldNoticeIsNotShownWithAFault) {
    drop_in_mischief(scratch);
    PseudoTerminal& terminal = start({"play", "mischief"});
    terminal.await("c crash");
    terminal.type(keys::control('u'));
    terminal.await("Nothing to undo.");
    terminal.type("c");
    terminal.await("Esc exit");
    EXPECT_THAT(terminal.screen(), HasSubstr("The game failed"));
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("Nothing to undo.")));
}

TEST_F(Controls, WatchSaysOnScreenWhetherANewBuildLoaded) {
    const Path library = write_mischief(scratch / "mischief.so");
    const std::string whole = read_text(library);
    PseudoTerminal& terminal = start({"play", "./mischief.so", "--watch"});
    terminal.await("Count: 0");
    terminal.type("ss");
    terminal.await("Count: 2");

    host::platform::replace_file(library, whole.substr(0, whole.size() / 4));
    terminal.await("The new build was not loaded.");
    host::platform::replace_file(library, whole);
    terminal.await("Reloaded mischief.so");
    EXPECT_THAT(terminal.screen(), HasSubstr("Count: 2"));
    EXPECT_THAT(terminal.screen(), Not(HasSubstr("was not loaded")));
}

}  // namespace
}  // namespace test
