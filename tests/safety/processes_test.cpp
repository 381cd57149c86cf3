// The runner's process: what it starts with, and that it ends.
#include "safety/safety_test.hpp"
#include "support/await.hpp"
#include "support/time_limit.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace {

using testing::HasSubstr;

class Processes : public test::SafetyTest {
protected:
    void SetUp() override { test::drop_in_mischief(scratch); }

    void await_no_runner() const {
        test::await([&] { return runners().empty(); }, "the runner to end");
    }

    /// Has the game go to sleep, and returns once the runner has been seen to read the order.
    void put_to_sleep(test::Process& host) const {
        host.await_output("Count: 0");
        const test::Path runner = runners().at(0);
        const auto bytes_read = [&] {
            return test::lines_of(test::read_text(runner / "io")).at(0);
        };
        const std::string before = bytes_read();
        host.send("sleep\n");
        test::await([&] { return bytes_read() != before; }, "the runner to read");
    }
};

TEST_F(Processes, ARunnerDiesWithAHostThatIsKilledInACall) {
    for (const auto& words :
         {test::Words{"play", "mischief"}, test::Words{"play", "mischief", "--no-sandbox"}}) {
        test::Process host{scratch.command(words)};
        put_to_sleep(host);
        host.kill();
        await_no_runner();
    }
}

TEST_F(Processes, ARunnerDiesWithAHostThatIsKilledWhileItLoads) {
    test::drop_in_mischief(scratch, "sleep");
    test::Process host{scratch.command({"play", "mischief", "--no-sandbox"})};
    test::await([&] { return !runners().empty(); }, "a runner");
    ASSERT_THAT(runners(), testing::SizeIs(1));
    host.kill();
    await_no_runner();
}

TEST_F(Processes, AHangUpEndsACallThatHasNoTimeLimit) {
    const test::TimeLimit limit;
    test::Process host{scratch.command({"play", "mischief", "--no-sandbox"})};
    put_to_sleep(host);
    kill(host.id(), SIGHUP);
    EXPECT_EQ(host.wait().status, 3);
}

TEST_F(Processes, WhatAnUnconfinedGameStartsEndsWithIt) {
    EXPECT_THAT(output_of({"play", "mischief", "--no-sandbox"}, "fork\n"), HasSubstr("fork: done"));
    await_no_runner();
}

TEST_F(Processes, ARunnerHasNoEnvironmentNoStrayDescriptorAndNoTerminal) {
    test::Command command = scratch.command({"play", "mischief"});
    command.words.insert(command.words.begin(), {"sh", "-c", R"(exec "$0" "$@" 9> stray)"});
    test::Process host{command};
    host.await_output("Count: 0");
    const test::Path runner = runners().at(0);

    EXPECT_EQ(test::read_text(runner / "environ"), "");
    for (const test::Path& descriptor : std::filesystem::directory_iterator{runner / "fd"}) {
        EXPECT_THAT(read_symlink(descriptor).native(),
                    testing::MatchesRegex("/dev/null|pipe:.*|/memfd:mischief.so.*"));
    }
    // Leading a new session is what leaves it without a controlling terminal.
    const pid_t id = std::stoi(runner.filename());
    EXPECT_EQ(getsid(id), id);
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Processes, AGameCannotReadThePlayersInput) {
    EXPECT_THAT(output_of({"play", "mischief"}, "read-input\nstep\n"),
                testing::ContainsRegex("read-input: refused.*Count: 2"));
}

// Where dumps go is a setting of the whole machine, so these two look at what Linux would consult.
TEST_F(Processes, UnderASoftCoreLimitOfZeroARunnerStillHasTheLimitThatStopsAPipedDump) {
    if (rlimit limit{}; getrlimit(RLIMIT_CORE, &limit) != 0 || limit.rlim_max == 0) {
        GTEST_SKIP() << "The hard limit is 0 too.";
    }
    test::Command command = scratch.command({"play", "mischief"});
    command.words.insert(command.words.begin(), {"sh", "-c", R"(ulimit -S -c 0; exec "$0" "$@")"});
    test::Process host{command};
    host.await_output("Count: 0");
    EXPECT_THAT(test::read_text(runners().at(0) / "limits"),
                testing::ContainsRegex("Max core file size +1 +1 "));
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Processes, UnderAHardCoreLimitOfZeroARunnerCannotBeDumped) {
    test::Command command = scratch.command({"play", "mischief", "--no-store"});
    if (geteuid() == 0) {
        command.words.front() = scratch.install();
        command.user = {61001, 61001};
    }
    command.words.insert(command.words.begin(), {"sh", "-c", R"(ulimit -c 0; exec "$0" "$@")"});
    test::Process host{command};
    host.await_output("Count: 0");
    // The files in /proc of a process that cannot be dumped belong to root.
    struct stat file {};
    ASSERT_EQ(stat((runners().at(0) / "status").c_str(), &file), 0);
    EXPECT_EQ(file.st_uid, 0U);
    EXPECT_EQ(host.finish().status, 0);
}

TEST_F(Processes, ACrashLeavesNoCoreDump) {
    test::Command command = scratch.command({"play", "mischief"});
    command.words.insert(command.words.begin(),
                         {"sh", "-c", R"(ulimit -c $(ulimit -H -c); exec "$0" "$@")"});
    EXPECT_EQ(test::run(command, "crash\n").status, 3);
    EXPECT_THAT(std::vector<test::Path>(std::filesystem::directory_iterator{scratch.path()}, {}),
                testing::ElementsAre(scratch.data().root));
}

}  // namespace
