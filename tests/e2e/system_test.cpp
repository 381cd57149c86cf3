// The conventions of the system: ignored signals, the home folder, and files that a kill leaves.
#include "host_test.hpp"
#include "platform/file.hpp"
#include "support/await.hpp"

#include <unistd.h>

#include <csignal>

namespace test {
namespace {

using std::filesystem::perms;
using testing::HasSubstr;

class System : public HostTest {
protected:
    /// The host, started by a shell that has first run `setup`.
    [[nodiscard]] Command after(const std::string& setup, Words words) const {
        Command command = scratch.command(std::move(words));
        command.words.insert(command.words.begin(), {"sh", "-c", setup + R"(; exec "$0" "$@")"});
        return command;
    }
};

TEST_F(System, ASignalThatWasIgnoredAtTheStartDoesNotEndARun) {
    Process host{after("trap '' HUP INT TERM", {"play", "gridworld"})};
    host.send(first_steps);
    host.await_output(halfway);
    for (const int signal : {SIGHUP, SIGINT, SIGTERM}) {
        ASSERT_EQ(kill(host.id(), signal), 0);
    }
    host.send(last_steps);
    EXPECT_THAT(host.finish().out, HasSubstr("YOU WIN!"));
}

TEST_F(System, ASimulationUnderNohupGoesOnIgnoringAHangUp) {
    Command command = scratch.command({"simulate", "gridworld", "--games", "1000000000"});
    command.words.insert(command.words.begin(), "nohup");
    const Process host{command};
    const auto is_in = [&](const std::string& mask, int signal) {
        const std::string status = read_text("/proc/" + std::to_string(host.id()) + "/status");
        const std::string digits = status.substr(status.find(mask) + mask.size());
        return (std::stoull(digits, nullptr, 16) >> (signal - 1) & 1U) != 0;
    };
    await([&] { return is_in("SigCgt:", SIGTERM); }, "the simulation to catch signals");
    EXPECT_TRUE(is_in("SigIgn:", SIGHUP));
}

TEST_F(System, TheUsersDataHomeIsMadeForThatUserAlone) {
    create_directory(scratch / "home");
    Command command = after("umask 022", {"play", "gridworld"});
    command.environment["GAMEHOST_DATA_DIR"] = "";
    command.environment["XDG_DATA_HOME"] = "";
    command.environment["HOME"] = scratch / "home";
    ASSERT_EQ(run(command, winning_walk).status, 0);
    command.environment["XDG_DATA_HOME"] = scratch / "xdg/";
    ASSERT_EQ(run(command, winning_walk).status, 0);
    for (const char* folder : {"home/.local", "home/.local/share", "home/.local/share/gamehost",
                               "xdg", "xdg/gamehost"}) {
        EXPECT_EQ(status(scratch / folder).permissions(), perms::owner_all) << folder;
    }

    command.environment["GAMEHOST_DATA_DIR"] = scratch / "class";
    ASSERT_EQ(run(command, winning_walk).status, 0);
    EXPECT_EQ(status(scratch / "class").permissions(), perms{0755});
}

TEST_F(System, WithNoHomeFolderOnlyWhatNeedsTheDataFolderIsRefused) {
    if (geteuid() != 0) {
        GTEST_SKIP() << "Only root can run a program as a user who has no account.";
    }
    const Path program = scratch.install({"gridworld"});
    const auto homeless = [&](Words words) {
        Command command = scratch.command(std::move(words));
        command.words.front() = program;
        command.user = {61001, 61001};
        for (const char* name : {"GAMEHOST_DATA_DIR", "XDG_DATA_HOME", "HOME", "LOGNAME", "USER"}) {
            command.environment[name] = "";
        }
        return run(command, winning_walk);
    };
    EXPECT_THAT(homeless({"play", "gridworld", "--no-store"}).out, HasSubstr("YOU WIN!"));
    for (const Words& words :
         {Words{"play", "gridworld", "--no-store"}, Words{"list"}, Words{"info", "gridworld"},
          Words{"simulate", "gridworld", "--games", "1"}}) {
        const Finished finished = homeless(words);
        EXPECT_EQ(finished.status, 0) << finished;
        EXPECT_EQ(finished.err, "");
    }
    for (const Words& words : {Words{"play", "gridworld"}, Words{"scores"}}) {
        const Finished finished = homeless(words);
        EXPECT_EQ(finished.status, 1) << finished;
        EXPECT_THAT(finished.err, HasSubstr("no home folder"));
    }
}

TEST_F(System, TheNextRunClearsTheDraftsOfAKilledHostAndNoOtherFile) {
    const Path best_folder = scratch.data().scores_file("erebor").parent_path();
    const std::vector abandoned{scratch.data().cache() / ".gamehost-1.tmp",
                                scratch.data().logs() / ".gamehost-22.tmp",
                                best_folder / ".gamehost-333.tmp"};
    const std::vector kept{best_folder / ".gamehost-4.tmp", best_folder / ".gamehost-notes.tmp",
                           best_folder / "mine.tmp"};
    for (const auto& files : {abandoned, kept}) {
        for (const Path& file : files) {
            write_text(file, "12\n");
        }
    }
    host::platform::File being_written{kept.front(), host::platform::File::Mode::update};
    ASSERT_TRUE(being_written.lock());

    output_of({"play", "gridworld"});
    for (const Path& file : abandoned) {
        EXPECT_FALSE(exists(file)) << file;
    }
    for (const Path& file : kept) {
        EXPECT_TRUE(exists(file)) << file;
    }
}

TEST_F(System, ADraftOutsideTheDataFolderIsClearedWhenAFileBesideItIsReplaced) {
    write_text(scratch / ".gamehost-1.tmp", "Ann\t");
    output_of({"play", "gridworld"}, winning_walk);
    output_of({"export", "gridworld", "--output", "out.txt"});
    EXPECT_FALSE(exists(scratch / ".gamehost-1.tmp"));
}

}  // namespace
}  // namespace test
