// A verdict on a game is about that game: not the load on the machine, nor what ran before it, nor
// a wrong guess at the cause.
#include "safety/safety_test.hpp"
#include "support/time_limit.hpp"

#include <sched.h>

#include <list>

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Verdicts = test::SafetyTest;

/// Everything that a test starts shares one processor, and a call may take one second.
class OnABusyMachine : public test::SafetyTest {
protected:
    OnABusyMachine() {
        sched_getaffinity(0, sizeof usual_, &usual_);
        cpu_set_t one{};
        CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
        sched_setaffinity(0, sizeof one, &one);
    }

    void TearDown() override { sched_setaffinity(0, sizeof usual_, &usual_); }

private:
    cpu_set_t usual_{};
    test::TimeLimit limit_;
};

TEST_F(OnABusyMachine, GamesThatAreSlowToLoadTogetherAreAllListed) {
    for (int number = 0; number < 16; ++number) {
        test::drop_in_mischief(scratch, "work 250", "slow" + std::to_string(number));
    }
    const test::Finished listing = scratch.gamehost({"list"});
    EXPECT_EQ(listing.err, "");
    EXPECT_THAT(listing.out, AllOf(HasSubstr("slow0"), HasSubstr("slow15")));
}

TEST_F(OnABusyMachine, ACallThatOthersHoldUpIsNoHang) {
    test::drop_in_mischief(scratch);
    std::list<test::Process> hosts;
    while (hosts.size() < 8) {
        hosts.emplace_back(scratch.command({"play", "mischief", "--no-store"})).await_output("> ");
    }
    for (test::Process& host : hosts) {
        host.send("work 200\n");
    }
    for (test::Process& host : hosts) {
        EXPECT_THAT(host.finish().out, HasSubstr("work: done"));
    }
}

TEST_F(Verdicts, EachScoreIsVerifiedWithAFreshlyLoadedLibrary) {
    test::drop_in_mischief(scratch);
    for (int run = 0; run < 3; ++run) {
        output_of({"play", "mischief"}, "in score count-runs\nend\n");
    }
    EXPECT_THAT(output_of({"verify"}), HasSubstr("3 verified, 0 mismatched"));
}

TEST_F(Verdicts, ARuntimeThatDiesForLackOfEpollIsNotSaidToLackMemory) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(error_of(3, {"play", "mischief"}, "go-runtime\n"),
                AllOf(HasSubstr("the sandbox denied it epoll or eventfd, which Go's runtime needs"),
                      Not(HasSubstr("memory"))));
    EXPECT_THAT(output_of({"play", "mischief", "--no-sandbox"}, "go-runtime\n"),
                HasSubstr("go-runtime: done"));
}

TEST_F(Verdicts, AGameThatCanDoWithoutEpollIsDeniedItAndGoesOn) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(output_of({"play", "mischief"}, "do-without-events\n"),
                HasSubstr("do-without-events: done"));
}

TEST_F(Verdicts, AnAllocationThatFailedInAnEarlierCallIsNotBlamedForACrash) {
    test::drop_in_mischief(scratch);
    EXPECT_THAT(error_of(3, {"play", "mischief"}, "allocate 2000\ncrash\n"),
                HasSubstr("it crashed (segmentation fault)"));
}

}  // namespace
