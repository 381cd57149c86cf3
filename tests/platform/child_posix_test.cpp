// The child is a shell here, with the channel on its descriptors 3 and 4.
#include "platform/child.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <system_error>

namespace host::platform {
namespace {

/// All that passes until the script ends.
Child::Traffic run_script(const std::string& script, std::string_view offered = {}) {
    Child child{"/bin/sh", {"-c", script}, std::nullopt};
    Child::Traffic total;
    while (!total.ending) {
        const Child::Traffic traffic =
            child.exchange(offered.substr(total.sent), std::chrono::seconds{1});
        total = {total.sent + traffic.sent, total.received + traffic.received,
                 total.printed + traffic.printed, traffic.ending};
    }
    return total;
}

TEST(Child, MoreThanAPipeHoldsGoesBothWaysWithoutDeadlock) {
    const std::string bytes(1'000'000, 'x');
    EXPECT_EQ(run_script("head -c 1000000 <&3 >&4", bytes).received, bytes);
}

TEST(Child, WhatItPrintsIsKeptApartFromTheChannelAndOutlastsIt) {
    const Child::Traffic traffic = run_script("echo out; echo reply >&4; echo err >&2; exit 5");
    EXPECT_EQ(traffic.printed, "out\nerr\n");
    EXPECT_EQ(traffic.received, "reply\n");
    EXPECT_EQ(traffic.ending->status, 5);
}

TEST(Child, SendingToOneThatHasStoppedListeningIsHarmless) {
    EXPECT_EQ(run_script("exec 3<&-", std::string(1'000'000, 'x')).ending->status, 0);
}

TEST(Child, ADeathBySignalIsToldByItsKind) {
    EXPECT_EQ(run_script("kill -KILL $$").ending->kind, Ending::Kind::killed);
    const Ending crash = *run_script("ulimit -c 0; kill -SEGV $$").ending;
    EXPECT_EQ(crash.kind, Ending::Kind::crashed);
    EXPECT_EQ(crash.detail, "segmentation fault");
}

TEST(Child, ItsStatusIsKeptEvenIfSigchldWasIgnored) {
    std::signal(SIGCHLD, SIG_IGN);
    EXPECT_EQ(run_script("exit 5").ending->status, 5);
}

TEST(Child, ItEndsWithItsObject) {
    std::string id;
    {
        Child child{"/bin/sh", {"-c", "echo $$ >&4; read line <&3"}, std::nullopt};
        while (!id.ends_with('\n')) {
            id += child.exchange({}, std::chrono::seconds{1}).received;
        }
        ASSERT_EQ(kill(std::stoi(id), 0), 0);
    }
    EXPECT_EQ(kill(std::stoi(id), 0), -1);
}

TEST(Child, AMissingProgramIsAnError) {
    EXPECT_THROW(Child("/no/such/program", {}, std::nullopt), std::system_error);
}

}  // namespace
}  // namespace host::platform
