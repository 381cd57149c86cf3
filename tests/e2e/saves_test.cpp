// A save is kept for as long as it is of use, and its owner can list, choose and remove it.
#include "tally/tally_test.hpp"
#include "ui/on_terminal.hpp"

#include <sys/inotify.h>
#include <sys/resource.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// Writes the save of a run with one command. A higher `age` makes it older.
void write_save(const Scratch& scratch, const std::string& game, const std::string& run, int age) {
    const Path file = scratch.data().saves() / (game + "." + run + ".jsonl");
    const nlohmann::json header{{"format", "gamehost-recording"},
                                {"version", 1},
                                {"run", run},
                                {"game", game},
                                {"rules_version", 1},
                                {"seed", "1"},
                                {"options", nlohmann::json::object()},
                                {"player", "Player " + run},
                                {"name_given", false},
                                {"started_at", "2026-03-01T14:05:09Z"}};
    write_text(file, header.dump() + "\n{\"command\":\"a\"}\n");
    last_write_time(file, last_write_time(file) - std::chrono::hours{age});
}

class Saves : public HostTest {
protected:
    Saves() { install_tally(scratch, 10); }

    void write_three_saves() const {
        write_save(scratch, "gone", "c3", 1);
        write_save(scratch, "tally", "ab2", 2);
        write_save(scratch, "tally", "aa1", 3);
    }
};

TEST_F(Saves, TheyAreListedLatestFirstWithWhatKeepsAnyFromBeingResumed) {
    EXPECT_EQ(output_of({"saves", "--json"}), "[]\n");
    write_three_saves();
    write_text(scratch.data().saves() / "tally.d4.jsonl", "rubbish\n");
    const auto listed = nlohmann::json::parse(output_of({"saves", "--json"}));
    ASSERT_EQ(listed.size(), 4);
    EXPECT_THAT(listed[0].at("problem"), HasSubstr("Line 1 is not the header"));
    EXPECT_THAT(listed[1].at("problem"), HasSubstr("no version of that game is installed"));
    EXPECT_EQ(listed[2], nlohmann::json::parse(R"({"run":"ab2","game":"tally","player":"Player ab2",
        "started_at":"2026-03-01T14:05:09Z","commands":1,"score":10,"problem":"","contest":"",
        "level":null})"));
    EXPECT_THAT(output_of({"saves"}),
                AllOf(HasSubstr("Started (UTC)"), HasSubstr("c3 cannot be resumed. It needs")));
}

TEST_F(Saves, ABareResumeNamesASaveThatItCannotUseAndTakesTheNextOne) {
    write_three_saves();
    EXPECT_THAT(error_of(0, {"resume"}),
                AllOf(HasSubstr("needs the game gone"), HasSubstr("gamehost saves remove c3"),
                      HasSubstr("Score 10 for Player ab2")));
    EXPECT_EQ(saves().size(), 2);
}

TEST_F(Saves, ARunIsResumedOrRemovedByTheStartOfItsId) {
    write_three_saves();
    EXPECT_THAT(error_of(1, {"resume", "--run", "a"}), HasSubstr("2 runs begin with \"a\""));
    EXPECT_THAT(error_of(1, {"saves", "remove", "../x"}), HasSubstr("There is no save"));
    EXPECT_THAT(error_of(2, {"resume", "wtk", "--run", "aa"}), HasSubstr("a run of tally"));
    EXPECT_THAT(error_of(0, {"resume", "--run", "AA"}), HasSubstr("for Player aa1"));
    output_of({"saves", "remove", "c"});
    ASSERT_EQ(saves().size(), 1);
    EXPECT_EQ(saves()[0].filename(), "tally.ab2.jsonl");
}

TEST_F(Saves, ARunThatIsBeingPlayedCannotBeRemoved) {
    Process host{scratch.command({"play", "tally"})};
    host.await_output("total 0");
    const auto listed = nlohmann::json::parse(output_of({"saves", "--json"})).at(0);
    EXPECT_THAT(listed.at("problem"), HasSubstr("being played"));
    EXPECT_THAT(error_of(1, {"saves", "remove", listed.at("run")}), HasSubstr("being played"));
    EXPECT_EQ(saves().size(), 1);
}

