// Runs that are cut short, and `resume`.
#include "host_test.hpp"
#include "support/pseudo_terminal.hpp"

#include <csignal>

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Resume : public HostTest {
protected:
    /// Leaves a run of GridWorld halfway.
    Finished cut_short(int signal, Words flags = {}) const {
        flags.insert(flags.begin(), {"play", "gridworld"});
        Process host{scratch.command(flags)};
        host.send(first_steps);
        host.await_output(halfway);
        EXPECT_EQ(kill(host.id(), signal), 0);
        return host.wait();
    }
};

TEST_F(Resume, AKilledRunGoesOnFromWhereItStoodWithoutItsPast) {
    for (const int signal : {SIGKILL, SIGTERM, SIGHUP}) {
        cut_short(signal);
        EXPECT_THAT(output_of({"resume"}, last_steps),
                    AllOf(testing::StartsWith(std::string{halfway}), HasSubstr("YOU WIN!")));
        EXPECT_THAT(saves(), IsEmpty());
    }
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores WHERE score = 11 AND NOT assisted"),
              "3\n");
}

TEST_F(Resume, ItKeepsTheNameTheScoresFileAndTheRecordFile) {
    cut_short(SIGKILL, {"--name", "Ann", "--scores-file", "mine.txt", "--record", "run.jsonl"});
    Command elsewhere = scratch.command({"resume", "GRIDWORLD"});
    elsewhere.folder = scratch.data().root;
    EXPECT_EQ(run(elsewhere, last_steps).status, 0);
    EXPECT_EQ(read_text(scratch / "mine.txt"), "Ann\t11\n");
    EXPECT_THAT(output_of({"replay", "run.jsonl"}), HasSubstr("YOU WIN!"));
}

TEST_F(Resume, ItTakesTheLatestRunOfAnyGameOrOfTheOneNamed) {
    cut_short(SIGKILL);
    last_write_time(saves().at(0), last_write_time(saves().at(0)) - std::chrono::hours{1});
    Process later{scratch.command({"play", "erebor"})};
    later.await_output("Your move: ");
    later.kill();

    EXPECT_THAT(error_of(1, {"resume", "wtk"}), HasSubstr("no unfinished run of wtk"));
    EXPECT_THAT(output_of({"resume"}), HasSubstr("Your move: "));
    EXPECT_THAT(output_of({"resume", "gridworld"}), HasSubstr(std::string{halfway}));
    EXPECT_THAT(error_of(1, {"resume"}), HasSubstr("no unfinished run"));
}

TEST_F(Resume, ThePlainMenuOffersToContinueOnlyWhileThereIsASave) {
    cut_short(SIGKILL);
    EXPECT_THAT(output_of({}, "continue\n1\n" + last_steps),
                AllOf(HasSubstr("4.  CONTINUE"), HasSubstr("YOU WIN!")));
    EXPECT_THAT(output_of({}), Not(HasSubstr("CONTINUE")));
}

TEST_F(Resume, TheStatusIsToldEvenIfTheLastStepDidNotPrintIt) {
    Process host{scratch.command({"play", "erebor"})};
    host.send("2\nx\n");
    host.await_output("not a whole number");
    host.kill();
    host.wait();
    EXPECT_THAT(error_of(0, {"resume"}), HasSubstr("Bilbo hit points: 20"));
}

TEST_F(Resume, TwoProcessesCannotResumeOneRun) {
    cut_short(SIGKILL);
    Process first{scratch.command({"resume"})};
    first.await_output(halfway);
    EXPECT_THAT(error_of(1, {"resume"}, last_steps), HasSubstr("another gamehost"));
    first.send(last_steps);
    EXPECT_EQ(first.finish().status, 0);
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "1\n");
}

TEST_F(Resume, ATornLastLineIsDropped) {
    cut_short(SIGKILL);
    write_text(saves().at(0), read_text(saves().at(0)) + R"({"command":"S)");
    output_of({"resume"}, last_steps);
    EXPECT_THAT(output_of({"verify"}), HasSubstr("1 verified"));
}

TEST_F(Resume, ASaveThatCannotBeUsedIsRefusedAndKept) {
    cut_short(SIGKILL);
    const Path save = saves().at(0);
    const std::string sound = read_text(save);
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {replaced(sound, "\"rules_version\":1", "\"rules_version\":7"),
              "rules version 7 of gridworld, and the game that is installed has rules version 1"},
             {replaced(sound, "\"gridworld\"", "\"maze\""), "the game maze with rules version 1"},
             {replaced(sound, R"({"command":"N"})", "N"), "line 2"},
             {sound + "{\"ticks\":5}\n", "does not fit the game"}}) {
        write_text(save, text);
        EXPECT_THAT(error_of(1, {"resume"}), AllOf(HasSubstr(cause), HasSubstr(save)));
        EXPECT_EQ(read_text(save), text);
    }
}

TEST_F(Resume, AFinishedRunThatOutlivesItsStoredScoreAddsNothing) {
    cut_short(SIGKILL, {"--record", "run.jsonl"});
    const Path save = saves().at(0);
    output_of({"resume"}, last_steps);

    write_text(save, read_text(scratch / "run.jsonl"));
    output_of({"play", "erebor"});
    EXPECT_THAT(saves(), IsEmpty());
    EXPECT_EQ(scratch.sql("SELECT count(*) FROM high_scores"), "1\n");
    EXPECT_EQ(read_text(scratch.data().scores_file("gridworld")), "tester\t11\n");
}

TEST_F(Resume, NoStoreLeavesNothingToResume) {
    // Only a player at a terminal is ever told how to carry on.
    const auto screen_after_sigterm = [&](const Words& words) {
        PseudoTerminal terminal{scratch.command(words)};
        terminal.await("You can move");
        EXPECT_EQ(kill(terminal.id(), SIGTERM), 0);
        EXPECT_EQ(terminal.wait(), 0);
        return terminal.screen();
    };
    EXPECT_THAT(screen_after_sigterm({"play", "gridworld", "--ui", "plain", "--no-store"}),
                Not(HasSubstr("To carry on")));
    EXPECT_THAT(saves(), IsEmpty());
    EXPECT_THAT(screen_after_sigterm({"play", "gridworld", "--ui", "plain"}),
                HasSubstr("To carry on"));
}

}  // namespace
}  // namespace test
