// Each way that a game can go wrong, at each time that it can.
#include "safety/safety_test.hpp"
#include "support/time_limit.hpp"

#include <csignal>

namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

struct Mishap {
    /// The order, as in mischief.h.
    std::string name;
    std::string call;
    /// A regular expression.
    std::string cause;
};

constexpr const char* crashed = R"(it crashed \(segmentation fault\))";
constexpr const char* timed_out = "it did not return within 1 second";
constexpr const char* rubbish = "it wrote rubbish into the pipe";
constexpr const char* lacked_memory = R"(it ran out of memory \(the limit is 1024 MiB\))";

class FaultTest : public test::SafetyTest, public testing::WithParamInterface<Mishap> {
protected:
    void SetUp() override {
        if (GetParam().cause.ends_with("1 second")) {
            limit_.emplace();
        }
    }

    static auto names_the_fault(const std::string& game = "mischief") {
        return ContainsRegex(game + " failed in " + GetParam().call + ": " + GetParam().cause);
    }

    /// Runs the command that `message` offers after `label`, as a player would.
    [[nodiscard]] test::Finished follow(const std::string& label, const std::string& message,
                                        std::string_view input = {}) const {
        const std::string rest = message.substr(message.find(label) + label.size());
        test::Command command = scratch.command({});
        command.words = {"sh", "-c", rest.substr(0, rest.find('\n'))};
        return test::run(command, input);
    }

    void expect_reproduction(const std::string& message) const {
        const test::Finished replay = follow("To see it happen again: ", message);
        EXPECT_EQ(replay.status, 3) << replay;
        EXPECT_THAT(replay.err, names_the_fault());
    }

private:
    std::optional<test::TimeLimit> limit_;
};

using FaultInPlay = FaultTest;

TEST_P(FaultInPlay, IsNamedAndReproducedAndLosesNoEarlierMove) {
    test::drop_in_mischief(scratch);
    const std::string message =
        error_of(3, {"play", "mischief"}, "step\nstep\n" + GetParam().name + "\nstep\n");
    ASSERT_THAT(message, names_the_fault());
    expect_reproduction(message);

    const test::Finished resumed = follow("To carry on from just before it: ", message, "end\n");
    EXPECT_EQ(resumed.status, 0) << resumed;
    EXPECT_THAT(resumed.out, EndsWith("Count: 2\n"));
    EXPECT_EQ(scratch.sql("SELECT score FROM high_scores"), "2\n");
}

INSTANTIATE_TEST_SUITE_P(
    Each, FaultInPlay,
    testing::Values(
        Mishap{"crash", "input", crashed}, Mishap{"in tick crash", "tick", crashed},
        Mishap{"in render crash", "render", crashed}, Mishap{"in score crash", "score", crashed},
        Mishap{"abort", "input", "it aborted"}, Mishap{"abort-in-thread", "input", "it aborted"},
        Mishap{"raise 9", "input", "it was killed"},
        Mishap{"throw oops", "input", "it reported the error \"oops\""},
        Mishap{"throw-number", "input", ".*an exception that is not a std::exception"},
        Mishap{"in render fail no ink", "render", "it reported the error \"no ink\""},
        Mishap{"exit 0", "input", "it exited with status 0"},
        Mishap{"in tick exit 7", "tick", "it exited with status 7"},
        Mishap{"in render sleep", "render", timed_out},
        Mishap{"overflow", "input", "it overflowed its stack"},
        Mishap{"hoard", "input", lacked_memory},
        // AddressSanitizer has its own words for an operator new that fails.
        Mishap{"hoard-new", "input", ".*out.of.memory"}, Mishap{"rubbish hello", "input", rubbish},
        // A header that promises 4 GiB, a reply of no known kind, and one out of turn.
        Mishap{"forge 7f676832ffffffff", "input", rubbish},
        Mishap{"forge 7f6768320400000063000000", "input", rubbish},
        Mishap{"forge 7f6768320400000000000000", "input", rubbish},
        // A claim that it was the player's move that did not fit.
        Mishap{"forge 7f6768321000000003000000000000000000000000000000", "input", rubbish},
        Mishap{"in score close-pipes", "score", ".*it closed the pipe to the host"},
        Mishap{"answer 1", "tick", "it asked for more than 10000 ticks in a row"},
        Mishap{"answer 9", "input", "it answered with 9, which is not one of"},
        Mishap{"in render huge-text", "render", "its frame is larger than the limit of 4 MiB"},
        Mishap{"in render null-text", "render", "its frame has a null pointer"},
        Mishap{"in render wild-text", "render", crashed},
        Mishap{"in render wide-board 513", "render", "its board is 513 by 1, and the limit is 512"},
        Mishap{"in render wide-board -1", "render", "its frame is larger than the limit"},
        Mishap{"in render many-blocks 10001", "render", "it has [0-9]+ blocks in a frame"},
        Mishap{"in score huge-text", "score", "its score is larger than the limit"},
        Mishap{"in score outcome 9", "score", "it gave 9 as its outcome"}),
    test::name_of_case<Mishap>);

using FaultThatNeverReturns = FaultTest;

TEST_P(FaultThatNeverReturns, IsEndedAtTheTimeLimit) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(error_of(3, {"play", "mischief"}, GetParam().name + "\n"), names_the_fault());
}