TEST_F(Saves, ThePlainMenuRemovesOneAndContinuesAnother) {
    write_three_saves();
    EXPECT_THAT(error_of(0, {"--ui", "plain"}, "saves\nc3\nremove\nsaves\naa1\ncontinue\n"),
                HasSubstr("for Player aa1"));
    ASSERT_EQ(saves().size(), 1);
    EXPECT_EQ(saves()[0].filename(), "tally.ab2.jsonl");
}

TEST_F(Saves, WhenTheDiskFillsTheFirstMovesAreKeptWhileTheScoreIsOwed) {
    Process host{scratch.command({"play", "tally"})};
    host.send("a\na\n");
    host.await_output("total 20");
    const rlimit full{file_size(saves().at(0)), RLIM_INFINITY};
    ASSERT_EQ(prlimit(host.id(), RLIMIT_FSIZE, &full, nullptr), 0);
    host.send("a\n");
    const Finished finished = host.finish();
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err,
                AllOf(HasSubstr("was not stored"), HasSubstr("The first moves are saved")));
    EXPECT_THAT(output_of({"resume"}, "a\n"), testing::StartsWith("total 20\ntotal 30\n"));
    EXPECT_EQ(scratch.sql("SELECT score FROM high_scores"), "30\n");
}

TEST_F(Saves, ASaveWhoseFolderIsDeletedIsWrittenAgainOrTheFailureIsNamed) {
    for (const bool can_be_made : {true, false}) {
        Process host{scratch.command({"play", "gridworld"})};
        host.send(first_steps);
        host.await_output(halfway);
        remove_all(scratch.data().root);
        if (!can_be_made) {
            write_text(scratch.data().root, "a file in the way");
        }
        ASSERT_EQ(kill(host.id(), SIGHUP), 0);
        const Finished left = host.wait();
        if (can_be_made) {
            EXPECT_THAT(output_of({"resume"}, last_steps), HasSubstr("YOU WIN!"));
        } else {
            EXPECT_EQ(left.status, 1);
            EXPECT_THAT(left.err, HasSubstr("The run was not saved. Cannot"));
        }
    }
}

using SavesInChooser = OnTerminal;

TEST_F(SavesInChooser, OneIsRemovedAndAnotherIsContinued) {
    install_tally(scratch, 10);
    write_save(scratch, "gone", "c3", 1);
    write_save(scratch, "tally", "ab2", 2);
    PseudoTerminal& terminal = start({});
    terminal.await("u unfinished");
    terminal.type("u");
    terminal.await("! It needs the game gone");
    terminal.type("\r");
    terminal.await("Keep it");
    terminal.type("r\r");
    terminal.await("Continue");
    // The title says which run would be removed, so none of it is cut.
    terminal.await("UTC, 1 command by Player ab2");
    terminal.type("c");
    terminal.await("total 10");
    EXPECT_FALSE(exists(scratch.data().saves() / "gone.c3.jsonl"));
}

TEST_F(SavesInChooser, AnIdleChooserOpensNoSaveYetNoticesANewOne) {
    write_save(scratch, "gone", "c3", 1);
    PseudoTerminal& terminal = start({});
    terminal.await("Asteroids");
    const int watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    ASSERT_GE(inotify_add_watch(watcher, scratch.data().saves().c_str(), IN_OPEN), 0);
    // The chooser has looked for changes at least once by the time that it shows this game.
    install_tally(scratch, 10);
    terminal.await("Tally");
    std::array<char, 4096> events{};
    EXPECT_EQ(read(watcher, events.data(), events.size()), -1);
    close(watcher);

    write_save(scratch, "tally", "ab2", 0);
    terminal.await("Tally ●");
}

}  // namespace
}  // namespace test
