// A DLL that misbehaves, and the job object that holds its runner.
#include "platform/environment.hpp"
#include "support/await.hpp"
#include "wine.hpp"

namespace test {
namespace {

using testing::HasSubstr;

class Faults : public WineTest {
protected:
    void SetUp() override { drop_in(file_name, mischief_dll()); }

    /// Whether the game can do an act of fixtures/mischief.h.
    bool can(const std::string& act, Words flags = {}) const {
        flags.insert(flags.begin(), {"play", "mischief", "--no-store"});
        const std::string frames = output_of(flags, act + "\n");
        EXPECT_THAT(frames, testing::ContainsRegex(": (done|refused)"));
        return frames.find(": done") != std::string::npos;
    }

    /// Whether `gamehost paths` says that the job's limits hold. Wine 8 ignores them.
    bool has_job_limits() const {
        return testing::Value(output_of({"paths"}), testing::ContainsRegex("Job limits +on"));
    }

    /// Wine's processes are this machine's, with their Windows command lines. A runner's names the
    /// host's copy of the DLL.
    bool is_runner_alive() const {
        return !processes_naming("gamehost-libraries\\" + stem + '.').empty();
    }

    int count_of_copies() const {
        const Path users =
            Path{host::platform::variable("WINEPREFIX").value_or("")} / "drive_c/users";
        int count = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{users}) {
            count += entry.path().filename().string().starts_with(stem + ".") ? 1 : 0;
        }
        return count;
    }

    /// No other test's DLL has this name.
    std::string stem = scratch.path().filename();
    std::string file_name = stem + ".dll";
};

TEST_F(Faults, EachEndsTheGameWithItsCauseAndLeavesARunToResume) {
    for (const auto& [order, message] : std::vector<std::pair<std::string, std::string>>{
             {"crash", "in input: it crashed (access violation)"},
             {"in render crash", "in render: it crashed (access violation)"},
             {"abort", "it aborted"},
             {"abort-in-thread", "it aborted"},
             {"exit 7", "it exited with status 7"},
             {"exit -1", "it exited with status -1"},
             {"overflow", "it overflowed its stack"},
             {"throw oops", "oops"},
             {"loop", "in input: it did not return within 3 seconds"}}) {
        const Finished finished = gamehost({"play", "mischief"}, "a\nb\n" + order + "\n");
        EXPECT_EQ(finished.status, 3) << order << finished;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_FALSE(is_runner_alive()) << order;
        EXPECT_THAT(output_of({"resume"}, "end\n"), HasSubstr("Count: 2")) << order;
    }
}

TEST_F(Faults, ACrashOrAHangAtLoadLeavesTheOtherGamesListed) {
    drop_in("crashes.dll", mischief_dll("crash"));
    drop_in("hangs.dll", mischief_dll("loop"));
    const Finished listing = gamehost({"list"});
    EXPECT_THAT(listing.out, HasSubstr("erebor"));
    EXPECT_THAT(listing.err, HasSubstr("crashes.dll"));
    EXPECT_THAT(listing.err, HasSubstr("hangs.dll failed in load: it did not return"));
}

TEST_F(Faults, WhatAGamePrintsGoesToItsLogAndNotToThePlayer) {
    const Finished finished = gamehost({"play", "mischief"}, "print last words\ncrash\n");
    EXPECT_THAT(finished.out, testing::Not(HasSubstr("last words")));
    const std::filesystem::directory_iterator users{scratch.data().root / "logs"};
    EXPECT_THAT(read_text(users->path() / (stem + ".log")),
                HasSubstr("last words\non standard error\n"));
}

TEST_F(Faults, TheRunnerIsInAJobAndOpensNoDialogBox) {
    EXPECT_TRUE(can("find-job"));
    EXPECT_FALSE(can("dialogs"));
}

TEST_F(Faults, AGameGetsNeitherThePlayersInputNorTheirEnvironment) {
    EXPECT_FALSE(can("read-input\nmore input"));
    EXPECT_FALSE(can("getenv GAMEHOST_DATA_DIR"));
    EXPECT_TRUE(can("getenv GAMEHOST_DATA_DIR", {"--no-sandbox"}));
}

TEST_F(Faults, ThreadsAndExceptionsWork) {
    EXPECT_TRUE(can("threads"));
}

TEST_F(Faults, AGameCanStartAProgramOnlyWherePathsSaysSo) {
    EXPECT_EQ(can("run"), !has_job_limits());
    EXPECT_TRUE(can("run", {"--no-sandbox"}));
}

TEST_F(Faults, AGameCanExceedItsMemoryOnlyWherePathsSaysSo) {
    EXPECT_TRUE(can("allocate 500"));
    EXPECT_EQ(can("allocate 1500"), !has_job_limits());
    EXPECT_TRUE(can("allocate 1500", {"--no-sandbox"}));
}

TEST_F(Faults, TheRunnerDiesWithAKilledHostAndTheNextHostRemovesItsCopy) {
    Process host{command({"play", "mischief"})};
    // The runner would otherwise leave by itself, once its pipe has closed.
    host.send("in destroy sleep\n");
    host.await_output("Count: 1");
    ASSERT_TRUE(is_runner_alive());
    output_of({"play", "gridworld", "--no-store"});
    EXPECT_EQ(count_of_copies(), 1);

    host.kill();
    await([&] { return !is_runner_alive(); }, "the runner to end");
    output_of({"play", "gridworld", "--no-store"});
    EXPECT_EQ(count_of_copies(), 0);
}

}  // namespace
}  // namespace test