INSTANTIATE_TEST_SUITE_P(
    Each, FaultThatNeverReturns,
    testing::Values(Mishap{"loop", "input", "it did not return within 3 seconds"},
                    Mishap{"in tick dawdle", "tick", ".*slow ticks for more than 1 second"},
                    // SIGSTOP, and the first half of a reply.
                    Mishap{"raise " + std::to_string(SIGSTOP), "input", timed_out},
                    Mishap{"forge 7f67683204000000", "input", timed_out}),
    test::name_of_case<Mishap>);

using FaultAtTheStart = FaultTest;

TEST_P(FaultAtTheStart, IsNamedAndReproducedAndLeavesNoSave) {
    test::drop_in_mischief(scratch, GetParam().name);
    const std::string message = error_of(3, {"play", "mischief"});
    ASSERT_THAT(message, names_the_fault());
    expect_reproduction(message);
    EXPECT_THAT(saves(), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Each, FaultAtTheStart,
                         testing::Values(Mishap{"in create crash", "create", crashed},
                                         Mishap{"in create fail no room", "create",
                                                "it reported the error \"no room\""},
                                         Mishap{"in render abort", "render", "it aborted"}),
                         test::name_of_case<Mishap>);

using FaultAtExit = FaultTest;

TEST_P(FaultAtExit, IsNamedAndReproducedAndCostsNoScore) {
    test::drop_in_mischief(scratch);
    const std::string message = error_of(3, {"play", "mischief"}, GetParam().name + "\nend\n");
    ASSERT_THAT(message, names_the_fault());
    expect_reproduction(message);
    EXPECT_EQ(scratch.sql("SELECT score FROM high_scores"), "1\n");
}

INSTANTIATE_TEST_SUITE_P(
    Each, FaultAtExit,
    testing::Values(Mishap{"in destroy crash", "destroy", crashed},
                    Mishap{"in destroy throw oops", "destroy", "it threw \"oops\""},
                    Mishap{"in destroy exit 0", "destroy", "it exited with status 0"},
                    Mishap{"in unload abort", "unload", "it aborted"},
                    Mishap{"in unload rubbish bye", "destroy", rubbish},
                    Mishap{"in unload sleep", "unload", timed_out}),
    test::name_of_case<Mishap>);

using FaultAtLoad = FaultTest;

TEST_P(FaultAtLoad, IsNamedWithItsFileAndSparesTheOtherGames) {
    const test::Path library = test::drop_in_mischief(scratch, GetParam().name);
    EXPECT_THAT(error_of(3, {"play", "mischief"}), names_the_fault(library));

    const test::Finished listing = scratch.gamehost({"list"});
    EXPECT_EQ(listing.status, 0);
    EXPECT_THAT(listing.out, AllOf(HasSubstr("gridworld"), Not(HasSubstr("mischief"))));
    EXPECT_THAT(listing.err, AllOf(names_the_fault(library), HasSubstr("tell its author")));
}

INSTANTIATE_TEST_SUITE_P(
    Each, FaultAtLoad,
    testing::Values(Mishap{"crash", "load", crashed}, Mishap{"abort", "load", "it aborted"},
                    Mishap{"throw oops", "load", "it (threw|reported the error) \"oops\""},
                    Mishap{"exit 0", "load", "it exited with status 0"},
                    Mishap{"sleep", "load", timed_out},
                    Mishap{"overflow", "load", "it overflowed its stack"},
                    Mishap{"hoard", "load", lacked_memory},
                    Mishap{"rubbish hello", "load", rubbish},
                    Mishap{"no-descriptor", "load", R"(gamehost_game\(\) returned null)"},
                    Mishap{"no-render", "load", "its descriptor has no render function"},
                    Mishap{"huge-text", "load", "its descriptor is larger than the limit"},
                    Mishap{"many-options", "load", "its descriptor is larger than the limit"},
                    Mishap{"null-text", "load", "its descriptor has a null pointer"},
                    Mishap{"wild-text", "load", crashed}),
    test::name_of_case<Mishap>);

using Faults = test::SafetyTest;

TEST_F(Faults, AGameCannotKeepAPlayerWhoHasLeft) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(error_of(3, {"play", "mischief"}, "in denial\n"),
                HasSubstr("mischief failed in input: it went on waiting after the player left"));
}

TEST_F(Faults, TheMenuCarriesOnAfterOne) {
    test::drop_in_mischief(scratch);
    const test::Finished finished =
        scratch.gamehost({}, "1\nmischief\ncrash\n1\ngridworld\n" + winning_walk);
    EXPECT_THAT(finished.err, HasSubstr("mischief failed in input"));
    EXPECT_EQ(scratch.sql("SELECT game FROM high_scores"), "gridworld\n") << finished;
}

TEST_F(Faults, WithoutTheSandboxACallHasNoTimeLimitAndNoMemoryLimit) {
    const test::TimeLimit limit;
    test::drop_in_mischief(scratch);
    EXPECT_THAT(output_of({"play", "mischief", "--no-sandbox"}, "sleep 1500\nallocate 1100\n"),
                AllOf(HasSubstr("sleep: done"), HasSubstr("allocate: done")));
}

TEST_F(Faults, AGameMayUseMemoryUpToTheLimit) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(output_of({"play", "mischief"}, "allocate 1100\nallocate 900\n"),
                ContainsRegex("allocate: refused.*allocate: done"));
}

}  // namespace
